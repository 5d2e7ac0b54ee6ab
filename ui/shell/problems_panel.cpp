#include "shell/problems_panel.h"

#include "model/places.h"
#include "model/uses.h"
#include "simulate/simulate_workspace.h"
#include "theme/icons.h"

namespace cel::ui {
namespace {

/// An event's sound is edited wherever the event is used, so its place is its first key or rule.
Place editablePlace(const Project& project, const Place& place)
{
    for (const Event& event : project.events) {
        if (!place.owner && place.within == places::event(event.name)) {
            const Use first = usesOfEvent(project, event.name).value(0);
            return {{}, {}, first.owner, first.part};
        }
    }
    return place;
}

} // namespace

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
    Document& document = m_editor.document;
    const Project& project = document.project();
    const Place place = editablePlace(project, document.problems().list().value(row(item)).place);
    if (findById(project.sources, place.owner) != nullptr) {
        document.select([&](Selection& selection) { selection.source = place.owner; });
        m_editor.setWorkspace(WorkspaceKind::Slice);
    } else if (findById(project.clips, place.owner) != nullptr) {
        m_editor.goTo(place.owner, place.part);
    } else if (findById(project.machines, place.owner) != nullptr) {
        m_editor.goTo(place.owner, place.part);
        // The panel may be floating, so its window is not always the main one.
        parentWidget()->parentWidget()->findChild<SimulateWorkspace*>()->revealPart(place.part);
    }
}

} // namespace cel::ui
