#pragma once

#include "animate/timeline/time_unit.h"
#include "model/mark.h"

#include <celwright/library.hpp>

#include <vector>

namespace cel::ui {

/// Where things are on the timeline, in the widget's pixels, and what is at a position.
struct TimelineGeometry {
    static constexpr int headerWidth = 120;
    static constexpr int inset = 12; ///< Between the headers and time 0.
    static constexpr int rulerHeight = 28;
    static constexpr int markHeight = 28;

    struct Hit {
        enum class Part : quint8 {
            Nothing,
            Ruler,
            LoopStart,
            Key,
            Handle,
            Events,
            Cue,
            Mark,
            RunStart,
            RunEnd,
            MarkName,
            MarkEye,
            Behind,
            BehindStart,
            BehindEnd,
            BehindName,
            Window,
            WindowStart,
            WindowEnd,
            WindowName
        };
        Part part = Part::Nothing;
        qsizetype step = -1;  ///< -1 beyond the lap.
        qsizetype index = -1; ///< Of the cue within its key, or among the marks, windows or parts behind.

        [[nodiscard]] bool isOnBehind() const { return part >= Part::Behind && part <= Part::BehindName; }
        [[nodiscard]] bool isRunStart() const
        {
            return part == Part::RunStart || part == Part::WindowStart || part == Part::BehindStart;
        }
        [[nodiscard]] bool isOnWindow() const { return part >= Part::Window; }
    };

    Clip clip;
    std::vector<rt::StepInfo> steps; ///< Any beyond the clip's keys are the way back of a ping-pong.
    QList<Mark> marks;               ///< A lane for each.
    QStringList windows;             ///< And below those, a lane for each of these.
    QStringList behind;              ///< And last, one for each of these parts.
    qsizetype cueRows = 1;
    TimeUnit unit;
    QSizeF size;
    double pixelsPerSecond = 1;
    QPointF scroll;

    void setClip(const Clip& shown, std::span<const rt::StepInfo> lap);

    [[nodiscard]] qsizetype stepCount() const { return static_cast<qsizetype>(steps.size()); }
    [[nodiscard]] qsizetype keyCount() const { return clip.keys.size(); }
    /// Of marks, windows and parts behind.
    [[nodiscard]] qsizetype laneCount() const { return marks.size() + windows.size() + behind.size(); }
    [[nodiscard]] const Key& keyOf(qsizetype step) const { return clip.keys.at(steps.at(step).key); }
    [[nodiscard]] bool hasIntro() const
    {
        return clip.wrap == Wrap::Loop && clip.loopFrom > 0 && clip.loopFrom < keyCount();
    }
    [[nodiscard]] rt::Flicks duration() const;
    /// In pixels a second. fillingScale() makes the lap fill most of the width; usualScale() is the same,
    /// limited so that keys are neither too narrow nor too wide.
    [[nodiscard]] double fillingScale() const;
    [[nodiscard]] double usualScale() const;
    /// How far it can scroll, each way.
    [[nodiscard]] QSizeF overflow() const;

    [[nodiscard]] double xOf(rt::Flicks time) const;
    [[nodiscard]] rt::Flicks timeAt(double x) const;

    [[nodiscard]] QRectF keysLane() const;
    [[nodiscard]] QRectF eventsLane() const;
    [[nodiscard]] QRectF cueRow(qsizetype index) const;
    [[nodiscard]] QRectF markLane(qsizetype index) const;
    [[nodiscard]] QRectF windowLane(qsizetype index) const { return markLane(marks.size() + index); }
    [[nodiscard]] QRectF behindLane(qsizetype index) const { return windowLane(windows.size() + index); }
    [[nodiscard]] QRectF tile(qsizetype step) const;
    /// The grip at a tile's right edge.
    [[nodiscard]] QRectF handle(qsizetype step) const;
    /// The flag on the ruler where the intro ends.
    [[nodiscard]] QRectF loopFlag() const;
    /// The button at the right of a lane's header.
    [[nodiscard]] static QRect headerButton(const QRectF& lane);

    /// -1 if there is none.
    [[nodiscard]] qsizetype stepAt(double x) const;
    /// The key there, or the last.
    [[nodiscard]] qsizetype keyAt(double x) const;
    /// The first and last steps that show; the last is below the first if none does.
    [[nodiscard]] std::pair<qsizetype, qsizetype> stepsInView() const;
    /// The gap between keys that is nearest, from 0 to keyCount(), and where a gap is.
    [[nodiscard]] qsizetype gapAt(double x) const;
    [[nodiscard]] double xOfGap(qsizetype gap) const;
    [[nodiscard]] Hit hitTest(QPointF position) const;
};

} // namespace cel::ui
