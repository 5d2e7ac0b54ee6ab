#include "export/writers/shipped_machine.h"

#include "celw/file_parts.h"
#include "celw/value_codecs.h"
#include "model/machine_edits.h"
#include "model/spelling.h"

namespace cel {
namespace {

Json oneOrMany(const QStringList& names)
{
    return names.size() == 1 ? Json(names.first()) : Json::list({names.begin(), names.end()});
}

Json shippedParameter(const Parameter& parameter)
{
    return Object()
        .set("name", parameter.name)
        .set("type", typeSpelling.of(parameter.type))
        .setIf(parameter.initial != 0, "default", parameter.isNumber() ? Json(parameter.initial) : Json(true))
        .setUnless("bufferMs", parameter.bufferMs, 0)
        .finish({});
}

Json shippedDirections(const Directions& directions)
{
    const auto shippedFacing = [](const Facing& facing) {
        return Object().set("clip", facing.clip).setUnless("flip", facing.flip, false).finishOrShorten({});
    };
    return Object()
        .setUnlessEmpty("x", directions.x)
        .setUnlessEmpty("y", directions.y)
        .setUnless("deadBand", directions.deadBand, 0)
        .setUnlessEmpty("clips", Json::listOf(directions.clips, shippedFacing))
        .finish({});
}

Json shippedState(const State& state)
{
    return Object()
        .set("name", state.name)
        .setUnless("clip", state.clip, state.name)
        .setUnless("speed", state.speed, 1)
        .setUnlessEmpty("speedParameter", state.speedParameter)
        .setUnlessEmpty("directions", shippedDirections(state.directions))
        .setUnlessEmpty("group", state.group)
        .setUnless("final", state.isFinal, false)
        .setUnless("exitNotice", state.exitNotice, false)
        .setUnlessEmpty("properties", encode(state.properties))
        .finish({});
}

/// The export has no `except`, so a rule with one lists the states that are left.
QStringList shippedOrigins(const Rule& rule, const Machine& machine)
{
    if (rule.except.isEmpty())
        return rule.from;
    QStringList states;
    for (const QString& name : rule.from)
        states += statesCoveredBy(machine, name);
    states.removeDuplicates();
    for (const QString& name : rule.except) {
        for (const QString& state : statesCoveredBy(machine, name))
            states.removeOne(state);
    }
    return states;
}

Json shippedRules(const Machine& machine)
{
    const auto shippedCue = [](const Cue& cue) {
        const Json value = valueJson(cue.value);
        return value.is(Json::Type::Null) ? Json(cue.name)
                                          : Json::object().add("name", cue.name).add("value", value);
    };
    Json rules = Json::list().inLines();
    for (const Rule& rule : machine.rules) {
        const QStringList from = shippedOrigins(rule, machine);
        if (from.isEmpty())
            continue;
        rules.items.push_back(Object()
                                  .set("from", oneOrMany(from))
                                  .set("to", rule.to)
                                  .setUnlessEmpty("when", rule.when)
                                  .setUnless("restart", rule.restart, false)
                                  .setUnless("keepPhase", rule.keepPhase, false)
                                  .setUnlessEmpty("events", Json::listOf(rule.events, shippedCue))
                                  .finish({}));
    }
    return rules;
}

Json shippedVariant(const Variant& variant)
{
    Json clips = Json::object();
    for (const auto& [state, names] : variant.clips.asKeyValueRange())
        clips.add(state, oneOrMany(names));
    return Json::object().add("name", variant.name).addUnlessEmpty("clips", std::move(clips));
}

} // namespace

Json shippedMachineJson(const Machine& machine)
{
    return Object()
        .set("name", machine.name)
        .setUnlessEmpty("initial", machine.initial)
        .setLines("parameters", machine.parameters, shippedParameter)
        .setLines("states", machine.states, shippedState)
        .setUnlessEmpty("rules", shippedRules(machine))
        .setLines("variants", machine.variants, shippedVariant)
        .finish({});
}

} // namespace cel
