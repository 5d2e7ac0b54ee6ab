#include "simulate/inspector/rule_list.h"

#include "base/text.h"
#include "context/wording.h"
#include "model/windows.h"
#include "simulate/inspector/rule_editor.h"
#include "simulate/machine_actions.h"
#include "simulate/machine_style.h"
#include "theme/icons.h"
#include "theme/painting.h"
#include "widgets/panels.h"

#include <QKeyEvent>
#include <QToolTip>

namespace cel::ui {
namespace {

constexpr int textLeft = 40;
constexpr int lineHeight = 18;
constexpr int rowPadding = 6;

struct VerdictStyle {
    QString text;
    QString icon;
    QColor color;
};

VerdictStyle styleOf(rt::Verdict verdict)
{
    switch (verdict) {
    case rt::Verdict::Taken:
        return {RuleList::tr("Taken"), "right", colors::good};
    case rt::Verdict::Holds:
        return {RuleList::tr("Holds"), "check", colors::good};
    case rt::Verdict::Cycle:
        return {RuleList::tr("Cycle"), "warning", colors::warning};
    case rt::Verdict::Outranked:
        return {RuleList::tr("Outranked"), "outranked", colors::muted};
    case rt::Verdict::False:
        return {RuleList::tr("False"), "close", colors::muted};
    default:
        return {RuleList::tr("Not for this state"), "minus", colors::muted};
    }
}

QString ruleTitle(const Rule& rule)
{
    // The arrow stays with the target when the title takes several lines.
    return fromText(rule) + "  →\u00a0\u00a0" + rule.to;
}

constexpr int titleFlags = Qt::TextWordWrap | Qt::AlignVCenter;

int titleHeight(const Rule& rule, int width)
{
    const QFontMetrics measure(fonts::normal());
    const int height = measure.boundingRect({0, 0, width, 0}, titleFlags, ruleTitle(rule)).height();
    return std::max(height + lineHeight - measure.height(), lineHeight);
}

QString verdictText(const Ruling& ruling)
{
    const QString verdict = styleOf(ruling.verdict).text;
    return ruling.verdict == rt::Verdict::NotForState
               ? verdict
               : fill(RuleList::tr("%1: %2"), verdict, reasonFor(ruling));
}

void paintCondition(QPainter& painter, QRect line, const Rule& rule)
{
    for (const auto& [applies, iconName] : {std::pair(rule.restart, "restart"),
                                            {rule.keepPhase, "keep-phase"},
                                            {!rule.events.isEmpty(), "event"}}) {
        if (applies) {
            line.setRight(line.right() - metrics::icon - 2);
            paintIcon(painter, {line.right() + 2, line.y(), metrics::icon, line.height()}, iconName);
        }
    }
    const QString lead =
        rule.when.trimmed().isEmpty() ? RuleList::tr("otherwise") : RuleList::tr("when") + u' ';
    line.setLeft(line.left() + paintText(painter, line, lead, colors::muted, fonts::code()));
    paintText(painter, line, rule.when, colors::text, fonts::code());
}

} // namespace

/// A click selects the rule, or closes it if it is open. A drag moves it.
class RuleList::Drag : public Gesture {
public:
    Drag(RuleList& list, qsizetype rule) : m_list(list), m_rule(rule) {}

    void move(QPointF position, Qt::KeyboardModifiers /*modifiers*/) override
    {
        for (QWidget* outer = &m_list; outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureVisible(0, m_list.mapTo(area->widget(), position).toPoint().y(), 0, lineHeight);
        }
        m_gap = 0;
        while (*m_gap < m_list.ruleCount() && m_list.rowRect(*m_gap).center().y() < position.y())
            ++*m_gap;
    }

    void finish() override
    {
        Document& document = m_list.m_document;
        const Id id = document.machine()->rules[m_rule].id;
        if (m_gap)
            document.editMachine(tr("Move Rule"), [this](Machine& machine) {
                machine.rules.move(m_rule, *m_gap > m_rule ? *m_gap - 1 : *m_gap);
            });
        else
            document.select(
                [id](Selection& selection) { selection.part = selection.part == id ? Id() : id; });
    }

