#include "celw/playground_file.h"

#include "celw/file_parts.h"
#include "model/playground_spelling.h"

namespace cel {
namespace {

/// Members that it does not know are kept among the playground's, as one object under the same key.
template <class Enum, std::size_t Count>
QMap<Enum, QString> readTexts(Fields& fields, const char* key, const Spelling<Enum, Count>& spelling,
                              UnknownFields& unknown)
{
    QMap<Enum, QString> texts;
    Json others = Json::object();
    for (const Json& member : fields.members(key)) {
        if (const std::optional<Enum> choice = spelling.parse(member.key))
            texts.insert(*choice, fields.asText(&member));
        else
            others.items.push_back(member);
    }
    if (!others.items.empty()) {
        Fields reporter = fields.inner(others, fill("\"%1\"", key));
        for (const char* word : spelling.words)
            reporter.take(word);
        reporter.rest();
        unknown.append({key, QString::fromUtf8(writeJson(others))});
    }
    return texts;
}

/// Moves back into `members` what readTexts() set aside.
Json withUnknown(Json members, const char* key, UnknownFields& unknown)
{
    const auto found = std::ranges::find(unknown, QString(key), &UnknownField::key);
    if (found == unknown.end())
        return members;
    Diagnostics unheard;
    const Json others = parseJson(found->json.toUtf8(), {}, unheard).value_or(Json());
    members.items.insert(members.items.end(), others.items.begin(), others.items.end());
    unknown.removeAt(found - unknown.begin());
    return members;
}

template <class Enum, class Value, std::size_t Count>
Json membersJson(const QMap<Enum, Value>& values, const Spelling<Enum, Count>& spelling)
{
    Json json = Json::object();
    for (auto value = values.begin(); value != values.end(); ++value)
        json.add(spelling.of(value.key()), *value);
    return json;
}

RecordedInput readInput(Fields fields)
{
    RecordedInput input{fields.asInteger(fields.require("tick"))};
    for (const Json& value : fields.members("set")) {
        input.set.insert(value.key, value.is(Json::Type::Bool)
                                        ? RecordedInput::Value(value.number != 0)
                                        : RecordedInput::Value(fields.asNumber(&value)));
    }
    for (const Json& name : fields.list("fire"))
        input.fire.append(fields.asText(&name));
    if (fields.take("flip") != nullptr)
        input.flip = fields.flag("flip");
    if (const Json* variant = fields.take("variant"))
        input.variant = fields.asText(variant);
    input.jumpTo = fields.text("jumpTo");
    if (const Json* rate = fields.take("rate"))
        input.rate = fields.asNumber(rate);
    input.unknown = fields.rest();
    return input;
}

SavedScenario readSavedScenario(Fields& fields)
{
    SavedScenario scenario;
    scenario.rate = fields.number("rate", scenario.rate);
    scenario.ticks = fields.asInteger(fields.require("ticks"));
    for (const Json& item : fields.list("inputs"))
        scenario.inputs.append(
            readInput(fields.inner(item, fill(Tr::tr("input %1"), scenario.inputs.size() + 1))));
    for (const Json& line : fields.list("trace")) {
        Fields lineFields = fields.inner(line, "\"trace\"");
        lineFields.asInteger(lineFields.require("tick"));
        scenario.trace.append(QString::fromUtf8(writeJson(line)));
    }
    return scenario;
}

} // namespace

QPoint readPosition(Fields& fields, const Json* value)
{
    constexpr double farthest = 1e6;
    const std::vector<double> numbers = fields.asNumbers(value, 2, 2, "[x, y]");
    return QPointF(std::clamp(numbers[0], -farthest, farthest), std::clamp(numbers[1], -farthest, farthest))
        .toPoint();
}

Json positionJson(QPoint position)
{
    return Json::list({position.x(), position.y()});
}

QString describeScenario(const QString& name)
{
    return fill(Tr::tr("scenario \"%1\""), name);
}

Playground readPlayground(Fields fields)
{
    Playground playground;
    if (const Json* stage = fields.take("stage"))
        playground.stage = readChoice(fields, stage, stageSpelling, Playground::Stage::Platformer);
    playground.artFacesLeft = fields.flag("artFacesLeft");
    for (const char* word : quantitySpelling.words) {
        if (const Json* value = fields.take(word))
            playground.physics.insert(*quantitySpelling.parse(word), fields.asNumber(value));
    }
    playground.feeds = readTexts(fields, "feeds", feedSpelling, playground.unknown);
    playground.moveKeys = readTexts(fields, "moveKeys", moveSpelling, playground.unknown);
    for (const Json& member : fields.members("parameterKeys"))
        playground.parameterKeys.insert(member.key, fields.asText(&member));
    for (const Json& item : fields.list("props")) {
        Fields prop = fields.inner(item, "\"props\"");
        playground.props.append(
            {prop.requiredText("clip"), readPosition(prop, prop.take("at")), prop.rest()});
    }
    playground.unknown += fields.rest();
    return playground;
}

Json playgroundJson(const Playground& playground)
{
    Object object;
    if (playground.stage)
        object.set("stage", stageSpelling.of(*playground.stage));
    object.setUnless("artFacesLeft", playground.artFacesLeft, false);
    for (const Json& quantity : membersJson(playground.physics, quantitySpelling).items)
        object.set(quantity.key, quantity);
    Json parameterKeys = Json::object();
    for (auto keys = playground.parameterKeys.begin(); keys != playground.parameterKeys.end(); ++keys)
        parameterKeys.add(keys.key(), *keys);
    const auto propJson = [](const Prop& prop) {
        return Object().set("clip", prop.clip).set("at", positionJson(prop.position)).finish(prop.unknown);
    };
    UnknownFields unknown = playground.unknown;
    object.setUnlessEmpty("feeds",
                          withUnknown(membersJson(playground.feeds, feedSpelling), "feeds", unknown));
    object.setUnlessEmpty("moveKeys",
                          withUnknown(membersJson(playground.moveKeys, moveSpelling), "moveKeys", unknown));
    return object.setUnlessEmpty("parameterKeys", parameterKeys)
        .setLines("props", playground.props, propJson)
        .finish(unknown);
}

QList<SavedScenario> readScenarios(Fields& machine)
{
    return readNamed(machine, "scenarios", describeScenario, readSavedScenario);
}

Json inputJson(const RecordedInput& input)
{
    Json set = Json::object();
    for (auto value = input.set.begin(); value != input.set.end(); ++value)
        set.add(value.key(), std::visit([](auto held) { return Json(held); }, *value));
    return Object()
        .set("tick", input.tick)
        .setIf(input.rate.has_value(), "rate", input.rate.value_or(0))
        .setUnlessEmpty("set", set)
        .setUnlessEmpty("fire", Json::list({input.fire.begin(), input.fire.end()}))
        .setIf(input.flip.has_value(), "flip", input.flip.value_or(false))
        .setIf(input.variant.has_value(), "variant", input.variant.value_or(QString()))
        .setUnlessEmpty("jumpTo", input.jumpTo)
        .finish(input.unknown);
}

Json savedScenarioJson(const SavedScenario& scenario)
{
    return Object()
        .set("name", scenario.name)
        .set("rate", scenario.rate)
        .set("ticks", scenario.ticks)
        .setLines("inputs", scenario.inputs, inputJson)
        .setLines("trace", scenario.trace, Json::verbatim)
        .finish(scenario.unknown);
}

} // namespace cel
