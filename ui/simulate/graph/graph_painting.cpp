#include "simulate/graph/graph_painting.h"

#include "canvas/sprite_painting.h"
#include "context/wording.h"
#include "model/edits.h"
#include "model/timing.h"
#include "simulate/machine_style.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QPainterPath>

namespace cel::ui {
namespace {

struct GraphWords {
    Q_DECLARE_TR_FUNCTIONS(GraphWords)
};

constexpr double cornerRadius = 8;

/// Of a rule that does not stand out.
QColor lineColor()
{
    return {(colors::muted.red() + colors::disabled.red()) / 2,
            (colors::muted.green() + colors::disabled.green()) / 2,
            (colors::muted.blue() + colors::disabled.blue()) / 2};
}

QPointF towards(QPointF from, QPointF to, double distance)
{
    const double length = QLineF(from, to).length();
    return length > 0 ? from + (to - from) * std::min(distance / length, 0.5) : from;
}

QPainterPath rounded(const QPolygon& line)
{
    QPainterPath path(line.first());
    for (qsizetype i = 1; i + 1 < line.size(); ++i) {
        path.lineTo(towards(line[i], line[i - 1], cornerRadius));
        path.quadTo(line[i], towards(line[i], line[i + 1], cornerRadius));
    }
    path.lineTo(towards(line.last(), line[line.size() - 2], 5));
    return path;
}

void paintDot(QPainter& painter, QPointF centre, double radius, QColor fill, QColor border = Qt::transparent)
{
    painter.setPen(QPen(border, 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

QColor colorOfProblem(const Diagnostic& problem)
{
    return problem.severity == Severity::Error ? colors::error : colors::warning;
}

/// The clip that stands for a state: a front view, if it has directions.
QString shownClipOf(const State& state, const Variant* variant)
{
    const QStringList bound = variant != nullptr ? variant->clips.value(state.name) : QStringList();
    if (!bound.isEmpty())
        return bound[bound.size() / 4];
    return state.directions.clips.value(state.directions.clips.size() / 4, {state.clip}).clip;
}

} // namespace

void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, QColor color)
{
    const double angle = QLineF(tip, from).angle();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF(
        {tip, tip + QLineF::fromPolar(9, angle - 27).p2(), tip + QLineF::fromPolar(9, angle + 27).p2()}));
}

void GraphPicture::paint(QPainter& painter, const QRect& area) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto group = scene.layout.groups.begin(); group != scene.layout.groups.end(); ++group) {
        if (group->intersects(area))
            paintGroup(painter, group.key());
    }
    // Stubs share a line, so those that stand out go on top.
    QList<Edge> edges = scene.edges;
    std::stable_partition(edges.begin(), edges.end(),
                          [this](const Edge& edge) { return colorOf(edge) == lineColor(); });
    for (const Edge& edge : std::as_const(edges))
        paintLine(painter, edge);
    for (qsizetype index = 0; index < machine.states.size(); ++index) {
        if (scene.layout.nodes.value(machine.states[index].name).adjusted(-8, -8, 8, 8).intersects(area))
            paintState(painter, index);
    }
    paintAnyState(painter);
    for (const Edge& edge : std::as_const(edges)) {
        if ((edge.label | QRect(edge.badge, edge.badge).adjusted(-16, -10, 16, 10)).intersects(area))
            paintLabel(painter, edge);
    }
    if (!hovered.name.isEmpty() && scene.layout.rectOf(hovered.name).isValid()) {
        const bool isOnPort = hovered.kind == GraphScene::Hit::Kind::Port;
        paintDot(painter, scene.portOf(hovered.name), isOnPort ? 7 : 5,
                 isOnPort ? colors::accent : colors::canvas, colors::accent);
    }
}

