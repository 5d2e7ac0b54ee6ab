// The parts of a machine in the project file that only the simulator uses.
#pragma once

#include "celw/field_table.h"

namespace cel {

const FieldTable<Playground>& playgroundTable();
const FieldTable<SavedScenario>& savedScenarioTable();

/// As in a scenario file.
Json inputJson(const RecordedInput& input);

QString describeScenario(const QString& name);

} // namespace cel
