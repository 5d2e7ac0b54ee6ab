// The Celwright runtime: plays exported clips and machines. It draws nothing and prints nothing.
//
// - Include this file, not its parts. Namespace `detail` and all private members may change at any time.
// - Time is in seconds or Flicks. Places are in pixels, with y down. Text is UTF-8.
// - A Library owns the data, and everything else borrows it.
// - A library and its poses may be used by many threads at once; anything else, by one at a time.
// - Later versions may add functions, enum values, and fields at the end of a struct.
#pragma once

// Xlib makes macros of three names that are used here.
#pragma push_macro("Bool")
#pragma push_macro("False")
#pragma push_macro("None")
#undef Bool
#undef False
#undef None

#include "celwright/character.hpp"
#include "celwright/character_crowd.hpp"
#include "celwright/crowd.hpp"
#include "celwright/hits.hpp"
#include "celwright/library.hpp"
#include "celwright/machine.hpp"
#include "celwright/notice.hpp"
#include "celwright/placed_pose.hpp"
#include "celwright/player.hpp"
#include "celwright/pose.hpp"
#include "celwright/types.hpp"
#include "celwright/value.hpp"

#pragma pop_macro("Bool")
#pragma pop_macro("False")
#pragma pop_macro("None")
