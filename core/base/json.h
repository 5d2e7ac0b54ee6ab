#pragma once

#include "base/diagnostic.h"
#include "base/unknown_fields.h"

#include <memory>
#include <optional>
#include <vector>

namespace cel {

/// A JSON value that keeps the order of its members and the line that it was read from.
struct Json {
    enum class Type : quint8 { Null, Bool, Number, Text, List, Object, Verbatim };

    Type type = Type::Null;
    bool oneItemALine = false;  ///< How a list or object is written.
    bool holdsComments = false; ///< This value, or one within it, has comments.
    int line = 0;
    double number = 0; ///< 1 or 0 for Bool.
    QString text;      ///< For a Number that was read, its spelling.
    QString key;       ///< Its name in the object that holds it.
    std::vector<Json> items;
    std::shared_ptr<UnknownFields> comments; ///< Its own, or null. Copies of the value share them.

    Json() = default;
    Json(QString value) : type(Type::Text), text(std::move(value)) {}
    Json(const char* value) : Json(QString::fromUtf8(value)) {}
    Json(bool value) : type(Type::Bool), number(value ? 1 : 0) {}
    /// Written with the digits that a float has, so 0.1f is 0.1.
    Json(float value);
    template <class Number>
    requires std::is_arithmetic_v<Number> Json(Number value)
        : type(Type::Number), number(static_cast<double>(value))
    {
    }

    static Json list(std::vector<Json> items = {});
    static Json object();
    /// Text that is already JSON.
    static Json verbatim(QString json);

    template <class Range, class Convert>
    static Json listOf(const Range& range, const Convert& convert)
    {
        Json result = list();
        for (const auto& item : range)
            result.items.push_back(convert(item));
        return result;
    }

    /// This list or object, to be written with an item on each line.
    [[nodiscard]] Json inLines() &&;

    Json& add(QString name, Json value) &;
    /// Leaves out an empty list, object or text that has no comment.
    Json& addUnlessEmpty(QString name, Json value) &;
    /// A chain of these on a temporary moves its tree along, and never copies it.
    Json add(QString name, Json value) && { return std::move(add(std::move(name), std::move(value))); }
    Json addUnlessEmpty(QString name, Json value) &&
    {
        return std::move(addUnlessEmpty(std::move(name), std::move(value)));
    }

    [[nodiscard]] bool is(Type wanted) const { return type == wanted; }
    /// The first member of that name, by linear search, or null.
    [[nodiscard]] const Json* find(QStringView name) const;
};

/// Reads UTF-8, or UTF-16 with a BOM, and allows comments and trailing commas.
std::optional<Json> parseJson(const QByteArray& bytes, const QString& file, Diagnostics& diagnostics);
std::optional<Json> readJsonFile(const QString& path, Diagnostics& diagnostics);

/// UTF-8, with no newline at the end, and no comments.
QByteArray writeJson(const Json& value);
/// The same with its comments. A list or an object whose items have any gets a line for each item.
QByteArray writeCommentedJson(const Json& value);

} // namespace cel
