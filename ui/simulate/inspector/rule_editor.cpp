#include "simulate/inspector/rule_editor.h"

#include "authoring/missing_parameters.h"
#include "authoring/rule_placement.h"
#include "context/wording.h"
#include "model/edits.h"
#include "model/windows.h"
#include "simulate/machine_actions.h"
#include "theme/theme.h"

#include <QMenu>

namespace cel::ui {
namespace {

QList<Cue>* cuesOfSelectedRule(Project& project, const Selection& selection)
{
    QList<Cue>* cues = nullptr;
    modify(project.machines, selection.machine, [&](Machine& machine) {
        modify(machine.rules, selection.part, [&](Rule& rule) { cues = &rule.events; });
    });
    return cues;
}

void makeChoice(QToolButton& button, const QString& id, const QString& description)
{
    withRole(&button, "choice")->setObjectName(id);
    button.setAccessibleName(description);
    button.setMenu(new QMenu(&button));
    button.setPopupMode(QToolButton::InstantPopup);
    button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

/// The ticked names are listed too, so that one which no longer exists can be unticked.
void offerNames(QMenu& menu, const Machine& machine, QStringList names, const QStringList& ticked,
                const std::function<void(const QString&)>& toggle)
{
    const QStringList groups = groupsOf(machine);
    names += ticked;
    names.removeDuplicates();
    menu.clear();
    for (const QString& name : std::as_const(names)) {
        const QString text = groups.contains(name) ? RuleEditor::tr("%1 (group)").arg(name) : name;
        QAction* action = menu.addAction(name == anyState ? RuleEditor::tr("Any state") : menuText(text),
                                         &menu, [toggle, name] { toggle(name); });
        action->setCheckable(true);
        action->setChecked(ticked.contains(name));
    }
}

} // namespace

RuleEditor::RuleEditor(Editor& editor)
    : m_document(editor.document), m_cues(new CueList(editor, cuesOfSelectedRule))
{
    makeChoice(*m_from, "rule.from", tr("From states"));
    makeChoice(*m_except, "rule.except", tr("Except states"));
    m_except->setToolTip(tr("States in which the rule does not apply"));
    m_exceptRow = row({label(tr("except"), "small"), m_except}, {0, 1});
    m_error->setObjectName("rule.error");
    m_restart->setToolTip(tr("Start the state over, even if it is the one playing"));
    m_keepPhase->setToolTip(
        tr("Carry on from the same share of the lap, as from a walk to a walk with a gun"));
    QToolButton* addEvent =
        iconButton("rule.addEvent", "event", tr("Add an event that fires when the rule is taken"));

    const auto button = [&](const char* id) { return iconButton(editor.commands.action(id)); };
    QWidget* options =
        row({addEvent, new QWidget, button("rule.up"), button("rule.down"), button("machine.removePart")},
            {0, 1, 0, 0, 0});
    options->layout()->setSpacing(2);
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(5);
    column->addWidget(row({m_from, label("→", "muted"), m_to}, {1, 0, 1}));
    column->addWidget(m_exceptRow);
    column->addWidget(row({label(tr("when"), "small"), m_when}, {0, 1}));
    column->addWidget(m_error);
    column->addWidget(m_offers);
    column->addWidget(row({m_restart, m_keepPhase}));
    column->addWidget(m_cues);
    column->addWidget(options);

    connect(m_from->menu(), &QMenu::aboutToShow, this, &RuleEditor::fillFromMenu);
    connect(m_except->menu(), &QMenu::aboutToShow, this, &RuleEditor::fillExceptMenu);
    connect(m_to, &QComboBox::textActivated, this, [this](const QString& state) {
        reshape(tr("Set Rule’s Target"), [&](Rule& rule) { rule.to = state; });
    });
    connect(m_when, &ConditionField::checked, this, [this](const QString& error) {
        m_error->setText(error);
        m_error->setVisible(!error.isEmpty());
        if (const Machine* machine = m_document.machine())
            m_offers->showOffers(machine->id, missingParameters(*machine, m_when->text()));
    });
    connect(m_keepPhase, &QCheckBox::clicked, this, [this](bool keep) {
        editPart(m_document, &Machine::rules, tr("Set Keep Phase"),
                 [&](Rule& rule) { rule.keepPhase = keep; });
    });
    connect(m_when, &TextField::committed, this, [this](const QString& condition) {
        reshape(tr("Set Condition"), [&](Rule& rule) {
            rule.when = condition;
            rule.movedKeys.clear();
        });
    });
    connect(m_restart, &QCheckBox::clicked, this, [this](bool restart) {
        reshape(tr("Set Restart"), [&](Rule& rule) { rule.restart = restart; });
    });
    connect(addEvent, &QToolButton::clicked, m_cues, &CueList::addCue);
}

void RuleEditor::showRule(const Machine& machine, const Rule& rule)
{
    m_from->showText(fontMetrics().elidedText(fromText({.from = rule.from}), Qt::ElideRight, 84));
    m_except->showText(rule.except.isEmpty()
                           ? tr("None")
                           : fontMetrics().elidedText(rule.except.join(", "), Qt::ElideRight, 160));
    const auto isState = [&](const QString& name) { return findNamed(machine.states, name) != nullptr; };
    m_exceptRow->setVisible(!rule.except.isEmpty() || !std::ranges::all_of(rule.from, isState));
    m_to->showChoices(namesOf(machine.states), rule.to);
    m_when->showText(rule.when);
    m_restart->setChecked(rule.restart);
    m_cues->showCues(rule.events);
    m_keepPhase->setChecked(rule.keepPhase);
    m_when->setNames(machine.parameters, windowsOf(m_document.project()));
}

void RuleEditor::reshape(const QString& text, const std::function<void(Rule&)>& change)
{
    const Id rule = m_document.selection().part;
    m_document.editMachine(
        text, [&](Machine& machine) { editRule(machine, rule, m_newRules.contains(rule), change); });
}

void RuleEditor::fillFromMenu()
{
    const Machine& machine = *m_document.machine();
    offerNames(*m_from->menu(), machine, QStringList{anyState} + groupsOf(machine) + namesOf(machine.states),
               selectedPart(m_document, &Machine::rules)->from,
               [this](const QString& name) { toggleFrom(name); });
}

void RuleEditor::fillExceptMenu()
{
    const Machine& machine = *m_document.machine();
    const Rule& rule = *selectedPart(m_document, &Machine::rules);
    QStringList names = rule.from.contains(anyState) ? groupsOf(machine) : QStringList();
    for (const State& state : machine.states) {
        if (covers({.from = rule.from}, state) && !rule.from.contains(state.name))
            names.append(state.name);
    }
    offerNames(*m_except->menu(), machine, names, rule.except,
               [this](const QString& name) { toggleExcept(name); });
}

void RuleEditor::toggleFrom(const QString& name)
{
    reshape(tr("Set Rule’s Source"), [&](Rule& rule) {
        rule.from.removeAll(anyState);
        if (rule.from.removeAll(name) == 0)
            rule.from.append(name);
        if (name == anyState || rule.from.isEmpty())
            rule.from = QStringList{anyState};
        rule.except.removeAll(name);
        tidyExceptions(*m_document.machine(), rule);
    });
}

void RuleEditor::toggleExcept(const QString& name)
{
    editPart(m_document, &Machine::rules, tr("Set Rule’s Exceptions"), [&](Rule& rule) {
        if (rule.except.removeAll(name) == 0)
            rule.except.append(name);
    });
}

} // namespace cel::ui
