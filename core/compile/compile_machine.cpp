#include "compile/compiler.h"

#include "compile/condition.h"
#include "model/condition_tokens.h"
#include "model/edits.h"
#include "model/machine_edits.h"
#include "model/places.h"
#include "model/timing.h"
#include "model/windows.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace cel {
namespace {

std::uint32_t countOf(const auto& items)
{
    return static_cast<std::uint32_t>(items.size());
}

std::uint32_t parameterIndex(const Machine& machine, const QString& name)
{
    const Parameter* parameter = findNamed(machine.parameters, name);
    return parameter != nullptr ? static_cast<std::uint32_t>(parameter - machine.parameters.data())
                                : celb::none;
}

/// From their places in `windows` to those in the file, which holds only the windows that it uses.
void renumberWindows(CompiledCondition& condition, const QStringList& windows, CompiledProject& file)
{
    for (celb::Instruction& instruction : condition.code) {
        if (instruction.op == celb::Op::During)
            instruction.parameter = file.window(windows[instruction.parameter]);
    }
}

} // namespace

QHash<QString, qsizetype> stateIndicesOf(const Machine& machine)
{
    QHash<QString, qsizetype> indices;
    for (qsizetype index = machine.states.size() - 1; index >= 0; --index)
        indices.insert(machine.states[index].name, index);
    return indices;
}

Coverage coverageOf(const Machine& machine)
{
    Coverage coverage;
    for (std::uint32_t index = 0; index < countOf(machine.states); ++index) {
        const State& state = machine.states[index];
        coverage[anyState].append(index);
        coverage[state.name].append(index);
        if (!state.group.isEmpty())
            coverage[state.group].append(index);
    }
    return coverage;
}

QList<std::uint32_t> statesOf(const Rule& rule, const Coverage& coverage)
{
    const auto statesIn = [&](QStringList names) {
        names.removeDuplicates();
        QList<std::uint32_t> states;
        for (const QString& name : std::as_const(names))
            states += coverage.value(name);
        if (names.size() > 1)
            std::ranges::sort(states);
        states.erase(std::unique(states.begin(), states.end()), states.end());
        return states;
    };
    QList<std::uint32_t> states;
    std::ranges::set_difference(statesIn(rule.from), statesIn(rule.except), std::back_inserter(states));
    return states;
}

struct Compiler::RuleSet {
    std::vector<celb::Rule> rules;
    std::vector<celb::Instruction> code;
    std::vector<std::vector<celb::Exit>> exitsOfState;
};

void Compiler::addMachine(const Machine& machine)
{
    const Place place{m_path, places::machine(machine.name), machine.id};
    const qsizetype errorsBefore = m_errorCount;
    checkName(machine.name, m_machineNames, place);
    checkParameters(machine, place);
    checkStates(machine, place);
    checkVariants(machine, place);
    // A clip may have been left out for a fault that has been reported as its own.
    const bool hasAllClips = std::ranges::all_of(
        clipsOf(machine), [this](const QString& clip) { return m_clipIndices.contains(clip); });
    const RuleSet rules = compileRules(machine, place);
    if (hasAllClips && m_errorCount == errorsBefore)
        emitMachine(machine, rules);
}

QString Compiler::unknownState(const QString& name, const Machine& machine, bool orGroup) const
{
    if (name.isEmpty())
        return Tr::tr("no state is chosen");
    QStringList known;
    if (suggests())
        known = namesOf(machine.states) + (orGroup ? groupsOf(machine) : QStringList());
    return fill(Tr::tr("unknown state \"%1\"%2"), name, suggestion(name, known));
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
            parameter.bufferMs * flicksPerMs > static_cast<double>(rt::maxDuration.count()))
            error(here, fill(Tr::tr("bufferMs must be from 0 to a day, not %1"), parameter.bufferMs));
    }
}

void Compiler::checkStates(const Machine& machine, const Place& place)
{
    if (machine.states.isEmpty())
        error(place, Tr::tr("the machine has no states"));
    if (countOf(machine.states) > celb::maxStates)
        error(place, fill(Tr::tr("it has more states than the limit of %1"), celb::maxStates));
    if (!machine.initial.isEmpty() && findNamed(machine.states, machine.initial) == nullptr)
        error(place.inside("\"initial\""), unknownState(machine.initial, machine));

    QSet<QString> groups;
    for (const QString& group : groupsOf(machine))
        groups.insert(group);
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
        if (!state.speedParameter.isEmpty())
            checkNumberParameter(machine, state.speedParameter, here.inside("\"speedParameter\""));
        if (state.directions.clips.isEmpty())
            checkClipName(state.clip, here);
        checkProperties(state.properties, here);
        checkDirections(machine, state.directions, here.inside("\"directions\""));
    }
}

