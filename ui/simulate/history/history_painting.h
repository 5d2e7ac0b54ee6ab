#pragma once

#include "simulate/history/history_geometry.h"

class QPainter;

namespace cel::ui {

/// The history must not be empty.
void paintHistory(QPainter& painter, const HistoryGeometry& geometry, const History& history);

/// What the events lane shows of a tick: events with their values and exit notices, then cycles, overflows
/// and the ends of laps.
QStringList eventTextsOf(const Tick& tick);
/// At the tick's end. `window` is an index into the library's.
bool isWindowOpen(const Tick& tick, qsizetype window);

} // namespace cel::ui
