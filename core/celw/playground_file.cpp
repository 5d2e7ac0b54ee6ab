#include "celw/playground_file.h"

#include "base/text.h"
#include "model/places.h"
#include "model/playground_spelling.h"

namespace cel {
namespace {

constexpr Codec<std::optional<Playground::Stage>> stageCodec{
    [](Fields& fields, const Json& json, std::optional<Playground::Stage>& stage) {
        decodeChoice(fields, json, stageSpelling, stage.emplace());
    },
    [](const std::optional<Playground::Stage>& stage) {
        return stage ? Json(stageSpelling.of(*stage)) : Json();
    }};

/// Each quantity is a member of the playground itself.
FieldRow<Playground> physicsRow()
{
    return {[](Fields& fields, Playground& playground, const QString&) {
                for (const char* word : quantitySpelling.words) {
                    if (const Json* value = fields.take(word))
                        playground.physics.insert(*quantitySpelling.parse(word), fields.asNumber(value));
                }
            },
            [](Object& object, const Playground& playground, const QString&) {
                for (auto entry = playground.physics.begin(); entry != playground.physics.end(); ++entry)
                    object.set(quantitySpelling.of(entry.key()), entry.value());
            }};
}

/// An object of texts, whose keys are the words of `spelling`. Members with other keys are kept among the
/// playground's unknown fields, as one object under `key`.
template <class Enum, std::size_t Count>
FieldRow<Playground> textsRow(const char* key, QMap<Enum, QString> Playground::*texts,
                              const Spelling<Enum, Count>& spelling)
{
    const auto read = [=](Fields& fields, Playground& playground, const QString&) {
        Json others = Json::object();
        for (const Json& member : fields.members(key)) {
            if (const std::optional<Enum> choice = spelling.parse(member.key))
                (playground.*texts).insert(*choice, fields.asText(&member));
            else
                others.items.push_back(member);
        }
        if (others.items.empty())
            return;
        Fields reporter = fields.inner(others, fill("\"%1\"", key));
        for (const char* word : spelling.words)
            reporter.take(word);
        reporter.rest();
        playground.unknown.append({key, QString::fromUtf8(writeJson(others))});
    };
    const auto write = [=](Object& object, const Playground& playground, const QString&) {
        Json json = Json::object();
        for (auto entry = (playground.*texts).begin(); entry != (playground.*texts).end(); ++entry)
            json.add(spelling.of(entry.key()), entry.value());
        const auto kept = std::ranges::find(playground.unknown, QString(key), &UnknownField::key);
        if (kept != playground.unknown.end()) {
            Diagnostics ignored;
            const Json others = parseJson(kept->json.toUtf8(), {}, ignored).value_or(Json());
            json.items.insert(json.items.end(), others.items.begin(), others.items.end());
        }
        object.setUnlessEmpty(key, std::move(json));
    };
    return {read, write};
}

const FieldTable<Prop>& propTable()
{
    static const FieldTable<Prop> table{
        .rows =
            {
                rows::required("clip", &Prop::clip),
                rows::alwaysWritten("at", &Prop::position),
            },
    };
    return table;
}

const FieldTable<Opponent>& opponentTable()
{
    static const FieldTable<Opponent> table{
        .place = places::opponent,
        .rows =
            {
                rows::required("machine", &Opponent::machine),
                rows::value("variant", &Opponent::variant),
                rows::value("skin", &Opponent::skin),
                rows::alwaysWritten("at", &Opponent::position),
                rows::value("repeats", &Opponent::repeats),
                rows::value("everyMs", &Opponent::everyMs),
                rows::value("plays", &Opponent::plays),
            },
    };
    return table;
}

const FieldTable<RecordedInput>& inputTable()
{
    static const FieldTable<RecordedInput> table{
        .place = places::input,
        .rows =
            {
                rows::required("tick", &RecordedInput::tick),
                rows::value("rate", &RecordedInput::rate),
                rows::value("set", &RecordedInput::set),
                rows::value("fire", &RecordedInput::fire),
                rows::value("flip", &RecordedInput::flip),
                rows::value("variant", &RecordedInput::variant),
                rows::value("jumpTo", &RecordedInput::jumpTo),
                rows::value("freezeMs", &RecordedInput::freezeMs),
                rows::value("face", &RecordedInput::face),
                rows::value("at", &RecordedInput::at),
                rows::value("velocity", &RecordedInput::velocity),
                rows::value("skin", &RecordedInput::skin),
                rows::value("skins", &RecordedInput::skins),
                rows::value("part", &RecordedInput::part),
            },
    };
    return table;
}

const FieldTable<RecordedOpponent>& recordedOpponentTable()
{
    static const FieldTable<RecordedOpponent> table{
        .place = places::opponent,
        .rows =
            {
                rows::required("machine", &RecordedOpponent::machine),
                rows::lines("inputs", &RecordedOpponent::inputs, inputTable()),
            },
    };
    return table;
}

/// Objects that each have a "tick", and are kept as their JSON text.
constexpr Codec<QStringList> traceCodec{
    [](Fields& fields, const Json& json, QStringList& trace) {
        for (const Json& line : asItems(fields, json, Json::Type::List)) {
            Fields lineFields = fields.inner(line, "\"trace\"");
            lineFields.asInteger(lineFields.require("tick"));
            trace.append(QString::fromUtf8(writeJson(line)));
        }
    },
    [](const QStringList& trace) { return Json::listOf(trace, Json::verbatim).inLines(); }};

} // namespace

const FieldTable<Playground>& playgroundTable()
{
    static const FieldTable<Playground> table{
        .rows =
            {
                rows::value("stage", &Playground::stage, stageCodec),
                rows::value("artFacesLeft", &Playground::artFacesLeft),
                physicsRow(),
                textsRow("feeds", &Playground::feeds, feedSpelling),
                textsRow("moveKeys", &Playground::moveKeys, moveSpelling),
                rows::value("parameterKeys", &Playground::parameterKeys),
                rows::lines("props", &Playground::props, propTable()),
                rows::lines("opponents", &Playground::opponents, opponentTable()),
            },
    };
    return table;
}

const FieldTable<SavedScenario>& savedScenarioTable()
{
    static const FieldTable<SavedScenario> table{
        .place = places::scenario,
        .rows =
            {
                rows::required("name", &SavedScenario::name),
                rows::value("character", &SavedScenario::character),
                rows::alwaysWritten("rate", &SavedScenario::rate),
                rows::required("ticks", &SavedScenario::ticks),
                rows::value("stage", &SavedScenario::stage, stageCodec),
                rows::lines("inputs", &SavedScenario::inputs, inputTable()),
                rows::lines("opponents", &SavedScenario::opponents, recordedOpponentTable()),
                rows::value("trace", &SavedScenario::trace, traceCodec),
            },
    };
    return table;
}

Json scenarioFileJson(const Machine& machine, const SavedScenario& scenario)
{
    // Its name, its comments and its unknown fields are the project's own.
    SavedScenario played = scenario;
    played.trace.clear();
    played.unknown.clear();
    Json json = savedScenarioTable().write(played, {});
    if (scenario.character.isEmpty())
        json.items.front() = Json::object().add("machine", machine.name).items.front();
    else
        json.items.erase(json.items.begin());
    return std::move(json).inLines();
}

} // namespace cel
