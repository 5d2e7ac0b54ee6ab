#pragma once

#include "celw/field_table.h"
#include "model/character.h"

namespace cel {

const FieldTable<Skin>& skinTable();
const FieldTable<Character>& characterTable();

} // namespace cel
