#pragma once

#include "compile/checks/rule_table.h"

namespace cel {

/// Finds the windows that a rule reads in vain. The machine must outlive it.
class WindowChecker {
public:
    /// `windows` are those that the machine's conditions number.
    WindowChecker(const Machine& machine, const ClipsByName& clips, QStringList windows);

    /// A message for each window that is missing where the rule needs it.
    [[nodiscard]] QStringList faultsOf(const Rule& rule, const RuleTable::Entry& entry) const;

private:
    struct Opener {
        PlayedClip clip;
        QStringList windows;
    };

    /// Describes the state's clips that should open the window and do not. `awaited` are the windows that
    /// the rule waits for, if it names the state.
    [[nodiscard]] QStringList lacksIn(qsizetype state, const QString& window,
                                      const QStringList& awaited) const;
    [[nodiscard]] bool mayOpen(qsizetype state, const QString& window) const;

    const Machine& m_machine;
    QStringList m_windows;
    QList<QList<Opener>> m_openers; ///< For each state. Unknown clips are left out.
};

} // namespace cel
