#pragma once

#include "document/document.h"
#include "timeline/timeline_geometry.h"

class QPainter;

namespace cel::ui {

/// Paints the selected clip, which `geometry` describes. Only what is in view costs anything.
void paintTimeline(QPainter& painter, const TimelineGeometry& geometry, const Document& document,
                   rt::Flicks playhead);

} // namespace cel::ui
