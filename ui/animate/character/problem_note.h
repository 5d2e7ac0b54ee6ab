#pragma once

#include "document/document.h"
#include "widgets/panels.h"

#include <QLabel>

namespace cel::ui {

/// The problems whose place is this owner and part, the worst first.
QList<Diagnostic> problemsAt(const Document& document, Id owner, Id part);

/// Says what is wrong with something, above its fields. It is no row of the section's form, where in Qt 6.4
/// text that wraps makes hidden rows take the height of others.
class ProblemNote : public QLabel {
    Q_OBJECT

public:
    ProblemNote(const QString& id, Section& section);

    /// It hides if there are none.
    void showProblems(const QList<Diagnostic>& problems);
};

} // namespace cel::ui
