#include "simulate/simulation.h"

#include "compile/compile.h"

namespace cel::ui {

Simulation::Simulation(Editor& editor, QObject* parent)
    : QObject(parent), m_editor(editor), m_document(editor.document)
{
    connect(&m_clock, &FrameClock::elapsed, this, &Simulation::catchUp);
    connect(&m_document, &Document::changed, this, [this] { m_stale = true; });
    const auto rebuildIfShowing = [this] {
        if (m_editor.workspace() == WorkspaceKind::Simulate &&
            (m_stale || m_document.selection().machine != m_machine.id))
            rebuild();
        runClock();
    };
    connect(&editor, &Editor::workspaceChanged, this, rebuildIfShowing);
    editor.follow(this, rebuildIfShowing);
}

void Simulation::rebuild()
{
    const Machine* selected = m_document.machine();
    const Machine before = std::exchange(m_machine, selected != nullptr ? *selected : Machine{.id = {}});
    const Id state = m_instance ? before.states[m_instance.state().index].id : Id();
    const bool isSame = before.id == m_machine.id;
    if (!isSame) {
        m_values.clear();
        m_tick = 0;
        emit restarted();
    }

    m_stale = false;
    m_errors = {};
    m_verdicts.clear();
    m_instance = {};
    m_library = compileMachinePreview(m_document.project(), m_document.art(), m_machine, m_errors);
    if (!m_errors.hasErrors())
        m_instance = rt::Machine(m_library, rt::MachineId{0});
    m_instance.setFlip(m_flip);
    for (auto value = m_values.cbegin(); value != m_values.cend(); ++value) {
        const qsizetype index = indexOfId(m_machine.parameters, value.key());
        if (index >= 0 && m_machine.parameters.at(index).type != ParameterType::Trigger)
            m_instance.set(rt::ParameterId{static_cast<std::uint32_t>(index)}, *value);
    }
    emit rebuilt();

    if (const qsizetype index = indexOfId(m_machine.states, state); index >= 0) {
        m_instance.jumpTo(rt::StateId{static_cast<std::uint32_t>(index)}, [](const rt::Notice&) {});
        run(rt::Flicks::zero());
    } else {
        run(std::nullopt);
    }
    emit advanced();
}

double Simulation::value(const Parameter& parameter) const
{
    if (parameter.type == ParameterType::Trigger)
        return m_instance.get(parameter.name.toStdString());
    return m_values.value(parameter.id, parameter.initial);
}

void Simulation::setValue(Id parameter, double value)
{
    m_values.insert(parameter, value);
    m_instance.set(rt::ParameterId{static_cast<std::uint32_t>(indexOfId(m_machine.parameters, parameter))},
                   value);
    emit advanced();
}

void Simulation::jumpTo(Id state)
{
    m_instance.jumpTo(rt::StateId{static_cast<std::uint32_t>(indexOfId(m_machine.states, state))},
                      [this](const rt::Notice& notice) { report(notice); });
    emit advanced();
}

void Simulation::setFlip(bool flip)
{
    m_flip = flip;
    m_instance.setFlip(flip);
    emit advanced();
}

void Simulation::setPlaying(bool playing)
{
    m_playing = playing;
    runClock();
    emit playingChanged(playing);
}

void Simulation::step()
{
    setPlaying(false);
    m_unspent = {};
    catchUp(tickLength());
}

void Simulation::restart()
{
    m_machine.id = {};
    m_instance = {};
    rebuild();
}

void Simulation::runClock()
{
    m_clock.setRunning(m_playing && m_instance && m_editor.workspace() == WorkspaceKind::Simulate);
}

void Simulation::catchUp(rt::Flicks time)
{
    if (!m_instance)
        return;
    for (m_unspent += time; m_unspent >= tickLength(); m_unspent -= tickLength()) {
        ++m_tick;
        run(tickLength());
    }
    emit advanced();
}

void Simulation::run(std::optional<rt::Flicks> step)
{
    const auto sink = [this](const rt::Notice& notice) { report(notice); };
    const auto observer = [this](const rt::RuleVerdict& it) {
        m_verdicts.resize(m_machine.rules.size());
        m_verdicts[it.rule] = it.verdict;
    };
    if (step)
        m_instance.update(*step, sink, observer);
    else
        m_instance.start(sink, observer);
}

void Simulation::report(const rt::Notice& notice)
{
    m_editor.playSoundOf(notice);
    emit noticed(notice);
}

// A rate out of range is an error, and then nothing runs.
rt::Flicks Simulation::tickLength() const
{
    return rt::toFlicks(1 / m_document.project().tickRate);
}

} // namespace cel::ui