void Compiler::checkDirections(const Machine& machine, const Directions& directions, const Place& place)
{
    const qsizetype count = directions.clips.size();
    if (count == 0 && directions.x.isEmpty() && directions.y.isEmpty())
        return;
    if (count != 2 && count != 4 && count != 8)
        error(place, fill(Tr::tr("there must be 2, 4 or 8 clips, clockwise from right, not %1"), count));
    // At half a sector, a key that points straight at the next direction would no longer turn to it.
    else if (const double widest = 180.0 / static_cast<double>(count);
             directions.deadBand < 0 || directions.deadBand >= widest)
        error(place, fill(Tr::tr("deadBand must be from 0 to under %1 degrees, not %2"), widest,
                          directions.deadBand));
    checkNumberParameter(machine, directions.x, place.inside("\"x\""));
    if (count > 2 || !directions.y.isEmpty())
        checkNumberParameter(machine, directions.y, place.inside("\"y\""));
    for (qsizetype index = 0; index < count; ++index)
        checkClipName(directions.clips[index].clip, place.inside(fill(Tr::tr("clip %1"), index + 1)));
}

void Compiler::checkVariants(const Machine& machine, const Place& place)
{
    if (countOf(machine.variants) > celb::maxVariants)
        error(place, fill(Tr::tr("it has more variants than the limit of %1"), celb::maxVariants));
    const auto states = stateIndicesOf(machine);
    QSet<QString> names;
    for (const Variant& variant : machine.variants) {
        const Place here = place.inside(places::variant(variant.name), variant.id);
        checkName(variant.name, names, here);
        for (auto bound = variant.clips.begin(); bound != variant.clips.end(); ++bound) {
            if (!states.contains(bound.key())) {
                error(here, unknownState(bound.key(), machine));
                continue;
            }
            const State& state = machine.states[states.value(bound.key())];
            const Place within = here.inside(places::state(state.name));
            const qsizetype directions = clipsOf(state).size();
            if (bound->size() != 1 && directions == 1)
                error(within,
                      fill(Tr::tr("the state has no directions, so give one clip, not %1"), bound->size()));
            else if (bound->size() != 1 && bound->size() != directions)
                error(within,
                      fill(Tr::tr("give one clip, or one for each of the state's %1 directions, not %2"),
                           directions, bound->size()));
            for (const QString& clip : *bound)
                checkClipName(clip, within);
        }
    }
}

void Compiler::checkClipName(const QString& name, const Place& place)
{
    if (name.isEmpty())
        error(place, Tr::tr("no clip is chosen"));
    else if (!m_clipNames.contains(name))
        error(place, fill(Tr::tr("unknown clip \"%1\"%2"), name,
                          suggests() ? suggestion(name, namesOf(m_project.clips)) : QString()));
}

void Compiler::checkNumberParameter(const Machine& machine, const QString& name, const Place& place)
{
    const Parameter* parameter = findNamed(machine.parameters, name);
    if (name.isEmpty())
        error(place, Tr::tr("no parameter is chosen"));
    else if (parameter == nullptr)
        error(place, fill(Tr::tr("unknown parameter \"%1\"%2"), name,
                          suggestion(name, namesOf(machine.parameters))));
    else if (!parameter->isNumber())
        error(place, fill(Tr::tr("\"%1\" is true or false, but an int or a float belongs here"), name));
}

Compiler::RuleSet Compiler::compileRules(const Machine& machine, const Place& place)
{
    const auto states = stateIndicesOf(machine);
    const auto coverage = coverageOf(machine);
    const QStringList windows = windowsReadBy(machine).isEmpty() ? QStringList() : windowsOf(m_project);
    RuleSet set;
    set.exitsOfState.resize(machine.states.size());
    for (const Rule& rule : machine.rules) {
        const std::uint32_t index = countOf(set.rules);
        const Place here = place.inside(places::rule(index), rule.id);
        if (rule.from.isEmpty())
            error(here.inside("\"from\""), unknownState({}, machine));
        for (const QString& name : rule.from) {
            if (!coverage.contains(name) && name != anyState)
                error(here.inside("\"from\""), unknownState(name, machine, true));
        }
        for (const QString& name : rule.except) {
            if (name == anyState)
                error(here.inside("\"except\""), Tr::tr("\"*\" would leave no state; name states or groups"));
            else if (!coverage.contains(name))
                error(here.inside("\"except\""), unknownState(name, machine, true));
        }
        for (const std::uint32_t state : statesOf(rule, coverage))
            set.exitsOfState[state].push_back({index});
        const qsizetype to = states.value(rule.to, -1);
        if (to < 0)
            error(here.inside("\"to\""), unknownState(rule.to, machine));

        CompiledCondition condition = compileCondition(rule.when, machine.parameters, windows);
        renumberWindows(condition, windows, m_out);
        if (!condition.error.isEmpty())
            error(here.inside(fill(Tr::tr("column %1 of \"%2\""), condition.column, rule.when.left(200))),
                  condition.error);
        checkCues(rule.events, here);
        set.code.insert(set.code.end(), condition.code.begin(), condition.code.end());
        set.rules.push_back({static_cast<std::uint32_t>(to), static_cast<std::uint32_t>(rule.restart),
                             countOf(condition.code), countOf(rule.events),
                             static_cast<std::uint32_t>(rule.keepPhase)});
    }
    return set;
}

