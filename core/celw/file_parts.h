// What the readers and writers of a project file's parts share.
#pragma once

#include "base/json_fields.h"
#include "base/text.h"
#include "model/clip.h"
#include "model/spelling.h"

#include <QDir>

namespace cel {

/// The object's "name", or nothing.
QString nameOf(const Json& object);

/// Reads each object of a list, which messages call describe(its name).
template <class Read>
auto readNamed(Fields& owner, const char* key, QString (*describe)(const QString&), const Read& read)
{
    QList<std::invoke_result_t<Read, Fields&>> items;
    for (const Json& object : owner.list(key)) {
        Fields fields = owner.inner(object, describe(nameOf(object)));
        const QString name = fields.requiredText("name");
        items.append(read(fields));
        items.last().name = name;
        items.last().unknown = fields.rest();
    }
    return items;
}

template <class Enum, std::size_t Count>
Enum readChoice(Fields& fields, const Json* value, const Spelling<Enum, Count>& spelling, Enum fallback)
{
    const std::optional<Enum> choice = value != nullptr ? spelling.parse(value->text) : fallback;
    if (!choice)
        fields.expected(*value, fill(Tr::tr("one of %1"), spelling.choices()));
    return choice.value_or(fallback);
}

/// Builds an object in a fixed order, leaving out defaults.
class Object {
public:
    Object& set(const QString& key, Json value)
    {
        m_json.add(key, std::move(value));
        return *this;
    }
    Object& setIf(bool wanted, const QString& key, Json value)
    {
        return wanted ? set(key, std::move(value)) : *this;
    }
    template <class Value>
    Object& setUnless(const QString& key, const Value& value, const std::type_identity_t<Value>& fallback)
    {
        return value != fallback ? set(key, value) : *this;
    }
    Object& setUnlessEmpty(const QString& key, Json value)
    {
        m_json.addUnlessEmpty(key, std::move(value));
        return *this;
    }
    template <class Item, class Convert>
    Object& setLines(const QString& key, const QList<Item>& items, const Convert& convert)
    {
        return setUnlessEmpty(key, Json::listOf(items, convert).inLines());
    }

    Json finish(const UnknownFields& unknown);
    /// An object with one member can be written as that member alone.
    Json finishOrShorten(const UnknownFields& unknown);

private:
    Json m_json = Json::object();
};

/// Absolute, or empty. `folder` holds the project file.
QString readPath(Fields& fields, const Json* value, const QString& folder);
QString storedPath(const QDir& folder, const QString& path);

/// A number or text, or none if `value` is null.
Cue::Value readValue(Fields& fields, const Json* value);
/// Null if there is none.
Json valueJson(const Cue::Value& value);

/// The owner's "events".
QList<Cue> readCues(Fields& owner);
Json cueJson(const Cue& cue);

} // namespace cel
