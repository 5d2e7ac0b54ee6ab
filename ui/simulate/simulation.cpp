#include "simulate/simulation.h"

#include "base/text.h"
#include "compile/compile.h"
#include "simulate/recording.h"

#include <cmath>

namespace cel::ui {
namespace {

/// What the runtime gets of a machine.
Machine logicOf(Machine machine)
{
    machine.layout.clear();
    machine.playground = {};
    machine.scenarios.clear();
    return machine;
}

template <class Item>
void toggle(QSet<Item>& items, const Item& item)
{
    if (!items.remove(item))
        items.insert(item);
}

} // namespace

Simulation::Simulation(Editor& editor, QObject* parent)
    : QObject(parent), m_editor(editor), m_document(editor.document)
{
    connect(&m_clock, &FrameClock::elapsed, this, &Simulation::catchUp);
    connect(&editor, &Editor::workspaceChanged, this, &Simulation::followDocument);
    constexpr Topics ofClips = Topic::Art | Topic::Clips | Topic::TickRate | Topic::Events | Topic::Marks;
    editor.follow(this, ofClips, [this] { m_clipsAreStale = true; });
    editor.follow(this, ofClips | Topic::SelectedMachine, [this] { followDocument(); });
}

void Simulation::followDocument()
{
    const Machine selected = m_document.machine() != nullptr ? *m_document.machine() : Machine{.id = {}};
    if (m_editor.workspace() == WorkspaceKind::Simulate && (m_clipsAreStale || selected != m_machine)) {
        const Machine before = std::exchange(m_machine, selected);
        const bool needsCompiling =
            std::exchange(m_clipsAreStale, false) || logicOf(before) != logicOf(selected);
        if (before.id != selected.id) {
            m_shown = {};
            m_history = History();
            m_breakEvents.clear();
        }
        if (needsCompiling)
            rebuild(selected);
        m_controller.setMachine(selected, m_figure.height());
        if (m_history.isEmpty())
            restart();
        else
            show();
        if (needsCompiling)
            emit rebuilt();
    }
    runClock();
}

void Simulation::rebuild(const Machine& machine)
{
    m_errors = {};
    m_shown = {};
    const rt::Library library =
        compileMachinePreview(m_document.project(), m_document.art(), machine, m_errors);
    if (m_errors.hasErrors() || library.machines().empty())
        return;
    m_history.setMachine(machine, library);
    m_shown = rt::Machine(m_history.library(), rt::MachineId{0});
    const auto [x, y, w, h] = m_shown.pose().destination(0, 0);
    m_figure = h > 0 ? QRectF(x, y, w, h) : QRectF(-8, -32, 16, 32);
}

void Simulation::show()
{
    m_explanation = {};
    if (m_shown) {
        m_shown = m_history.preview(m_controller.pending());
        m_explanation = Explanation::of(m_history, tick());
    }
    chooseVisit(-1);
}

void Simulation::chooseVisit(qsizetype visit)
{
    m_visit = visit;
    m_rulings = visit >= 0 ? m_explanation.visits.value(visit).rulings : m_explanation.summary();
    emit advanced();
}

void Simulation::pressKey(Qt::Key key)
{
    m_controller.pressKey(key);
    emit advanced();
}

void Simulation::releaseKey(Qt::Key key)
{
    m_controller.releaseKey(key);
    emit advanced();
}

void Simulation::releaseKeys()
{
    m_controller.releaseKeys();
    emit advanced();
}

double Simulation::value(const Parameter& parameter) const
{
    return m_shown ? m_shown.get(parameter.name.toStdString()) : parameter.initial;
}

void Simulation::setValue(Id parameter, double value)
{
    m_controller.setValue(parameter, value);
    show();
}

void Simulation::jumpTo(Id state)
{
    if (!m_shown)
        return;
    m_controller.jumpTo(state);
    runTick();
    show();
}

void Simulation::setFlip(bool flip)
{
    m_controller.setFlip(flip);
    show();
}

void Simulation::setVariant(Id variant)
{
    m_controller.setVariant(variant);
    show();
}

void Simulation::setPlaying(bool playing)
{
    m_unspent = {};
    if (std::exchange(m_playing, playing) == playing)
        return;
    runClock();
    emit playingChanged(playing);
    emit advanced();
}

void Simulation::carryOn()
{
    m_controller.markNewInput();
    setPlaying(true);
}

void Simulation::step()
{
    setPlaying(false);
    if (m_shown)
        runTick();
    show();
}

void Simulation::seek(qint64 tick)
{
    setPlaying(false);
    m_history.seek(tick);
    m_controller.continueFrom(m_history);
    show();
}

void Simulation::restart()
{
    m_history.clear();
    m_controller.releaseParameters();
    m_unspent = {};
    if (m_shown) {
        const TickInput input = m_controller.nextInput(m_history, nextRate());
        for (const rt::Notice& notice : m_history.advance(input).notices)
            m_editor.playSoundOf(notice);
    }
    m_controller.continueFrom(m_history);
    show();
}

void Simulation::showScenario(const SavedScenario& scenario, qint64 tick)
{
    if (!m_shown)
        return;
    replayInto(m_history, scenario, physics());
    m_controller.releaseParameters();
    seek(tick);
}

bool Simulation::hasBreakpoints() const
{
    return !m_breakEvents.isEmpty() ||
           std::ranges::any_of(m_machine.states, [this](const State& it) { return breaksOnState(it.id); });
}

void Simulation::toggleBreakOnState(Id state)
{
    toggle(m_breakStates, state);
    emit breakpointsChanged();
}

void Simulation::toggleBreakOnEvent(const QString& event)
{
    toggle(m_breakEvents, event);
    emit breakpointsChanged();
}

void Simulation::runClock()
{
    m_clock.setRunning(m_playing && m_shown && m_editor.workspace() == WorkspaceKind::Simulate);
}

void Simulation::catchUp(rt::Flicks time)
{
    const qint64 before = tick();
    m_unspent += rt::toFlicks(rt::toSeconds(time) * pacing.speed);
    while (m_playing && m_unspent >= rt::toFlicks(1 / nextRate())) {
        m_unspent -= rt::toFlicks(1 / nextRate());
        runTick();
    }
    if (tick() != before)
        show();
}

double Simulation::nextRate() const
{
    constexpr std::array hitchRates{4.0, 10.0, 5.0, 8.0};
    if (!m_history.isEmpty() && isRetracing())
        return m_history.at(tick() + 1).input.rate;
    const double rate = std::clamp(pacing.rate > 0 ? pacing.rate : m_document.project().tickRate, 0.01,
                                   Project::fastestTickRate);
    const qint64 period = std::llround(rate) + 7;
    return pacing.hitches && (tick() + 1) % period == 0 ? hitchRates.at(tick() / period % hitchRates.size())
                                                        : rate;
}

void Simulation::runTick()
{
    if (isRetracing())
        m_history.seek(tick() + 1);
    else
        m_history.advance(m_controller.nextInput(m_history, nextRate()));
    m_controller.continueFrom(m_history);
    for (const rt::Notice& notice : m_history.now().notices)
        report(notice);
}

void Simulation::report(const rt::Notice& notice)
{
    m_editor.playSoundOf(notice);
    const bool isState = notice.kind == rt::Notice::Kind::Enter &&
                         breaksOnState(m_history.machine().states[notice.state.index].id);
    const bool isEvent = notice.kind == rt::Notice::Kind::Event && breaksOnEvent(toQString(notice.name));
    if (m_playing && (isState || isEvent)) {
        setPlaying(false);
        emit m_editor.told(fill(isState ? tr("Paused at tick %1, on entering “%2”.")
                                        : tr("Paused at tick %1, on the event “%2”."),
                                tick(), toQString(notice.name)));
    }
}

} // namespace cel::ui
