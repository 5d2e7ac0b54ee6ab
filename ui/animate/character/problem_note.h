#pragma once

#include "document/document.h"

#include <QLabel>

namespace cel::ui {

/// The problems whose place is this owner and part, the worst first.
QList<Diagnostic> problemsAt(const Document& document, Id owner, Id part);

/// Says what is wrong with something, beside its fields.
class ProblemNote : public QLabel {
    Q_OBJECT

public:
    explicit ProblemNote(const QString& id);

    /// False if there are none.
    bool showProblems(const QList<Diagnostic>& problems);
};

} // namespace cel::ui
