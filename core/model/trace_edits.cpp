#include "model/trace_edits.h"

#include "base/json.h"

namespace cel {
namespace {

void renameIn(Json& value, const QHash<QString, QString>& names)
{
    if (value.is(Json::Type::Text))
        value.text = names.value(value.text, value.text);
    for (Json& item : value.items)
        renameIn(item, names);
}

/// With no `fighter`, in every line.
void renameInTrace(QStringList& trace, QStringView field, const QHash<QString, QString>& names,
                   std::optional<qsizetype> fighter = {})
{
    for (QString& text : trace) {
        Diagnostics reportedOnReplay;
        std::optional<Json> line = parseJson(text.toUtf8(), {}, reportedOnReplay);
        if (!line || (fighter && fighterOf(*line) != fighter))
            continue;
        for (Json& member : line->items) {
            if (member.key == field)
                renameIn(member, names);
        }
        text = QString::fromUtf8(writeJson(*line));
    }
}

} // namespace

qsizetype fighterOf(const Json& line)
{
    const Json* opponent = line.find(u"opponent");
    return opponent != nullptr ? qRound(std::clamp(opponent->number, 0.0, 1e9)) : 0;
}

void renameInTraces(Machine& machine, QStringView field, const QHash<QString, QString>& names)
{
    for (SavedScenario& scenario : machine.scenarios)
        renameInTrace(scenario.trace, field, names);
}

void renameStatesInTrace(SavedScenario& scenario, qsizetype fighter, const QHash<QString, QString>& names)
{
    QHash<QString, QString> notices;
    for (auto name = names.begin(); name != names.end(); ++name) {
        notices.insert("enter:" + name.key(), "enter:" + *name);
        notices.insert("exit:" + name.key(), "exit:" + *name);
    }
    renameInTrace(scenario.trace, u"state", names, fighter);
    renameInTrace(scenario.trace, u"notices", notices, fighter);
}

} // namespace cel
