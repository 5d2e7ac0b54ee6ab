// Paints the selected clip. Only what is in view costs anything.
#pragma once

#include "animate/animate_commands.h"
#include "animate/timeline/timeline_geometry.h"

class QPainter;

namespace cel::ui {

/// `target` is what Delete and Copy would act on.
void paintTimeline(QPainter& painter, const TimelineGeometry& geometry, const AnimateContext& context,
                   const EditTarget& target);

// The lanes that it is made of.
void paintKeysLane(QPainter& painter, const TimelineGeometry& geometry, const Document& document);
void paintEventsLane(QPainter& painter, const TimelineGeometry& geometry, Editor& editor);
void paintMarkLane(QPainter& painter, const TimelineGeometry& geometry, const AnimateContext& context,
                   qsizetype lane);
void paintWindowLane(QPainter& painter, const TimelineGeometry& geometry, const Project& project,
                     qsizetype index, bool selected);
void paintBehindLane(QPainter& painter, const TimelineGeometry& geometry, qsizetype index, bool selected);

} // namespace cel::ui
