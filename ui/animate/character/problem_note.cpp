#include "animate/character/problem_note.h"

#include "context/wording.h"
#include "theme/theme.h"

#include <QBoxLayout>

namespace cel::ui {

QList<Diagnostic> problemsAt(const Document& document, Id owner, Id part)
{
    QList<Diagnostic> problems;
    for (const Diagnostic& problem : document.problems().list()) {
        if (problem.place.owner == owner && problem.place.part == part)
            problems.append(problem);
    }
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    return problems;
}

ProblemNote::ProblemNote(const QString& id, Section& section)
{
    withRole(this, "error")->setObjectName(id);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    setContentsMargins(metrics::padding, 0, metrics::padding, metrics::gap);
    qobject_cast<QBoxLayout*>(section.layout())->insertWidget(1, this);
    hide();
}

void ProblemNote::showProblems(const QList<Diagnostic>& problems)
{
    Diagnostics all;
    for (const Diagnostic& problem : problems)
        all.append(problem);
    setText(sentencesOf(all));
    const bool onlyWarns = !problems.isEmpty() && !all.hasErrors();
    const QString style = onlyWarns ? "color: " + colors::warning.name() : QString();
    if (style != styleSheet())
        setStyleSheet(style);
    setVisible(!problems.isEmpty());
}

} // namespace cel::ui
