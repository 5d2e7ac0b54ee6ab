#include "celw/machine_file.h"

#include "base/json_comments.h"
#include "celw/file_parts.h"
#include "celw/playground_file.h"
#include "model/places.h"

namespace cel {
namespace {

using Type = Json::Type;

/// One name, or a list of them.
QStringList readNames(Fields& fields, const Json* value)
{
    if (value == nullptr || !value->is(Type::List))
        return {fields.asText(value)};
    QStringList names;
    for (const Json& item : value->items)
        names.append(fields.asText(&item));
    return names;
}

Json namesJson(const QStringList& names)
{
    return names.size() == 1 ? Json(names.first()) : Json::list({names.begin(), names.end()});
}

Parameter readParameter(Fields& fields)
{
    Parameter parameter;
    parameter.type = readChoice(fields, fields.require("type"), typeSpelling, ParameterType::Float);
    parameter.initial =
        parameter.isNumber() ? fields.number("default", 0) : static_cast<double>(fields.flag("default"));
    parameter.bufferMs = fields.number("bufferMs", 0);
    return parameter;
}

Directions readDirections(Fields fields)
{
    Directions directions{fields.text("x"), fields.text("y")};
    for (const Json& item : fields.list("clips")) {
        if (item.is(Type::Text)) {
            directions.clips.append({.clip = item.text, .unknown = takeComments(item)});
            continue;
        }
        Fields facing = fields.inner(item, "\"clips\"");
        directions.clips.append({facing.requiredText("clip"), facing.flag("flip"), facing.rest()});
    }
    directions.unknown = fields.rest();
    return directions;
}

Variant readVariant(Fields& fields)
{
    Variant variant;
    for (const Json& member : fields.members("clips"))
        variant.clips.insert(member.key, readNames(fields, &member));
    return variant;
}

State readState(Fields& fields)
{
    State state;
    const Json* clip = fields.take("clip");
    state.clip = clip != nullptr ? fields.asText(clip) : fields.text("name");
    state.speed = fields.number("speed", 1);
    state.group = fields.text("group");
    state.speedParameter = fields.text("speedParameter");
    if (const Json* directions = fields.take("directions"))
        state.directions = readDirections(fields.inner(*directions, "\"directions\""));
    state.isFinal = fields.flag("final");
    return state;
}

Rule readRule(Fields fields)
{
    Rule rule;
    rule.from = readNames(fields, fields.require("from"));
    if (const Json* except = fields.take("except"))
        rule.except = readNames(fields, except);
    rule.to = fields.requiredText("to");
    rule.when = fields.text("when");
    rule.restart = fields.flag("restart");
    rule.keepPhase = fields.flag("keepPhase");
    rule.events = readCues(fields);
    rule.unknown = fields.rest();
    return rule;
}

Json parameterJson(const Parameter& parameter)
{
    return Object()
        .set("name", parameter.name)
        .set("type", typeSpelling.of(parameter.type))
        .setIf(parameter.initial != 0, "default", parameter.isNumber() ? Json(parameter.initial) : Json(true))
        .setUnless("bufferMs", parameter.bufferMs, 0)
        .finish(parameter.unknown);
}

Json directionsJson(const Directions& directions)
{
    const auto facingJson = [](const Facing& facing) {
        return Object()
            .set("clip", facing.clip)
            .setUnless("flip", facing.flip, false)
            .finishOrShorten(facing.unknown);
    };
    return Object()
        .setUnlessEmpty("x", directions.x)
        .setUnlessEmpty("y", directions.y)
        .setUnlessEmpty("clips", Json::listOf(directions.clips, facingJson))
        .finish(directions.unknown);
}

Json variantJson(const Variant& variant)
{
    Json clips = Json::object();
    for (auto bound = variant.clips.begin(); bound != variant.clips.end(); ++bound)
        clips.add(bound.key(), namesJson(bound.value()));
    return Object().set("name", variant.name).setUnlessEmpty("clips", clips).finish(variant.unknown);
}

Json stateJson(const State& state)
{
    return Object()
        .set("name", state.name)
        .setUnless("clip", state.clip, state.name)
        .setUnless("speed", state.speed, 1)
        .setUnlessEmpty("speedParameter", state.speedParameter)
        .setUnlessEmpty("directions", directionsJson(state.directions))
        .setUnlessEmpty("group", state.group)
        .setUnless("final", state.isFinal, false)
        .finish(state.unknown);
}

Json ruleJson(const Rule& rule)
{
    return Object()
        .set("from", namesJson(rule.from))
        .setIf(!rule.except.isEmpty(), "except", namesJson(rule.except))
        .set("to", rule.to)
        .setUnlessEmpty("when", rule.when)
        .setUnless("restart", rule.restart, false)
        .setUnless("keepPhase", rule.keepPhase, false)
        .setUnlessEmpty("events", Json::listOf(rule.events, cueJson))
        .finish(rule.unknown);
}

} // namespace

Machine readMachine(Fields& fields)
{
    Machine machine;
    machine.initial = fields.text("initial");
    machine.parameters = readNamed(fields, "parameters", places::parameter, readParameter);
    machine.states = readNamed(fields, "states", places::state, readState);
    for (const Json& item : fields.list("rules"))
        machine.rules.append(readRule(fields.inner(item, places::rule(machine.rules.size()))));
    machine.variants = readNamed(fields, "variants", places::variant, readVariant);
    for (const Json& member : fields.members("layout"))
        machine.layout.insert(member.key, readPosition(fields, &member));
    if (const Json* playground = fields.take("playground"))
        machine.playground = readPlayground(fields.inner(*playground, "\"playground\""));
    machine.scenarios = readScenarios(fields);
    return machine;
}

bool hasExceptions(const Machine& machine)
{
    return std::ranges::any_of(machine.rules, [](const Rule& rule) { return !rule.except.isEmpty(); });
}

Json machineJson(const Machine& machine)
{
    Json layout = Json::object();
    for (auto node = machine.layout.begin(); node != machine.layout.end(); ++node)
        layout.add(node.key(), positionJson(*node));
    return Object()
        .set("name", machine.name)
        .setUnlessEmpty("initial", machine.initial)
        .setLines("parameters", machine.parameters, parameterJson)
        .setLines("states", machine.states, stateJson)
        .setLines("rules", machine.rules, ruleJson)
        .setLines("variants", machine.variants, variantJson)
        .setUnlessEmpty("layout", std::move(layout).inLines())
        .setUnlessEmpty("playground", playgroundJson(machine.playground))
        .setLines("scenarios", machine.scenarios, savedScenarioJson)
        .finish(machine.unknown);
}

} // namespace cel
