#pragma once

#include "compile/checks/condition_solver.h"

#include <QHash>

namespace cel {

using ClipsByName = QHash<QString, const Clip*>;
ClipsByName clipsByName(const Project& project);

/// A clip that a state may play, in one of its directions.
struct PlayedClip {
    QString variant; ///< Empty for the state's own.
    QString name;
};
/// Its own first. Each clip is listed once.
QList<PlayedClip> clipsPlayedIn(const Machine& machine, const State& state);

/// The values that `key`, `atEnd` and windows can take in a state, over the clips of all its variants.
struct StateFacts {
    ConditionSolver::Situation atAnyTime;
    std::optional<ConditionSolver::Situation> whenFinished; ///< If it plays once.
    QList<ConditionSolver::KeyRun> firstKeys;               ///< Empty where Situation::runs is.
};

/// One for each of the machine's states. `windows` are those that its conditions number.
QList<StateFacts> factsOf(const Machine& machine, const ClipsByName& clips, const QStringList& windows);

} // namespace cel
