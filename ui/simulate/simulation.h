#pragma once

#include "shell/editor.h"
#include "widgets/frame_clock.h"

#include <celwright/machine.hpp>

namespace cel::ui {

/// Runs the selected machine in the runtime, in ticks of the project's rate, as a game would. An edit
/// takes effect at once: the machine is recompiled, and carries on in the same state with the same values.
class Simulation : public QObject {
    Q_OBJECT

public:
    Simulation(Editor& editor, QObject* parent);

    /// False while the machine has an error, which whyStopped() gives.
    [[nodiscard]] const rt::Machine& instance() const { return m_instance; }
    [[nodiscard]] const rt::Library& library() const { return m_library; }
    [[nodiscard]] const Diagnostics& whyStopped() const { return m_errors; }
    [[nodiscard]] qint64 tick() const { return m_tick; }
    /// For each rule, the runtime's last verdict; empty before it has given any.
    [[nodiscard]] const QList<rt::Verdict>& verdicts() const { return m_verdicts; }

    [[nodiscard]] double value(const Parameter& parameter) const;
    /// For a trigger, 1 fires it.
    void setValue(Id parameter, double value);
    void jumpTo(Id state);
    void setFlip(bool flip);

    /// It also rests while another workspace is showing.
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    void step();
    /// Back to tick 0, with the default values.
    void restart();

signals:
    void rebuilt();
    void restarted();
    void advanced();
    void noticed(const celwright::Notice& notice);
    void playingChanged(bool playing);

private:
    void rebuild();
    void runClock();
    void catchUp(rt::Flicks time);
    /// Starts the instance, or updates it by `step`.
    void run(std::optional<rt::Flicks> step);
    void report(const rt::Notice& notice);
    [[nodiscard]] rt::Flicks tickLength() const;

    Editor& m_editor;
    Document& m_document;
    Machine m_machine; ///< As it was when compiled.
    rt::Library m_library;
    rt::Machine m_instance;
    Diagnostics m_errors;
    QHash<Id, double> m_values; ///< Those that the user has set.
    QList<rt::Verdict> m_verdicts;
    FrameClock m_clock;
    rt::Flicks m_unspent{};
    qint64 m_tick = 0;
    bool m_playing = true;
    bool m_flip = false;
    bool m_stale = true;
};

} // namespace cel::ui