void GraphPicture::paintGroup(QPainter& painter, const QString& group) const
{
    const QRect frame = scene.layout.groups.value(group);
    const QRect header = scene.headerOf(group);
    paintRounded(painter, frame, colors::faded(colors::panel, 0.75), Qt::transparent, cornerRadius);
    painter.save();
    painter.setClipRect(header, Qt::IntersectClip);
    paintRounded(painter, frame, colors::faded(colors::blue, 0.1), Qt::transparent, cornerRadius);
    painter.restore();
    paintRounded(painter, frame, Qt::transparent, pick.group == group ? colors::text : colors::outline,
                 cornerRadius);

    QRect title = header.adjusted(metrics::padding, 0, -metrics::padding, 0);
    paintIcon(painter, {title.topLeft(), QSize(metrics::icon, title.height())}, "group");
    title.setLeft(title.left() + metrics::icon + metrics::gap);
    title.setLeft(title.left() + paintText(painter, title, group, colors::text, fonts::strong()) + 8);
    paintText(painter, title, countOfStates(statesCoveredBy(machine, group).size()), colors::muted,
              fonts::small());
}

void GraphPicture::paintState(QPainter& painter, qsizetype index) const
{
    const State& state = machine.states[index];
    const rt::Machine& instance = simulation.instance();
    const bool isActive = instance && instance.state().index == index;
    const QRect card = scene.layout.nodes.value(state.name);
    paintRounded(painter, card, isActive ? colors::selection : colors::card,
                 isActive ? colors::accent : colors::outline, cornerRadius);
    if (isActive)
        paintRounded(painter, card.adjusted(1, 1, -1, -1), Qt::transparent, colors::accent, cornerRadius - 1);
    if (pick.states.contains(state.id))
        paintRounded(painter, card.adjusted(-3, -3, 3, 3), Qt::transparent, colors::text, cornerRadius + 3);

    const QRect picture(card.x() + 8, card.y() + 8, 40, 40);
    const Clip* clip = findNamed(document.project().clips,
                                 shownClipOf(state, findById(machine.variants, simulation.variant())));
    const QString restingFrame = clip != nullptr ? clip->keys.value(0).frame : QString();
    paintRounded(painter, picture, colors::panel, Qt::transparent, 4);
    paintThumbnail(painter, picture.adjusted(1, 1, -1, -1),
                   document.art().frame(isActive ? toQString(instance.pose().frameName()) : restingFrame),
                   Crop::Trimmed, isActive && instance.pose().flipped());

    const QRect line(picture.right() + 9, card.y() + 8, card.right() - picture.right() - 18, 20);
    const QRect mark(line.right() - metrics::icon + 4, line.y(), metrics::icon, line.height());
    if (const auto problem = problems.find(state.id); problem != problems.end())
        paintIcon(painter, mark, problem->severity == Severity::Error ? "error" : "warning",
                  colorOfProblem(*problem));
    else
        paintRounded(painter, {mark.x() + 4.0, mark.y() + 6.0, 8, 8}, stateColor(index), Qt::transparent, 2);
    paintText(painter, line.adjusted(0, 0, -13, 0), state.name, colors::text, fonts::strong());
    if (simulation.breaksOnState(state.id))
        paintDot(painter, card.topLeft() + QPointF(2, 2), 5.5, colors::hit, colors::canvas);

    if (!isActive) {
        paintStateFacts(painter, state, line.translated(0, 19));
        return;
    }
    const double played = rt::toSeconds(instance.position());
    const double lap = rt::toSeconds(simulation.library().clips()[instance.clip().index].duration);
    paintText(painter, line.translated(0, 16), QString::number(played, 'f', 2) + " / " + secondsText(lap, 2),
              colors::muted, fonts::small());
    const QRectF bar(line.x(), card.bottom() - 11, line.width(), 4);
    paintRounded(painter, bar, colors::canvas, Qt::transparent, 2);
    paintRounded(painter, {bar.topLeft(), QSizeF(bar.width() * played / lap, bar.height())}, colors::accent,
                 Qt::transparent, 2);
}

