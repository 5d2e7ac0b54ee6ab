#include "simulate/rule_editor.h"

#include "model/edits.h"
#include "shell/wording.h"
#include "simulate/machine_edits.h"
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

} // namespace

RuleEditor::RuleEditor(Editor& editor)
    : m_document(editor.document), m_cues(new CueList(editor, cuesOfSelectedRule))
{
    withRole(m_from, "choice")->setObjectName("rule.from");
    m_from->setAccessibleName(tr("From states"));
    m_from->setMenu(new QMenu(m_from));
    m_from->setPopupMode(QToolButton::InstantPopup);
    m_from->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_error->setObjectName("rule.error");
    m_error->setWordWrap(true);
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
    column->addWidget(row({label(tr("when"), "small"), m_when}, {0, 1}));
    column->addWidget(m_error);
    column->addWidget(row({m_restart, m_keepPhase}));
    column->addWidget(m_cues);
    column->addWidget(options);

    connect(m_from->menu(), &QMenu::aboutToShow, this, &RuleEditor::fillFromMenu);
    connect(m_to, &QComboBox::textActivated, this, [this](const QString& state) {
        editPart(m_document, &Machine::rules, tr("Set Rule’s Target"), [&](Rule& rule) { rule.to = state; });
    });
    connect(m_when, &ConditionField::checked, this, [this](const QString& error) {
        m_error->setText(error);
        m_error->setVisible(!error.isEmpty());
    });
    connect(m_keepPhase, &QCheckBox::clicked, this, [this](bool keep) {
        editPart(m_document, &Machine::rules, tr("Set Keep Phase"),
                 [&](Rule& rule) { rule.keepPhase = keep; });
    });
    connect(m_when, &TextField::committed, this, [this](const QString& condition) {
        editPart(m_document, &Machine::rules, tr("Set Condition"),
                 [&](Rule& rule) { rule.when = condition; });
    });
    connect(m_restart, &QCheckBox::clicked, this, [this](bool restart) {
        editPart(m_document, &Machine::rules, tr("Set Restart"), [&](Rule& rule) { rule.restart = restart; });
    });
    connect(addEvent, &QToolButton::clicked, m_cues, &CueList::addCue);
}

void RuleEditor::showRule(const Machine& machine, const Rule& rule)
{
    m_from->setText(fontMetrics().elidedText(fromText(rule), Qt::ElideRight, 84));
    m_to->showChoices(namesOf(machine.states), rule.to);
    m_when->showText(rule.when);
    m_restart->setChecked(rule.restart);
    m_cues->showCues(rule.events);
    m_keepPhase->setChecked(rule.keepPhase);
    m_when->setParameters(machine.parameters);
}

void RuleEditor::fillFromMenu()
{
    const Machine& machine = *m_document.machine();
    const QStringList from = selectedPart(m_document, &Machine::rules)->from;
    const QStringList groups = groupsOf(machine);
    // The rule's own names come last, so that one which no longer exists can be unticked.
    QStringList names = QStringList{anyState} + groups + namesOf(machine.states) + from;
    names.removeDuplicates();
    QMenu& menu = *m_from->menu();
    menu.clear();
    for (const QString& name : std::as_const(names)) {
        const QString text = groups.contains(name) ? tr("%1 (group)").arg(name) : name;
        QAction* action = menu.addAction(name == anyState ? tr("Any state") : menuText(text), this,
                                         [this, name] { toggleFrom(name); });
        action->setCheckable(true);
        action->setChecked(from.contains(name));
    }
}

void RuleEditor::toggleFrom(const QString& name)
{
    editPart(m_document, &Machine::rules, tr("Set Rule’s Source"), [&](Rule& rule) {
        rule.from.removeAll(anyState);
        if (rule.from.removeAll(name) == 0)
            rule.from.append(name);
        if (name == anyState || rule.from.isEmpty())
            rule.from = QStringList{anyState};
    });
}

} // namespace cel::ui
