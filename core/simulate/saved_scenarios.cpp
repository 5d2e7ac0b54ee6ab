#include "simulate/saved_scenarios.h"

#include "base/text.h"
#include "model/places.h"
#include "model/trace_edits.h"
#include "simulate/trace.h"

#include <climits>
#include <map>

namespace cel {
namespace {

/// The lines that a trace keeps, by tick.
using Lines = std::map<int, Json>;

/// Numbers go by value and members by name, so a file that another tool has rewritten still matches.
bool isSame(const Json& a, const Json& b)
{
    if (a.type != b.type || a.items.size() != b.items.size())
        return false;
    if (a.is(Json::Type::Object)) {
        return std::ranges::all_of(a.items, [&](const Json& member) {
            const Json* other = b.find(member.key);
            return other != nullptr && isSame(member, *other);
        });
    }
    return a.is(Json::Type::Text) ? a.text == b.text
                                  : a.number == b.number && std::ranges::equal(a.items, b.items, isSame);
}

/// What a later tick's line would be if nothing happened.
Json carriedOn(Json line, int tick)
{
    std::erase_if(line.items,
                  [](const Json& member) { return member.key == u"values" || member.key == u"hits"; });
    for (Json& member : line.items) {
        if (member.key == u"notices") {
            member.items.clear();
        } else if (member.key == u"tick") {
            member.number = tick;
            member.text.clear();
        }
    }
    return line;
}

int tickOf(const Json& line)
{
    const Json* tick = line.find(u"tick");
    return tick != nullptr ? static_cast<int>(std::clamp<double>(tick->number, 0, INT_MAX)) : 0;
}

Json lineAt(const Lines& lines, int tick)
{
    const auto after = lines.upper_bound(tick);
    if (after == lines.begin())
        return Json::object();
    const auto& [kept, line] = *std::prev(after);
    return kept == tick ? line : carriedOn(line, tick);
}

QStringList differingFields(const Json& expected, const Json& actual)
{
    QStringList names;
    for (const Json* line : {&actual, &expected}) {
        for (const Json& member : line->items)
            names.append(member.key);
    }
    names.removeDuplicates();
    names.removeAll("tick");
    const auto spelt = [](const Json* value) {
        return value != nullptr ? QString::fromUtf8(writeJson(*value)) : Tr::tr("none");
    };
    const QString whose = fighterOf(actual) > 0 ? places::opponent(fighterOf(actual) - 1) + ", " : QString();
    QStringList fields;
    for (const QString& name : std::as_const(names)) {
        const Json* before = expected.find(name);
        const Json* now = actual.find(name);
        if (before == nullptr || now == nullptr || !isSame(*before, *now))
            fields.append(fill(Tr::tr("%1: expected %2, got %3"), whose + name, spelt(before), spelt(now)));
    }
    return fields;
}

/// One fighter's part of a trace, as it is played.
struct TraceReader {
    Lines expected;
    Json previous;
};

} // namespace

ScenarioResult replayScenario(const Machine& machine, const SavedScenario& scenario,
                              const rt::Library& library, const QString& projectPath)
{
    ScenarioResult result;
    const Place place = Place{projectPath, places::machine(machine.name), machine.id}.inside(
        places::scenario(scenario.name), scenario.id);
    Diagnostics found;
    const std::optional<Scenario> playable =
        readScenario(scenarioFileJson(machine, scenario), place, library, found);
    // It was not read from text just now, so it has no line to name.
    for (Diagnostic diagnostic : found.list()) {
        diagnostic.place = place;
        result.diagnostics.append(diagnostic);
    }
    if (!playable)
        return result;

    std::map<qsizetype, TraceReader> readers;
    bool goesOn = false;
    for (const QString& text : scenario.trace) {
        if (const std::optional<Json> line = parseJson(text.toUtf8(), projectPath, result.diagnostics)) {
            readers[fighterOf(*line)].expected[tickOf(*line)] = *line;
            goesOn = goesOn || tickOf(*line) > scenario.ticks;
        }
    }
    const auto compare = [&](const Json& line) {
        const int tick = tickOf(line);
        auto& [expected, previous] = readers[fighterOf(line)];
        const bool isNews = !isSame(line, carriedOn(std::exchange(previous, line), tick));
        if (isNews)
            result.trace.append(QString::fromUtf8(writeJson(line)));
        if (result.difference || (!isNews && !expected.contains(tick)))
            return;
        if (const QStringList fields = differingFields(lineAt(expected, tick), line); !fields.isEmpty())
            result.difference = {tick, fields, fighterOf(line)};
    };
    traceScenario(*playable, library, compare, TraceKind::Saved);
    if (!result.difference && goesOn)
        result.difference = {scenario.ticks, {Tr::tr("the saved trace goes on past the last tick")}};
    return result;
}

} // namespace cel
