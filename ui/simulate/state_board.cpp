#include "simulate/state_board.h"

#include "canvas/sprite_painting.h"
#include "model/edits.h"
#include "model/timing.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QMouseEvent>

namespace cel::ui {
namespace {

constexpr QSize cardSize(176, 58);
constexpr int waysInHeight = 46;
constexpr int spacing = 20;
constexpr int groupHeader = 30;

/// Lays out the states of one group from `top`, and returns the area that they take.
QRect flow(const Machine& machine, const QString& group, int width, int top, QList<QRect>& cards)
{
    const int left = 2 * spacing;
    const int columns = std::max(1, (width - 2 * left + spacing) / (cardSize.width() + spacing));
    QRect area;
    int placed = 0;
    for (qsizetype index = 0; index < machine.states.size(); ++index) {
        if (machine.states[index].group != group)
            continue;
        const QPoint corner(left + placed % columns * (cardSize.width() + spacing),
                            top + waysInHeight + placed / columns * (cardSize.height() + waysInHeight));
        cards[index] = {corner, cardSize};
        area |= cards[index].adjusted(0, -waysInHeight, 0, 0);
        ++placed;
    }
    return area;
}

void paintGroup(QPainter& painter, const BoardLayout::Group& group)
{
    paintRounded(painter, group.rect, colors::faded(colors::panel, 0.7), colors::outline, 8);
    QRect title(group.rect.x() + metrics::padding, group.rect.y(), group.rect.width() - 2 * metrics::padding,
                groupHeader);
    painter.fillRect(group.rect.x() + 1, title.bottom(), group.rect.width() - 2, 1, colors::card);
    paintIcon(painter, {title.topLeft(), QSize(metrics::icon, groupHeader)}, "group");
    title.setLeft(title.left() + metrics::icon + metrics::gap);
    title.setLeft(title.left() + paintText(painter, title, group.name, colors::text, fonts::strong()) + 8);
    paintText(painter, title, StateBoard::tr("group of %1").arg(countOfStates(group.stateCount)),
              colors::muted, fonts::small());
}

} // namespace

BoardLayout BoardLayout::of(const Machine& machine, int width)
{
    BoardLayout layout;
    layout.cards.resize(machine.states.size());
    int top = metrics::padding;
    for (const QString& name : groupsOf(machine)) {
        const QRect frame = flow(machine, name, width, top + groupHeader, layout.cards)
                                .adjusted(-spacing, -groupHeader, spacing, 14);
        const auto isMember = [&](const State& state) { return state.group == name; };
        layout.groups.append(
            {name, std::count_if(machine.states.begin(), machine.states.end(), isMember), frame});
        top = frame.bottom() + metrics::gap;
    }
    layout.height = std::max(top, flow(machine, {}, width, top, layout.cards).bottom()) + metrics::padding;
    return layout;
}

StateBoard::StateBoard(Editor& editor, Simulation& simulation)
    : m_document(editor.document), m_simulation(simulation)
{
    setObjectName("simulate.board");
    setAccessibleName(tr("States"));
    editor.follow(this, [this] { relayout(); });
    connect(&simulation, &Simulation::advanced, this, [this] {
        const std::pair now(m_simulation.instance().state(), m_simulation.verdicts());
        if (std::exchange(m_painted, now) != now)
            update();
        else
            update(m_layout.cards.value(now.first.index));
    });
}

void StateBoard::relayout()
{
    const Machine* machine = m_document.machine();
    m_layout = machine != nullptr ? BoardLayout::of(*machine, width()) : BoardLayout();
    setMinimumHeight(m_layout.height);
    update();
}

void StateBoard::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

void StateBoard::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors::canvas);
    const Machine* machine = m_document.machine();
    if (machine == nullptr)
        return;
    if (machine->states.isEmpty())
        paintText(painter, rect(), tr("Press “State” above, and pick the clip that it plays."), colors::muted,
                  fonts::normal(), Qt::AlignHCenter);
    for (const BoardLayout::Group& group : std::as_const(m_layout.groups))
        paintGroup(painter, group);
    for (qsizetype index = 0; index < machine->states.size(); ++index) {
        if (cardRect(index).adjusted(0, -waysInHeight, 0, 0).intersects(event->rect())) {
            paintWaysIn(painter, *machine, index);
            paintState(painter, *machine, index);
        }
    }
}

