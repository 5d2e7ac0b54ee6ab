#include "base/json.h"

#include "base/text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace cel {
namespace {

/// JSON cannot spell the others, and a file that held one would not open again.
double nearestFinite(double number)
{
    constexpr double largest = std::numeric_limits<double>::max();
    return std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
}

void writeText(const QString& text, QByteArray& out)
{
    out += '"';
    const auto isPlain = [](QChar it) { return it >= u' ' && it <= u'~' && it != u'"' && it != u'\\'; };
    const auto rest = std::find_if_not(text.begin(), text.end(), isPlain);
    const qsizetype start = out.size();
    out.resize(start + (rest - text.begin()));
    std::transform(text.begin(), rest, out.begin() + start, [](QChar it) { return it.toLatin1(); });
    for (const char byte : QStringView(rest, text.end()).toUtf8()) {
        if (byte == '"' || byte == '\\')
            out.append('\\').append(byte);
        else if (byte == '\n')
            out += "\\n";
        else if (static_cast<unsigned char>(byte) < 0x20)
            out += "\\u" + QByteArray::number(byte, 16).rightJustified(4, '0');
        else
            out += byte;
    }
    out += '"';
}

void writeValue(const Json& value, qsizetype indent, QByteArray& out);

void writeItems(const Json& value, qsizetype indent, QByteArray& out)
{
    const bool inLines = value.oneItemALine && !value.items.empty();
    const qsizetype innerIndent = inLines ? indent + 2 : indent;
    const bool isObject = value.is(Json::Type::Object);
    out += isObject ? '{' : '[';
    for (const Json& item : value.items) {
        if (&item != value.items.data())
            out += inLines ? "," : ", ";
        if (inLines)
            out.append('\n').append(innerIndent, ' ');
        if (isObject) {
            writeText(item.key, out);
            out += ": ";
        }
        writeValue(item, innerIndent, out);
    }
    if (inLines)
        out.append('\n').append(indent, ' ');
    out += isObject ? '}' : ']';
}

void writeValue(const Json& value, qsizetype indent, QByteArray& out)
{
    switch (value.type) {
    case Json::Type::Null:
        out += "null";
        break;
    case Json::Type::Bool:
        out += value.number != 0 ? "true" : "false";
        break;
    case Json::Type::Number:
    case Json::Type::Verbatim:
        out += (value.text.isEmpty() ? numberText(nearestFinite(value.number)) : value.text).toUtf8();
        break;
    case Json::Type::Text:
        writeText(value.text, out);
        break;
    case Json::Type::List:
    case Json::Type::Object:
        writeItems(value, indent, out);
        break;
    }
}

} // namespace

Json::Json(float value) : type(Type::Number)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    number = QByteArrayView(digits.data(), end).toDouble();
}

Json Json::list(std::vector<Json> items)
{
    Json result;
    result.type = Type::List;
    result.items = std::move(items);
    return result;
}

Json Json::object()
{
    Json result;
    result.type = Type::Object;
    return result;
}

Json Json::verbatim(QString json)
{
    Json result(std::move(json));
    result.type = Type::Verbatim;
    return result;
}

Json Json::inLines() &&
{
    oneItemALine = true;
    return std::move(*this);
}

Json& Json::add(QString name, Json value) &
{
    value.key = std::move(name);
    items.push_back(std::move(value));
    return *this;
}

Json& Json::addUnlessEmpty(QString name, Json value) &
{
    return value.items.empty() && value.text.isEmpty() ? *this : add(std::move(name), std::move(value));
}

const Json* Json::find(QStringView name) const
{
    const auto found =
        std::find_if(items.begin(), items.end(), [name](const Json& item) { return item.key == name; });
    return is(Type::Object) && found != items.end() ? &*found : nullptr;
}

QByteArray writeJson(const Json& value)
{
    QByteArray out;
    writeValue(value, 0, out);
    return out;
}

} // namespace cel
