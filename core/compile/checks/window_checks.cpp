#include "compile/checks/window_checks.h"

#include "model/places.h"
#include "model/windows.h"

namespace cel {
namespace {

struct WindowUse {
    std::uint32_t window = 0;
    bool isGuard = false; ///< As in `!during(invincible)`: the rule does not wait for it to open.
};

std::vector<WindowUse> windowUsesIn(ConditionSolver::Program code)
{
    std::vector<WindowUse> uses;
    std::vector<std::size_t> starts; // For each value on the stack, the index of its first use.
    for (const celb::Instruction& instruction : code) {
        const std::uint32_t operands = celb::operandCount(instruction.op);
        if (operands == 0)
            starts.push_back(uses.size());
        else if (operands == 2)
            starts.pop_back();
        const bool isComparison = instruction.op == celb::Op::Equal || instruction.op == celb::Op::NotEqual;
        for (WindowUse& use : std::span(uses).subspan(starts.back()))
            use.isGuard = isComparison || use.isGuard != (instruction.op == celb::Op::Not);
        if (instruction.op == celb::Op::During)
            uses.push_back({instruction.parameter});
    }
    return uses;
}

QString describePlaying(const State& state, const PlayedClip& clip)
{
    const QString variant = clip.variant.isEmpty() ? QString() : places::variant(clip.variant) + ", ";
    return places::state(state.name) + " (" + variant + places::clip(clip.name) + u')';
}

} // namespace

WindowChecker::WindowChecker(const Machine& machine, const ClipsByName& clips, QStringList windows)
    : m_machine(machine), m_windows(std::move(windows)), m_openers(machine.states.size())
{
    for (qsizetype state = 0; state < machine.states.size() && !m_windows.isEmpty(); ++state) {
        for (const PlayedClip& played : clipsPlayedIn(machine, machine.states[state])) {
            if (const Clip* clip = clips.value(played.name))
                m_openers[state].append({played, windowsOf(*clip)});
        }
    }
}

QStringList WindowChecker::faultsOf(const Rule& rule, const RuleTable::Entry& entry) const
{
    QStringList read;
    QStringList awaited;
    for (const WindowUse& use : windowUsesIn(entry.condition.code)) {
        read.append(m_windows[use.window]);
        if (!use.isGuard)
            awaited.append(m_windows[use.window]);
    }
    read.removeDuplicates();

    QStringList faults;
    for (const QString& window : std::as_const(read)) {
        QStringList lacks;
        for (const qsizetype state : entry.states) {
            const bool isNamed = rule.from.contains(m_machine.states[state].name);
            lacks += lacksIn(state, window, isNamed ? awaited : QStringList());
        }
        const auto opensIt = [&](qsizetype state) { return mayOpen(state, window); };
        if (!lacks.isEmpty())
            faults.append(fill(Tr::tr("the window \"%1\" never opens in %2"), window, firstFew(lacks)));
        else if (!entry.states.isEmpty() && std::ranges::none_of(entry.states, opensIt))
            faults.append(fill(Tr::tr("the window \"%1\" never opens in the states that it covers"), window));
    }
    return faults;
}

QStringList WindowChecker::lacksIn(qsizetype state, const QString& window, const QStringList& awaited) const
{
    // What one of the state's own clips opens, its other directions and its variants should open too.
    const bool isUsual = std::ranges::any_of(m_openers[state], [&](const Opener& it) {
        return it.clip.variant.isEmpty() && it.windows.contains(window);
    });
    QStringList lacks;
    for (const Opener& opener : m_openers[state]) {
        const auto opens = [&](const QString& name) { return opener.windows.contains(name); };
        const bool isNeeded = awaited.contains(window) && std::ranges::none_of(awaited, opens);
        if (isNeeded || (isUsual && !opens(window)))
            lacks.append(describePlaying(m_machine.states[state], opener.clip));
    }
    return lacks;
}

bool WindowChecker::mayOpen(qsizetype state, const QString& window) const
{
    return m_openers[state].isEmpty() || std::ranges::any_of(m_openers[state], [&](const Opener& it) {
               return it.windows.contains(window);
           });
}

} // namespace cel
