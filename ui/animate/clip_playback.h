#pragma once

#include "context/editor.h"
#include "widgets/frame_clock.h"

#include <celwright/player.hpp>

namespace cel::ui {

/// Plays the selected clip in the runtime, recompiling it as it is edited. While paused, the playhead
/// and the selected key follow each other.
class ClipPlayback : public QObject {
    Q_OBJECT

public:
    ClipPlayback(Editor& editor, QObject* parent);

    /// Holds the selected clip alone, or nothing if there is none or it has no keys.
    [[nodiscard]] const rt::Library& library() const { return m_library; }
    [[nodiscard]] const rt::Player& player() const { return m_player; }
    [[nodiscard]] std::span<const rt::StepInfo> steps() const;
    [[nodiscard]] rt::Flicks duration() const;
    /// -1 if there is none.
    [[nodiscard]] qsizetype shownStep() const;

    // Where the clip's motion takes the sprite, as the runtime reports it, in pixels from where it starts.

    /// The start, and then where the motion of each step of a lap ends.
    [[nodiscard]] const QList<QPointF>& path() const { return m_path; }
    /// At the playhead.
    [[nodiscard]] QPointF placeInLap() const;
    /// The same, but it adds up from lap to lap while the clip plays.
    [[nodiscard]] QPointF travelled() const { return m_travelled; }

    [[nodiscard]] bool isPlaying() const { return m_clock.isRunning(); }
    void setPlaying(bool playing);
    /// Negative plays backwards.
    void setSpeed(double speed);
    /// As a game shows a sprite that faces the other way.
    void setMirrored(bool mirrored);
    void setScrubbingAloud(bool aloud) { m_scrubsAloud = aloud; }

    /// The first and last of the keys that play over and over, in place of the whole clip.
    using Range = std::optional<std::pair<qsizetype, qsizetype>>;
    [[nodiscard]] Range range() const;
    void setRange(const Range& keys);

    /// What shows that many steps from now; nothing past the ends of a `once` clip.
    [[nodiscard]] rt::Pose poseAfter(int steps) const;

    /// These pause, and select the key that they land on.
    void scrubTo(rt::Flicks time);
    /// Also plays the sounds of a key that it enters, if scrubbing is aloud.
    void scrubAloudTo(rt::Flicks time);
    void goToKey(qsizetype key);
    /// Wraps round the lap.
    void step(int steps);

signals:
    void rebuilt();
    void moved();
    void speedChanged(double speed);
    void rangeChanged();
    void playingChanged(bool playing);

private:
    void rebuild();
    void rebuildRange();
    void followSelection();
    void advance(rt::Flicks time);
    void selectShownKey();
    void stopClock();
    void tracePath();

    Editor& m_editor;
    Document& m_document;
    Clip m_clip; ///< As it was when compiled.
    rt::Library m_library;
    rt::Player m_player;
    QList<QPointF> m_path;
    QPointF m_travelled;
    std::pair<Id, Id> m_rangeEnds;
    /// The range is a looping clip of its own, which the main player follows.
    rt::Library m_rangeLibrary;
    rt::Player m_rangePlayer;
    bool m_scrubsAloud = false;
    FrameClock m_clock;
};

} // namespace cel::ui
