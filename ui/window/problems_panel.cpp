#include "window/problems_panel.h"

#include "theme/icons.h"

namespace cel::ui {

ProblemsPanel::ProblemsPanel(Editor& editor) : m_editor(editor)
{
    withRole(this, "flat")->setObjectName("problems.list");
    setAccessibleName(tr("Problems"));
    setUniformItemSizes(true);
    connect(&editor.document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    connect(this, &QListWidget::itemClicked, this, &ProblemsPanel::goTo);
    connect(this, &QListWidget::itemActivated, this, &ProblemsPanel::goTo);
    refresh();
}

QString ProblemsPanel::textOf(const Diagnostic& problem)
{
    return Diagnostic{problem.severity, {{}, problem.place.within}, problem.cause}.text();
}

void ProblemsPanel::refresh()
{
    constexpr qsizetype mostListed = 1000;
    clear();
    for (const Diagnostic& problem : m_editor.document.problems().list().mid(0, mostListed))
        addItem(new QListWidgetItem(iconOf(problem.severity), textOf(problem)));
    if (count() == 0)
        addItem(new QListWidgetItem(icon("ok", colors::good), tr("Nothing is wrong.")));
}

void ProblemsPanel::goTo(const QListWidgetItem* item)
{
    m_editor.goToCause(m_editor.document.problems().list().value(row(item)).place);
}

} // namespace cel::ui
