// Clips as other engines can play them. The steps and their times are read from our own runtime.
#pragma once

#include "export/export_format.h"

#include <celwright/library.hpp>

namespace cel {

struct ReelStep {
    qsizetype key = 0;
    qint64 flicks = 0;
    rt::Pose pose;
    const Frame* frame = nullptr;
    QString sprite{}; ///< What the engine calls its picture, once there is an atlas.

    [[nodiscard]] double ms() const;
};

/// A plain run of steps, played once or over and over. A ping-pong is unrolled.
struct Reel {
    /// No engine can loop from the middle, so a clip that does has an Intro and a Loop beside its Whole.
    enum class Part : quint8 { Whole, Intro, Loop };

    QString name; ///< What the engine calls it.
    const Clip* clip = nullptr;
    Part part = Part::Whole;
    bool loops = false;
    double beat = 0; ///< The clip's pace: the flicks of a key whose hold is 1.
    QList<ReelStep> steps{};
    QString next{}; ///< For an Intro, the name of its Loop.

    [[nodiscard]] const QList<Cue>& eventsOf(const ReelStep& step) const
    {
        return clip->keys[step.key].events;
    }
    /// The steps before a ping-pong turns back.
    [[nodiscard]] QList<ReelStep> outwardSteps() const { return steps.mid(0, clip->keys.size()); }
    /// When each step starts, and last when the reel ends.
    [[nodiscard]] QList<double> secondsOfSteps() const;
};

/// Points into the job that it was made from, which must outlive it.
struct Reels {
    rt::Library library;
    QList<Reel> list; ///< In the order of the clips; an Intro and a Loop come straight after their Whole.
};

/// None if the project has an error.
std::optional<Reels> reelsOf(const ExportJob& job);

bool hasIntro(const Clip& clip);

/// The steps' lengths in whole units. Their end times are rounded, not their lengths, so a lap does not
/// drift.
QList<qint64> wholeUnits(const QList<ReelStep>& steps, double flicksPerUnit);

/// For an engine that gives all frames one length, and so must repeat those that last longer.
struct EvenPace {
    double fps = 0;
    QList<qint64> repeats; ///< For each step; at least 1.
    bool isExact = true;   ///< False if the exact pace would take too many frames.
};
EvenPace evenPaceOf(const QList<ReelStep>& steps);

/// What a flipped key shows. The image is not blank.
FrameImage mirrored(const FrameImage& image);

/// To eight digits, so that a third is written 0.33333333 and a sum of rounded flicks as the whole number
/// meant.
double rounded(double value);

} // namespace cel
