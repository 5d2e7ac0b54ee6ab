#include "simulate/history/history_geometry.h"

#include <cmath>

namespace cel::ui {

std::pair<qint64, qint64> HistoryGeometry::shownTicks(const History& history) const
{
    return {std::max<qint64>(std::llround(tickAt(gutter)) - 1, history.first()),
            std::min<qint64>(std::llround(tickAt(size.width())) + 1, history.last())};
}

QList<HistoryGeometry::Lane> HistoryGeometry::lanes(const History& history) const
{
    const Machine& machine = history.machine();
    QList<Lane> lanes;
    int top = rulerHeight - scroll;
    const auto add = [&](Lane::Kind kind, qsizetype index, int height) {
        lanes.append({kind, index, {gutter, top, size.width() - gutter, height}});
        top += height;
    };
    const bool isFight = history.fighterCount() > 1;
    const QList<CharacterPart>& parts = history.character().parts;
    for (rt::PartId part{0}; part.index < parts.size(); ++part.index) {
        if (!parts[part.index].machine.isEmpty()) {
            add(Lane::Kind::States, 0, 28);
            lanes.last().part = part;
        }
    }
    for (qsizetype fighter = parts.isEmpty() ? 0 : 1; fighter < history.fighterCount(); ++fighter)
        add(Lane::Kind::States, fighter, isFight ? 28 : 34);
    if (isFight)
        add(Lane::Kind::Contacts, -1, 24);
    add(Lane::Kind::Events, -1, 28);
    for (qsizetype index = 0; !history.isEmpty() && index < std::ssize(history.library().windows()); ++index)
        add(Lane::Kind::Window, index, 22);
    for (const bool numbers : {true, false}) {
        for (qsizetype index = 0; index < machine.parameters.size(); ++index) {
            if (machine.parameters[index].isNumber() == numbers)
                add(Lane::Kind::Parameter, index, numbers ? 42 : 22);
        }
    }
    return lanes;
}

int HistoryGeometry::mostScroll(const History& history) const
{
    return std::max(lanes(history).constLast().rect.bottom() + 1 + scroll - size.height(), 0);
}

void HistoryGeometry::follow(const History& history)
{
    constexpr int margin = 30;
    const double span = std::max(size.width() - gutter - inset - margin, margin) / tickWidth;
    const auto cursor = static_cast<double>(history.cursor());
    firstTick = std::clamp(firstTick, cursor - span, cursor);
    firstTick = std::max(std::min(firstTick, static_cast<double>(history.last()) - span),
                         static_cast<double>(history.first()));
}

void HistoryGeometry::zoom(double factor, double fixedX)
{
    const double fixed = tickAt(fixedX);
    tickWidth = std::clamp(tickWidth * factor, 0.2, 24.0);
    firstTick += fixed - tickAt(fixedX);
}

} // namespace cel::ui