void Compiler::emitMachine(const Machine& machine, const RuleSet& rules)
{
    celb::Tables& tables = m_out.tables();
    const qsizetype initial = std::max<qsizetype>(namesOf(machine.states).indexOf(machine.initial), 0);
    m_machineIndices.insert(machine.name, countOf(tables.machines));
    tables.machines.push_back({m_out.string(machine.name), static_cast<std::uint32_t>(initial),
                               countOf(machine.parameters), countOf(machine.states), countOf(machine.rules),
                               countOf(machine.variants)});
    for (const Parameter& parameter : machine.parameters) {
        tables.parameters.push_back({parameter.initial, std::llround(parameter.bufferMs * flicksPerMs),
                                     m_out.string(parameter.name),
                                     static_cast<std::uint32_t>(parameter.type)});
    }
    for (qsizetype index = 0; index < machine.states.size(); ++index) {
        const std::vector<celb::Exit>& exits = rules.exitsOfState[index];
        emitState(machine, machine.states[index], countOf(exits));
        tables.exits.insert(tables.exits.end(), exits.begin(), exits.end());
    }
    tables.rules.insert(tables.rules.end(), rules.rules.begin(), rules.rules.end());
    tables.code.insert(tables.code.end(), rules.code.begin(), rules.code.end());
    for (const Rule& rule : machine.rules) {
        if (rule.keepPhase)
            m_out.require(celb::keepPhaseFeature);
        for (const Cue& cue : rule.events)
            m_out.addCue(cue);
    }
    for (const Variant& variant : machine.variants)
        emitVariant(machine, variant);
}

void Compiler::emitState(const Machine& machine, const State& state, std::uint32_t exitCount)
{
    celb::State record{m_out.string(state.name), m_clipIndices.value(clipsOf(state).constFirst()),
                       static_cast<std::int32_t>(std::lround(state.speed * celb::speedUnit)), exitCount};
    celb::StateExtra extra{.group = state.group.isEmpty() ? celb::none : m_out.string(state.group),
                           .traitCount = countOf(state.properties),
                           .reportsExit = state.exitNotice ? 1U : 0U};
    for (const Property& property : state.properties)
        m_out.addTrait(property);
    if (state.exitNotice)
        m_out.require(celb::exitNoticeFeature);
    if (!state.speedParameter.isEmpty()) {
        m_out.require(celb::speedParameterFeature);
        record.speedFactor = state.speed;
        record.speedParameter = parameterIndex(machine, state.speedParameter);
    }
    if (const Directions& directions = state.directions; !directions.clips.isEmpty()) {
        m_out.require(celb::directionsFeature);
        record.xParameter = parameterIndex(machine, directions.x);
        record.yParameter = parameterIndex(machine, directions.y);
        record.facingCount = countOf(directions.clips);
        for (const Facing& facing : directions.clips)
            m_out.tables().facings.push_back({m_clipIndices.value(facing.clip), facing.flip ? 1U : 0U});
        if (directions.deadBand > 0) {
            m_out.require(celb::deadBandFeature);
            extra.holdCosine =
                std::cos(std::numbers::pi * (1.0 / record.facingCount + directions.deadBand / 180));
        }
    }
    putExtra(m_out.tables().stateExtras, m_out.tables().states.size(), extra);
    m_out.tables().states.push_back(record);
}

void Compiler::emitVariant(const Machine& machine, const Variant& variant)
{
    m_out.tables().variants.push_back({m_out.string(variant.name)});
    for (const State& state : machine.states) {
        const QStringList own = clipsOf(state);
        const QStringList bound = variant.clips.value(state.name, own);
        for (qsizetype direction = 0; direction < own.size(); ++direction)
            m_out.tables().bindings.push_back({m_clipIndices.value(bound[direction % bound.size()])});
    }
}

} // namespace cel
