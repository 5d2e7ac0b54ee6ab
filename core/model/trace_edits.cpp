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

} // namespace

void renameInTraces(Machine& machine, QStringView field, const QHash<QString, QString>& names)
{
    for (SavedScenario& scenario : machine.scenarios) {
        for (QString& text : scenario.trace) {
            Diagnostics reportedOnReplay;
            std::optional<Json> line = parseJson(text.toUtf8(), {}, reportedOnReplay);
            if (!line)
                continue;
            for (Json& member : line->items) {
                if (member.key == field)
                    renameIn(member, names);
            }
            text = QString::fromUtf8(writeJson(*line));
        }
    }
}

} // namespace cel
