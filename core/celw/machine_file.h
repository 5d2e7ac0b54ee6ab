// A machine as the project file spells it.
#pragma once

#include "celw/field_table.h"

namespace cel {

const FieldTable<Machine>& machineTable();
Json machineJson(const Machine& machine);

} // namespace cel
