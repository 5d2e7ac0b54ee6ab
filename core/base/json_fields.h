#pragma once

#include "base/json.h"
#include "base/unknown_fields.h"

#include <span>

namespace cel {

/// Reads the members of one JSON object by type. A wrong type is reported with its line and place, and
/// reading goes on with the fallback, so that one run shows every fault.
class Fields {
public:
    Fields(const Json& object, Place place, Diagnostics& diagnostics);

    /// Fields of an object within this one, which messages call `what`.
    [[nodiscard]] Fields inner(const Json& object, const QString& what) const;

    [[nodiscard]] const Json& object() const { return m_object; }

    /// The member, or null if it is absent or `null`.
    const Json* take(const char* key);
    /// The same, reporting an absent one.
    const Json* require(const char* key);

    QString text(const char* key) { return asText(take(key)); }
    QString requiredText(const char* key) { return asText(require(key)); }
    double number(const char* key, double fallback) { return asNumber(take(key), fallback); }
    int integer(const char* key, int fallback) { return asInteger(take(key), fallback); }
    bool flag(const char* key, bool fallback = false);
    std::span<const Json> list(const char* key) { return itemsOf(take(key), Json::Type::List); }
    std::span<const Json> members(const char* key) { return itemsOf(take(key), Json::Type::Object); }

    // These take null for an absent value.
    QString asText(const Json* value);
    double asNumber(const Json* value, double fallback = 0);
    int asInteger(const Json* value, int fallback = 0);
    /// A list of `fewest` to `most` numbers, padded with zeros to `most`. An error shows `shape` as the form
    /// wanted.
    std::vector<double> asNumbers(const Json* value, std::size_t fewest, std::size_t most,
                                  const QString& shape);

    void error(const Json& at, const QString& cause);
    /// Reports that the value should have been `what`.
    void expected(const Json& value, const QString& what);

    /// The members that were not taken, each with a warning, since it may be a typo, and then the comments
    /// that no object within this one has taken.
    UnknownFields rest();

private:
    std::span<const Json> itemsOf(const Json* value, Json::Type type);
    [[nodiscard]] Place placeOf(const Json& value) const;

    const Json& m_object;
    Place m_place;
    Diagnostics& m_diagnostics;
    std::vector<const char*> m_known;
};

} // namespace cel