void GraphPicture::paintStateFacts(QPainter& painter, const State& state, QRect line) const
{
    const Clip* clip = findNamed(document.project().clips,
                                 shownClipOf(state, findById(machine.variants, simulation.variant())));
    const qsizetype ways = state.directions.clips.size();
    QString role = ways > 0 ? GraphWords::tr("%1-way").arg(ways) : QString();
    if (state.isFinal || state.name == initialStateOf(machine))
        role = state.isFinal ? GraphWords::tr("final") : GraphWords::tr("start");
    line.setRight(line.right() - paintText(painter, line.adjusted(0, 0, 2, 0), role, colors::muted,
                                           fonts::small(), Qt::AlignRight));
    if (clip == nullptr) {
        paintText(painter, line, GraphWords::tr("no clip"), colors::error, fonts::small());
        return;
    }
    paintIcon(painter, {line.x() - 1, line.y(), metrics::icon, line.height()}, iconNameOf(clip->wrap));
    const double seconds = lapFlicksOf(*clip, document.project().tickRate) / flicksPerSecond;
    if (std::isfinite(seconds))
        paintText(painter, line.adjusted(metrics::icon + 1, 0, 2, 0), secondsText(seconds, 2), colors::muted,
                  fonts::small());
}

void GraphPicture::paintAnyState(QPainter& painter) const
{
    const QRect pill = scene.layout.nodes.value(anyState);
    painter.setPen(QPen(lineColor(), 1, Qt::DashLine));
    painter.setBrush(colors::card);
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2.0,
                            pill.height() / 2.0);
    paintIcon(painter, {pill.x() + 18, pill.y(), metrics::icon, pill.height()}, "any-state");
    paintText(painter, pill.adjusted(39, 0, -4, 0), GraphWords::tr("Any"), colors::text, fonts::strong());
}

bool GraphPicture::wins(const Edge& edge) const
{
    const Ruling ruling = simulation.rulings().value(edge.link.rule);
    return (ruling.verdict == rt::Verdict::Taken || ruling.verdict == rt::Verdict::Holds) &&
           statesCoveredBy(machine, edge.link.from).contains(ruling.state);
}

bool GraphPicture::isSingledOut(const Edge& edge) const
{
    return hovered.rule == edge.link.rule || machine.rules[edge.link.rule].id == document.selection().part;
}

QColor GraphPicture::colorOf(const Edge& edge) const
{
    const State* selected = findById(machine.states, document.selection().part);
    if (wins(edge))
        return colors::good;
    if (isSingledOut(edge) ||
        (selected != nullptr && (selected->name == edge.link.from || selected->name == edge.link.to)))
        return colors::text;
    const auto problem = problems.find(machine.rules[edge.link.rule].id);
    return problem != problems.end() ? colorOfProblem(*problem) : lineColor();
}

void GraphPicture::paintLine(QPainter& painter, const Edge& edge) const
{
    const QColor color = colorOf(edge);
    const bool leavesOnly = edge.link.style == Link::Style::StubAtSource;
    painter.strokePath(rounded(edge.line), QPen(color, color == lineColor() ? 1.5 : 2));
    paintDot(painter, edge.line.first(), 3, color);
    if (!leavesOnly)
        paintArrowHead(painter, edge.line[edge.line.size() - 2], edge.line.last(), color);

    const QRect farEnd = scene.layout.rectOf(leavesOnly ? edge.link.to : edge.link.from);
    if (edge.link.style != Link::Style::Line && isSingledOut(edge) &&
        !farEnd.intersects(edge.line.boundingRect().adjusted(0, 0, 0, 2))) {
        painter.setPen(QPen(colors::faded(color, 0.6), 1.5, Qt::DashLine));
        painter.drawLine(edge.badge, farEnd.center());
    }
}

void GraphPicture::paintLabel(QPainter& painter, const Edge& edge) const
{
    const QColor color = colorOf(edge);
    const bool isFilled = wins(edge) || isSingledOut(edge);
    paintDot(painter, edge.badge, 9.5, colors::card, color);
    paintBadge(painter, edge.badge, edge.link.rule + 1, isFilled ? color : colors::card);
    paintText(painter, edge.label, edge.text, color == lineColor() ? colors::muted : color, fonts::small());
}

} // namespace cel::ui
