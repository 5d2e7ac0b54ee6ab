// The parts of a machine in the project file that only the simulator uses.
#pragma once

#include "base/json_fields.h"
#include "model/machine.h"

namespace cel {

Playground readPlayground(Fields fields);
Json playgroundJson(const Playground& playground);

QList<SavedScenario> readScenarios(Fields& machine);
Json savedScenarioJson(const SavedScenario& scenario);
/// As in a scenario file.
Json inputJson(const RecordedInput& input);

/// `[x, y]`, in whole pixels.
QPoint readPosition(Fields& fields, const Json* value);
Json positionJson(QPoint position);

QString describeScenario(const QString& name);

} // namespace cel
