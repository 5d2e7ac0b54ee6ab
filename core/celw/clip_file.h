// A clip as the project file spells it.
#pragma once

#include "celw/field_table.h"

namespace cel {

const FieldTable<Cue>& cueTable();
const FieldTable<Clip>& clipTable();

} // namespace cel
