// A source as the project file spells it.
#pragma once

#include "celw/field_table.h"

namespace cel {

const FieldTable<Source>& sourceTable();
const FieldTable<SourceFolder>& sourceFolderTable();

} // namespace cel
