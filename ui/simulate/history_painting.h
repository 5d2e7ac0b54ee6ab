#pragma once

#include "simulate/history_geometry.h"

class QPainter;

namespace cel::ui {

/// The history must not be empty.
void paintHistory(QPainter& painter, const HistoryGeometry& geometry, const History& history);

/// What the events lane shows of a tick: events with their values, cycles and overflows.
QStringList eventTextsOf(const Tick& tick);

} // namespace cel::ui
