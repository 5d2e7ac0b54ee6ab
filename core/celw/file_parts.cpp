#include "celw/file_parts.h"

#include "base/files.h"
#include "base/json_comments.h"
#include "model/places.h"

namespace cel {

using Type = Json::Type;

QString nameOf(const Json& object)
{
    const Json* name = object.find(u"name");
    return name != nullptr ? name->text : QString();
}

Json Object::finish(const UnknownFields& unknown)
{
    for (const UnknownField& field : unknown) {
        if (field.kind == UnknownField::Kind::Member)
            m_json.add(field.key, Json::verbatim(field.json));
    }
    for (const UnknownField& field : unknown) {
        if (field.kind != UnknownField::Kind::Member)
            putComment(m_json, field);
    }
    return std::move(m_json);
}

Json Object::finishOrShorten(const UnknownFields& unknown)
{
    const auto isBeside = [](const UnknownField& it) {
        return it.path.isEmpty() &&
               (it.kind == UnknownField::Kind::CommentBefore || it.kind == UnknownField::Kind::CommentAfter);
    };
    if (m_json.items.size() != 1 || !std::ranges::all_of(unknown, isBeside))
        return finish(unknown);
    m_json = Json(std::move(m_json.items.front()));
    return finish(unknown);
}

QString readPath(Fields& fields, const Json* value, const QString& folder)
{
    const QString stored = fields.asText(value);
    return stored.isEmpty() ? stored : resolvePath(folder, stored);
}

QString storedPath(const QDir& folder, const QString& path)
{
    return path.isEmpty() ? path : relativePath(folder.path(), path);
}

Cue::Value readValue(Fields& fields, const Json* value)
{
    if (value == nullptr)
        return {};
    if (value->is(Type::Number))
        return value->number;
    if (!value->is(Type::Text))
        fields.expected(*value, Tr::tr("a number or text"));
    return value->text;
}

Json valueJson(const Cue::Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    return {};
}

QList<Cue> readCues(Fields& owner)
{
    QList<Cue> cues;
    for (const Json& item : owner.list("events")) {
        if (item.is(Type::Text)) {
            cues.append({.name = item.text, .unknown = takeComments(item)});
            continue;
        }
        Fields fields = owner.inner(item, places::event(nameOf(item)));
        Cue cue{fields.requiredText("name")};
        cue.value = readValue(fields, fields.take("value"));
        cue.unknown = fields.rest();
        cues.append(cue);
    }
    return cues;
}

Json cueJson(const Cue& cue)
{
    return Object()
        .set("name", cue.name)
        .setIf(cue.value != Cue::Value(), "value", valueJson(cue.value))
        .finishOrShorten(cue.unknown);
}

} // namespace cel
