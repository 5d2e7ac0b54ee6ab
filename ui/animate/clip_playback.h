#pragma once

#include "shell/editor.h"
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

    [[nodiscard]] bool isPlaying() const { return m_clock.isRunning(); }
    void setPlaying(bool playing);
    void setSpeed(double speed) { m_player.setSpeed(speed); }

    /// These pause, and select the key that they land on.
    void scrubTo(rt::Flicks time);
    void goToKey(qsizetype key);
    /// Wraps round the lap.
    void step(int steps);

signals:
    void rebuilt();
    void moved();
    void playingChanged(bool playing);

private:
    void rebuild();
    void followSelection();
    void advance(rt::Flicks time);
    void selectShownKey();
    void stopClock();
    [[nodiscard]] qsizetype shownStep() const;

    Editor& m_editor;
    Document& m_document;
    Clip m_clip; ///< As it was when compiled.
    rt::Library m_library;
    rt::Player m_player;
    FrameClock m_clock;
};

} // namespace cel::ui
