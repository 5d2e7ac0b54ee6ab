// Replaying the scenarios that a project keeps, against the traces that it keeps with them.
#pragma once

#include "celw/playground_file.h"

#include <celwright/library.hpp>

namespace cel {

/// The first tick on which two traces differ.
struct TraceDifference {
    int tick = 0;
    QStringList fields;    ///< For people, a line each: `state: expected "run", got "idle"`.
    qsizetype fighter = 0; ///< Whose line it is: the machine's own, or an opponent's, from 1.
    bool operator==(const TraceDifference&) const = default;
};

struct ScenarioResult {
    Diagnostics diagnostics; ///< With an error, it could not be played.
    QStringList trace;       ///< As SavedScenario holds one.
    std::optional<TraceDifference> difference;

    [[nodiscard]] bool passes() const { return !diagnostics.hasErrors() && !difference; }
};

/// `library` is any that should hold the machine and its opponents: a preview, the whole project, or an
/// export.
ScenarioResult replayScenario(const Machine& machine, const SavedScenario& scenario,
                              const rt::Library& library, const QString& projectPath = {});

} // namespace cel
