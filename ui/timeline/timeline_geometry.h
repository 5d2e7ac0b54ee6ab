#pragma once

#include <celwright/library.hpp>

#include <QRectF>

#include <vector>

namespace cel::ui {

/// Where things are on the timeline, in the widget's pixels, and what is at a position.
struct TimelineGeometry {
    static constexpr int headerWidth = 112;
    static constexpr int inset = 12; ///< Between the headers and time 0.
    static constexpr int rulerHeight = 28;
    static constexpr int eventsHeight = 40;

    struct Hit {
        enum class Part : quint8 { Nothing, Ruler, Key, Handle, Events };
        Part part = Part::Nothing;
        qsizetype step = -1; ///< -1 beyond the lap.
    };

    std::vector<celwright::StepInfo> steps;
    qsizetype keyCount = 0; ///< Any later steps are the way back of a ping-pong.
    QSizeF size;
    double pixelsPerSecond = 1;
    double scroll = 0;

    [[nodiscard]] qsizetype stepCount() const { return static_cast<qsizetype>(steps.size()); }
    [[nodiscard]] celwright::Flicks duration() const;
    /// The scale at which the lap fills most of the width, unless its keys would be too narrow or too wide.
    [[nodiscard]] double fittedScale() const;
    /// How far it can scroll.
    [[nodiscard]] double overflow() const;

    [[nodiscard]] double xOf(celwright::Flicks time) const;
    [[nodiscard]] celwright::Flicks timeAt(double x) const;

    [[nodiscard]] QRectF keysLane() const;
    [[nodiscard]] QRectF eventsLane() const;
    [[nodiscard]] QRectF tile(qsizetype step) const;
    /// The grip at a tile's right edge.
    [[nodiscard]] QRectF handle(qsizetype step) const;

    /// -1 if there is none.
    [[nodiscard]] qsizetype stepAt(double x) const;
    /// The gap between keys that is nearest, from 0 to keyCount, and where a gap is.
    [[nodiscard]] qsizetype gapAt(double x) const;
    [[nodiscard]] double xOfGap(qsizetype gap) const;
    [[nodiscard]] Hit hitTest(QPointF position) const;
};

} // namespace cel::ui
