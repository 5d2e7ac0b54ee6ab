#include "celw/file_parts.h"

#include "base/json_comments.h"

#include <algorithm>

namespace cel {

Json Object::finish(const UnknownFields& unknown)
{
    const std::ptrdiff_t setCount = std::ssize(m_json.items);
    const auto isSet = [&](const QString& key) {
        return std::any_of(m_json.items.begin(), m_json.items.begin() + setCount,
                           [&](const Json& member) { return member.key == key; });
    };
    for (const UnknownField& field : unknown) {
        if (field.kind == UnknownField::Kind::Member && !isSet(field.key))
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

Json valueJson(const Cue::Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    return {};
}

} // namespace cel