void StateBoard::paintState(QPainter& painter, const Machine& machine, qsizetype index) const
{
    const State& state = machine.states[index];
    const rt::Machine& instance = m_simulation.instance();
    const Clip* clip = findNamed(m_document.project().clips, state.clip);
    const bool isActive = instance.state().index == index;
    const QRect card = cardRect(index);
    const QColor resting = isActive ? colors::accent : colors::outline;
    paintRounded(painter, card, isActive ? colors::selection : colors::card,
                 m_document.selection().part == state.id ? colors::text : resting, 8);

    const QRect picture(card.x() + 8, card.y() + 8, 42, 42);
    const QString firstFrame = clip != nullptr ? clip->keys.value(0).frame : QString();
    paintRounded(painter, picture, colors::panel, Qt::transparent, 4);
    paintThumbnail(painter, picture.adjusted(1, 1, -1, -1), m_document.art().frame(firstFrame),
                   Crop::Trimmed);

    QRect line(picture.right() + 10, card.y() + 8, card.right() - picture.right() - 20, 20);
    paintText(painter, line,
              QFontMetrics(fonts::strong()).elidedText(state.name, Qt::ElideLeft, line.width()), colors::text,
              fonts::strong());
    line.translate(0, 18);
    if (isActive) {
        const double share = rt::toSeconds(instance.position()) /
                             rt::toSeconds(m_simulation.library().clips()[instance.clip().index].duration);
        const QRectF bar(line.x(), line.bottom() + 3, line.width(), 3);
        paintRounded(painter, bar, colors::canvas, Qt::transparent, 1.5);
        paintRounded(painter, {bar.topLeft(), QSizeF(bar.width() * share, bar.height())}, colors::accent,
                     Qt::transparent, 1.5);
    }
    if (machine.initial.isEmpty() ? index == 0 : machine.initial == state.name)
        line.setRight(line.right() -
                      paintText(painter, line, tr("start"), colors::muted, fonts::small(), Qt::AlignRight));
    if (clip == nullptr) {
        paintText(painter, line, tr("no clip"), colors::error, fonts::small());
        return;
    }
    paintIcon(painter, {line.topLeft(), QSize(metrics::icon, line.height())}, iconNameOf(clip->wrap));
    const double seconds = lapFlicksOf(*clip, m_document.project().tickRate) / flicksPerSecond;
    paintText(painter, line.adjusted(metrics::icon + 3, 0, 0, 0), secondsText(seconds, 2), colors::muted,
              fonts::small());
}

void StateBoard::paintWaysIn(QPainter& painter, const Machine& machine, qsizetype index) const
{
    constexpr int mostBadges = 4;
    const QRect card = cardRect(index);
    QList<qsizetype> rules;
    for (qsizetype rule = 0; rule < machine.rules.size() && rules.size() < mostBadges; ++rule) {
        if (machine.rules[rule].to == machine.states[index].name)
            rules.append(rule);
    }
    const auto wins = [this](qsizetype rule) {
        return m_simulation.verdicts().value(rule, rt::Verdict::False) == rt::Verdict::Holds;
    };
    QPointF centre(card.x() + 14, card.y() - 26);
    for (const qsizetype rule : std::as_const(rules)) {
        const QColor color = wins(rule) ? colors::good : colors::disabled;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(color);
        const QPointF tip(centre.x(), card.y() - 2);
        painter.drawLine(centre, tip);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-3, -5), tip + QPointF(3, -5)}));
        paintBadge(painter, centre, rule + 1, wins(rule) ? colors::good : colors::button,
                   wins(rule) ? colors::canvas : colors::text);
        centre.rx() += 22;
    }
    if (rules.size() == 1) {
        const QString when = machine.rules[rules.constFirst()].when;
        paintText(painter,
                  QRect(QPoint(qRound(centre.x()) - 8, card.y() - 36),
                        QPoint(card.right() + spacing / 2, card.y() - 17)),
                  when.isEmpty() ? tr("otherwise") : when,
                  wins(rules.constFirst()) ? colors::good : colors::muted, fonts::small());
    }
}

const State* StateBoard::stateAt(QPointF position) const
{
    for (qsizetype index = 0; index < m_layout.cards.size(); ++index) {
        if (cardRect(index).contains(position.toPoint()))
            return &m_document.machine()->states[index];
    }
    return nullptr;
}

std::unique_ptr<Gesture> StateBoard::beginGesture(const QMouseEvent& press)
{
    const State* state = stateAt(press.position());
    const Id id = state != nullptr ? state->id : Id();
    m_document.select([id](Selection& selection) { selection.part = id; });
    if (id && press.type() == QEvent::MouseButtonDblClick)
        m_simulation.jumpTo(id);
    return nullptr;
}

void StateBoard::keyPressEvent(QKeyEvent* event)
{
    const bool isArrow = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (!isArrow || m_layout.cards.isEmpty()) {
        GestureWidget::keyPressEvent(event);
        return;
    }
    const QList<State>& states = m_document.machine()->states;
    const qsizetype next =
        indexOfId(states, m_document.selection().part) + (event->key() == Qt::Key_Left ? -1 : 1);
    m_document.select([&](Selection& selection) {
        selection.part = states[std::clamp<qsizetype>(next, 0, states.size() - 1)].id;
    });
}

GestureWidget::Hover StateBoard::hoverAt(QPointF position)
{
    if (stateAt(position) == nullptr)
        return {};
    return {tr("Click to edit the state; double-click to jump to it"), Qt::PointingHandCursor};
}

} // namespace cel::ui