    void paint(QPainter& painter) const override
    {
        if (!m_gap)
            return;
        painter.fillRect(m_list.rowRect(m_rule), colors::faded(colors::panel, 0.6));
        painter.fillRect(0, std::max(m_list.m_tops.at(*m_gap) - 1, 0), m_list.width(), 3, colors::accent);
    }

private:
    RuleList& m_list;
    qsizetype m_rule;
    std::optional<qsizetype> m_gap;
};

RuleList::RuleList(Editor& editor, const Simulation& simulation)
    : m_document(editor.document), m_simulation(simulation), m_editor(new RuleEditor(editor))
{
    setObjectName("simulate.rules");
    setAccessibleName(tr("Rules"));
    setAccessibleDescription(tr("Up and Down open a rule, Enter goes to its condition, and Esc closes it"));
    m_editor->setParent(this);
    editor.follow(this, Topic::SelectedMachine | Topic::SelectedPart | Topic::Events, [this] { refresh(); });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        const QStringList windows =
            change.details.testFlag(Topic::Cues) ? windowsOf(m_document.project()) : m_windows;
        if (std::exchange(m_windows, windows) != windows)
            refresh();
    });
    connect(&m_document, &Document::problemsChanged, this, &RuleList::relayout);
    connect(&simulation, &Simulation::advanced, this, [this] {
        if (std::exchange(m_rulings, m_simulation.rulings()) != m_simulation.rulings())
            update();
    });
}

void RuleList::focusCondition()
{
    m_editor->focusCondition();
}

void RuleList::noteNewRule()
{
    m_editor->noteNewRule();
}

void RuleList::refresh()
{
    const Rule* rule = selectedPart(m_document, &Machine::rules);
    if (rule != nullptr) {
        m_editor->showRule(*m_document.machine(), *rule);
        reveal(m_editor);
    }
    m_editor->setVisible(rule != nullptr);
    relayout();
}

void RuleList::relayout()
{
    m_problems = problemsByPart(m_document);
    m_tops = {0};
    for (const Rule& rule : m_document.machine() != nullptr ? m_document.machine()->rules : QList<Rule>()) {
        const int room = width() - textLeft - metrics::padding;
        int height = titleHeight(rule, room) + lineHeight;
        if (rule.id == m_document.selection().part) {
            height = m_editor->hasHeightForWidth() ? m_editor->heightForWidth(room)
                                                   : m_editor->sizeHint().height();
            m_editor->setGeometry(textLeft, m_tops.constLast() + rowPadding + 1, room, height);
        }
        m_tops.append(m_tops.constLast() + height + lineHeight + problemHeight(rule) + 2 * rowPadding + 1);
    }
    constexpr int footer = 44;
    setFixedHeight(m_tops.constLast() + footer);
    update();
}

bool RuleList::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const qsizetype rule = ruleAt(help->y());
        QToolTip::showText(help->globalPos(), rule >= 0 ? tipOf(rule) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        relayout();
    return GestureWidget::event(event);
}

QString RuleList::tipOf(qsizetype index) const
{
    const Rule& rule = m_document.machine()->rules[index];
    QStringList lines{ruleTitle(rule), rule.when.simplified(),
                      index < m_rulings.size() ? reasonFor(m_rulings[index]) : QString()};
    lines.removeAll(QString());
    return "<qt>" + lines.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>");
}

// The open rule's field shows the errors of its condition, as it is typed.
int RuleList::problemHeight(const Rule& rule) const
{
    const bool isOpen = rule.id == m_document.selection().part;
    if (!m_problems.contains(rule.id) ||
        (isOpen &&
         !compileCondition(rule.when, m_document.machine()->parameters, windowsOf(m_document.project()))
              .error.isEmpty()))
        return 0;
    const QRect room(0, 0, width() - textLeft - metrics::padding, 0);
    return QFontMetrics(fonts::small())
               .boundingRect(room, Qt::TextWordWrap, m_problems[rule.id].cause)
               .height() +
           2;
}

void RuleList::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    for (qsizetype index = 0; index < ruleCount(); ++index) {
        if (rowRect(index).intersects(event->rect()))
            paintRule(painter, m_document.machine()->rules[index], index);
    }
    painter.setFont(fonts::small());
    painter.setPen(colors::muted);
    painter.drawText(QRect(0, m_tops.constLast(), width(), height() - m_tops.constLast())
                         .adjusted(metrics::padding, 0, -metrics::padding, 0),
                     Qt::AlignVCenter | Qt::TextWordWrap,
                     ruleCount() == 0
                         ? tr("None yet. Rules read like a chain of if and else: put the most urgent first.")
                         : tr("Drag a rule to change its priority."));
    if (gesture() != nullptr)
        gesture()->paint(painter);
}

