// The Celwright runtime: plays exported clips and machines. It draws nothing and prints nothing.
#pragma once

#include "celwright/crowd.hpp"
#include "celwright/library.hpp"
#include "celwright/machine.hpp"
#include "celwright/notice.hpp"
#include "celwright/player.hpp"
#include "celwright/pose.hpp"
#include "celwright/types.hpp"
#include "celwright/value.hpp"
