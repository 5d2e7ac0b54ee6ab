// Replaying the scenarios that a project keeps, against the traces that it keeps with them.
#pragma once

#include "base/json.h"
#include "model/machine.h"

#include <celwright/library.hpp>

namespace cel {

/// The first tick on which two traces differ.
struct TraceDifference {
    int tick = 0;
    QStringList fields; ///< For people, a line each: `state: expected "run", got "idle"`.
    bool operator==(const TraceDifference&) const = default;
};

struct ScenarioResult {
    Diagnostics diagnostics; ///< With an error, it could not be played.
    QStringList trace;       ///< As SavedScenario holds one.
    std::optional<TraceDifference> difference;

    [[nodiscard]] bool passes() const { return !diagnostics.hasErrors() && !difference; }
};

/// As a file that `celwright simulate` reads.
Json scenarioFileJson(const Machine& machine, const SavedScenario& scenario);

/// `library` is any that should hold the machine: a preview, the whole project, or an export.
ScenarioResult replayScenario(const Machine& machine, const SavedScenario& scenario,
                              const rt::Library& library, const QString& projectPath = {});

} // namespace cel