void RuleList::paintRule(QPainter& painter, const Rule& rule, qsizetype index) const
{
    const QRect row = rowRect(index);
    const bool isJudged = index < m_rulings.size();
    const VerdictStyle shown =
        isJudged ? styleOf(m_rulings[index].verdict) : VerdictStyle{{}, {}, colors::muted};
    const bool wins = shown.color != colors::muted;
    const bool isOpen = rule.id == m_document.selection().part;
    if (isOpen || wins)
        painter.fillRect(row, isOpen ? colors::card : colors::faded(shown.color, 0.12));
    if (wins)
        painter.fillRect(row.x(), row.y(), 2, row.height(), shown.color);
    painter.fillRect(row.x(), row.y(), row.width(), 1, colors::card);
    const QRect first(textLeft, row.y() + rowPadding + 1, width() - textLeft - metrics::padding, lineHeight);
    paintBadge(painter, QPointF(21, first.center().y() + (isOpen ? 4.5 : 1)), index + 1,
               wins ? shown.color : colors::button);

    const int problem = problemHeight(rule);
    const QRect reason(textLeft, row.bottom() + 1 - rowPadding - problem - lineHeight, first.width(),
                       lineHeight);
    if (isJudged) {
        paintIcon(painter, {reason.x() - 2, reason.y(), metrics::icon, lineHeight}, shown.icon, shown.color);
        paintText(painter, reason.adjusted(metrics::icon, 0, 0, 0), verdictText(m_rulings[index]),
                  shown.color, fonts::small());
    }
    if (problem > 0) {
        painter.setFont(fonts::small());
        painter.setPen(m_problems[rule.id].severity == Severity::Error ? colors::error : colors::warning);
        painter.drawText(QRect(textLeft, reason.bottom() + 2, reason.width(), problem), Qt::TextWordWrap,
                         m_problems[rule.id].cause);
    }
    if (!isOpen) {
        const QRect title(first.topLeft(), QSize(first.width(), titleHeight(rule, first.width())));
        painter.setFont(fonts::normal());
        painter.setPen(colors::text);
        painter.drawText(title, titleFlags, ruleTitle(rule));
        paintCondition(painter, first.translated(0, title.height()), rule);
    }
}

qsizetype RuleList::ruleAt(double y) const
{
    const qsizetype index = std::upper_bound(m_tops.begin(), m_tops.end(), y) - m_tops.begin() - 1;
    return index < ruleCount() ? index : -1;
}

std::unique_ptr<Gesture> RuleList::beginGesture(const QMouseEvent& press)
{
    const qsizetype index = ruleAt(press.position().y());
    if (index < 0 || press.button() != Qt::LeftButton ||
        (m_editor->isVisible() && m_editor->geometry().contains(press.pos())))
        return nullptr;
    return std::make_unique<Drag>(*this, index);
}

GestureWidget::Hover RuleList::hoverAt(QPointF position)
{
    return {ruleAt(position.y()) >= 0 ? tr("Click to edit the rule; drag to change its priority")
                                      : QString()};
}

void RuleList::keyPressEvent(QKeyEvent* event)
{
    // The open rule's fields pass on the keys that they have no use for.
    if (hasFocus() && directionOf(*event).y() != 0 && ruleCount() > 0)
        openNext(directionOf(*event).y());
    else if (hasFocus() && isEnter(*event) && m_editor->isVisible())
        focusCondition();
    else if (hasFocus() && event->key() == Qt::Key_Escape && m_editor->isVisible())
        m_document.select([](Selection& selection) { selection.part = {}; });
    else
        GestureWidget::keyPressEvent(event);
}

void RuleList::openNext(int way)
{
    const QList<Rule>& rules = m_document.machine()->rules;
    const qsizetype next = indexOfId(rules, m_document.selection().part) + way;
    m_document.select([&](Selection& selection) {
        selection.part = rules[std::clamp<qsizetype>(next, 0, ruleCount() - 1)].id;
    });
}

} // namespace cel::ui
