// What the writers of the project file and of exports share.
#pragma once

#include "base/json.h"
#include "model/clip.h"

namespace cel {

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

    /// Adds the comments, and the unknown members whose keys have not been set.
    Json finish(const UnknownFields& unknown);
    /// An object with one member can be written as that member alone.
    Json finishOrShorten(const UnknownFields& unknown);

private:
    Json m_json = Json::object();
};

/// Null if there is none.
Json valueJson(const Cue::Value& value);

} // namespace cel
