#include "compile/compiler.h"

#include "compile/condition.h"
#include "model/condition_tokens.h"
#include "model/edits.h"
#include "model/places.h"
#include "model/timing.h"

#include <cmath>
#include <limits>

namespace cel {
namespace {

std::uint32_t countOf(const auto& items)
{
    return static_cast<std::uint32_t>(items.size());
}

QString unknownState(const QString& name, const QStringList& known)
{
    return name.isEmpty() ? Tr::tr("no state is chosen")
                          : fill(Tr::tr("unknown state \"%1\"%2"), name, suggestion(name, known));
}

/// The states that each name in a rule's `from` stands for.
QHash<QString, QList<std::uint32_t>> coverageOf(const Machine& machine)
{
    QHash<QString, QList<std::uint32_t>> coverage;
    for (std::uint32_t index = 0; index < countOf(machine.states); ++index) {
        const State& state = machine.states[index];
        coverage[anyState].append(index);
        coverage[state.name].append(index);
        if (!state.group.isEmpty())
            coverage[state.group].append(index);
    }
    return coverage;
}

} // namespace

struct Compiler::RuleSet {
    std::vector<celb::Rule> rules;
    std::vector<celb::Instruction> code;
    std::vector<std::vector<celb::Exit>> exitsOfState;

    void cover(const QList<std::uint32_t>& states, std::uint32_t rule)
    {
        for (const std::uint32_t state : states) {
            if (exitsOfState[state].empty() || exitsOfState[state].back().rule != rule)
                exitsOfState[state].push_back({rule});
        }
    }
};

void Compiler::addMachine(const Machine& machine)
{
    const Place place{m_path, places::machine(machine.name), machine.id};
    const qsizetype errorsBefore = m_errorCount;
    checkName(machine.name, m_machineNames, place);
    checkParameters(machine, place);
    const bool hasAllClips = checkStates(machine, place);
    const RuleSet rules = compileRules(machine, place);
    if (hasAllClips && m_errorCount == errorsBefore)
        emitMachine(machine, rules);
}

void Compiler::checkParameters(const Machine& machine, const Place& place)
{
    if (countOf(machine.parameters) > celb::maxParameters)
        error(place, fill(Tr::tr("it has more parameters than the limit of %1"), celb::maxParameters));
    QSet<QString> names;
    for (const Parameter& parameter : machine.parameters) {
        const Place here = place.inside(places::parameter(parameter.name), parameter.id);
        if (checkName(parameter.name, names, here) && !isParameterName(parameter.name))
            m_diagnostics.warn(
                here, Tr::tr("no condition can read it; use letters, digits and _, and begin with a letter"));
        const bool isInt = parameter.initial == std::trunc(parameter.initial) &&
                           std::abs(parameter.initial) <= std::numeric_limits<std::int32_t>::max();
        if (parameter.type == ParameterType::Int && !isInt)
            error(here, fill(Tr::tr("an int cannot be %1"), parameter.initial));
        if (parameter.bufferMs < 0 ||
            parameter.bufferMs * flicksPerMs > static_cast<double>(rt::oneDay.count()))
            error(here, fill(Tr::tr("bufferMs must be from 0 to a day, not %1"), parameter.bufferMs));
    }
}

// Returns false if a state's clip was left out, for a fault that has been reported as the clip's.
bool Compiler::checkStates(const Machine& machine, const Place& place)
{
    if (machine.states.isEmpty())
        error(place, Tr::tr("the machine has no states"));
    if (countOf(machine.states) > celb::maxStates)
        error(place, fill(Tr::tr("it has more states than the limit of %1"), celb::maxStates));
    if (!machine.initial.isEmpty() && findNamed(machine.states, machine.initial) == nullptr)
        error(place.inside("\"initial\""), unknownState(machine.initial, namesOf(machine.states)));

    const QStringList groups = groupsOf(machine);
    bool hasAllClips = true;
    QSet<QString> names;
    for (const State& state : machine.states) {
        const Place here = place.inside(places::state(state.name), state.id);
        checkName(state.name, names, here);
        if (groups.contains(state.name))
            error(here, Tr::tr("a group has the same name"));
        if (state.name == anyState || state.group == anyState)
            error(here, Tr::tr("\"*\" means any state, so it cannot name a state or a group"));
        if (state.speed < 0 || state.speed > rt::maxSpeed)
            error(here, fill(Tr::tr("speed must be from 0 to %1, not %2"), rt::maxSpeed, state.speed));
        if (!m_clipNames.contains(state.clip))
            error(here, fill(Tr::tr("unknown clip \"%1\"%2"), state.clip,
                             suggestion(state.clip, namesOf(m_project.clips))));
        hasAllClips = hasAllClips && m_clipIndices.contains(state.clip);
    }
    return hasAllClips;
}

Compiler::RuleSet Compiler::compileRules(const Machine& machine, const Place& place)
{
    const QStringList states = namesOf(machine.states);
    const auto coverage = coverageOf(machine);
    RuleSet set;
    set.exitsOfState.resize(states.size());
    for (const Rule& rule : machine.rules) {
        const std::uint32_t index = countOf(set.rules);
        const Place here = place.inside(places::rule(index), rule.id);
        if (rule.from.isEmpty())
            error(here.inside("\"from\""), unknownState({}, {}));
        for (const QString& name : rule.from) {
            if (!coverage.contains(name) && name != anyState)
                error(here.inside("\"from\""), unknownState(name, states + groupsOf(machine)));
            set.cover(coverage.value(name), index);
        }
        const qsizetype to = states.indexOf(rule.to);
        if (to < 0)
            error(here.inside("\"to\""), unknownState(rule.to, states));

        const CompiledCondition condition = compileCondition(rule.when, machine.parameters);
        if (!condition.error.isEmpty())
            error(here.inside(fill(Tr::tr("column %1 of \"%2\""), condition.column, rule.when.left(200))),
                  condition.error);
        checkCues(rule.events, here);
        set.code.insert(set.code.end(), condition.code.begin(), condition.code.end());
        set.rules.push_back({static_cast<std::uint32_t>(to), rule.restart ? 1U : 0U, countOf(condition.code),
                             countOf(rule.events)});
    }
    return set;
}

void Compiler::emitMachine(const Machine& machine, const RuleSet& rules)
{
    celb::Tables& tables = m_out.tables();
    const qsizetype initial = std::max<qsizetype>(namesOf(machine.states).indexOf(machine.initial), 0);
    tables.machines.push_back({m_out.string(machine.name), static_cast<std::uint32_t>(initial),
                               countOf(machine.parameters), countOf(machine.states), countOf(machine.rules)});
    for (const Parameter& parameter : machine.parameters) {
        tables.parameters.push_back({parameter.initial, std::llround(parameter.bufferMs * flicksPerMs),
                                     m_out.string(parameter.name),
                                     static_cast<std::uint32_t>(parameter.type)});
    }
    for (qsizetype index = 0; index < machine.states.size(); ++index) {
        const State& state = machine.states[index];
        const std::vector<celb::Exit>& exits = rules.exitsOfState[index];
        tables.states.push_back({m_out.string(state.name), m_clipIndices.value(state.clip),
                                 static_cast<std::int32_t>(std::lround(state.speed * celb::speedUnit)),
                                 countOf(exits)});
        tables.exits.insert(tables.exits.end(), exits.begin(), exits.end());
    }
    tables.rules.insert(tables.rules.end(), rules.rules.begin(), rules.rules.end());
    tables.code.insert(tables.code.end(), rules.code.begin(), rules.code.end());
    for (const Rule& rule : machine.rules) {
        for (const Cue& cue : rule.events)
            m_out.addCue(cue);
    }
}

} // namespace cel
