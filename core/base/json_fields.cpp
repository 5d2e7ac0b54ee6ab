#include "base/json_fields.h"

#include "base/json_comments.h"
#include "base/text.h"

#include <cmath>

namespace cel {

Fields::Fields(const Json& object, Place place, Diagnostics& diagnostics)
    : m_object(object), m_place(std::move(place)), m_diagnostics(diagnostics)
{
    if (!object.is(Json::Type::Object))
        expected(object, Tr::tr("an object"));
}

Fields Fields::inner(const Json& object, const QString& what) const
{
    return {object, m_place.inside(what), m_diagnostics};
}

const Json* Fields::take(const char* key)
{
    m_known.push_back(key);
    for (const Json& member : m_object.items) {
        if (member.key == QLatin1String(key))
            return member.is(Json::Type::Null) ? nullptr : &member;
    }
    return nullptr;
}

const Json* Fields::require(const char* key)
{
    const Json* value = take(key);
    if (value == nullptr && m_object.is(Json::Type::Object))
        error(m_object, fill(Tr::tr("\"%1\" is missing"), key));
    return value;
}

bool Fields::flag(const char* key, bool fallback)
{
    const Json* value = take(key);
    if (value != nullptr && !value->is(Json::Type::Bool))
        expected(*value, Tr::tr("true or false"));
    return value != nullptr ? value->number != 0 : fallback;
}

QString Fields::asText(const Json* value)
{
    if (value == nullptr)
        return {};
    if (value->is(Json::Type::Text))
        return value->text;
    expected(*value, Tr::tr("text in quotes"));
    return {};
}

double Fields::asNumber(const Json* value, double fallback)
{
    if (value == nullptr)
        return fallback;
    if (value->is(Json::Type::Number))
        return value->number;
    expected(*value, Tr::tr("a number"));
    return fallback;
}

int Fields::asInteger(const Json* value, int fallback)
{
    const double number = asNumber(value, fallback);
    if (number == std::trunc(number) && std::abs(number) <= 1e9)
        return static_cast<int>(number);
    expected(*value, Tr::tr("a whole number of at most nine digits"));
    return fallback;
}

std::vector<double> Fields::asNumbers(const Json* value, std::size_t fewest, std::size_t most,
                                      const QString& shape)
{
    std::vector<double> numbers(most);
    if (value == nullptr)
        return numbers;
    const std::vector<Json>& items = value->items;
    const auto isNumber = [](const Json& item) { return item.is(Json::Type::Number); };
    if (value->is(Json::Type::List) && items.size() >= fewest && items.size() <= most &&
        std::all_of(items.begin(), items.end(), isNumber))
        std::transform(items.begin(), items.end(), numbers.begin(),
                       [](const Json& item) { return item.number; });
    else
        expected(*value, shape);
    return numbers;
}

std::span<const Json> Fields::itemsOf(const Json* value, Json::Type type)
{
    if (value == nullptr)
        return {};
    if (value->is(type))
        return value->items;
    expected(*value, type == Json::Type::List ? Tr::tr("a list") : Tr::tr("an object"));
    return {};
}

void Fields::error(const Json& at, const QString& cause)
{
    m_diagnostics.error(placeOf(at), cause);
}

void Fields::expected(const Json& value, const QString& what)
{
    constexpr qsizetype longestQuote = 40;
    QString found = QString::fromUtf8(writeJson(value)).simplified();
    if (found.size() > longestQuote)
        found = found.first(longestQuote) + u'…';
    error(value, value.key.isEmpty() ? fill(Tr::tr("expected %1, not %2"), what, found)
                                     : fill(Tr::tr("\"%1\" must be %2, not %3"), value.key, what, found));
}

UnknownFields Fields::rest()
{
    UnknownFields unknown;
    if (!m_object.is(Json::Type::Object))
        return unknown;
    for (const Json& member : m_object.items) {
        const auto isIt = [&](const char* key) { return member.key == QLatin1String(key); };
        if (std::none_of(m_known.begin(), m_known.end(), isIt)) {
            const QStringList known(m_known.begin(), m_known.end());
            m_diagnostics.warn(placeOf(member),
                               fill(Tr::tr("the field \"%1\" is unknown and has no effect%2"), member.key,
                                    suggestion(member.key, known)));
            unknown.append({member.key, QString::fromUtf8(writeJson(member))});
        } else if (m_object.find(member.key) != &member) {
            error(member, fill(Tr::tr("\"%1\" is given twice"), member.key));
        }
    }
    return unknown + takeComments(m_object);
}

Place Fields::placeOf(const Json& value) const
{
    const Place line{m_place.file, fill(Tr::tr("line %1"), value.line)};
    return m_place.within.isEmpty() ? line : line.inside(m_place.within);
}

} // namespace cel
