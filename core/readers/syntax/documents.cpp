#include "readers/syntax/documents.h"

#include "base/files.h"
#include "base/folders.h"

#include <cmath>

namespace cel {
namespace {

constexpr double largestNumber = 1e9;

std::optional<double> spelledNumber(QStringView text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return std::nullopt;
    return std::clamp(number, -largestNumber, largestNumber);
}

} // namespace

Place placeAt(const QString& path, qint64 line)
{
    // A binary file has no lines.
    return {path, line > 0 ? fill(Tr::tr("line %1"), line) : QString()};
}

std::optional<QString> textOf(const QByteArray& bytes, ValueMarks marks, const QString& path,
                              Diagnostics& diagnostics)
{
    const std::optional<QByteArray> utf8 = parsableText(bytes, marks, path, diagnostics);
    if (!utf8)
        return std::nullopt;
    if (!utf8->isValidUtf8())
        diagnostics.warn(
            {path},
            Tr::tr("the text is neither UTF-8 nor UTF-16, so names may be misread; save it as UTF-8"));
    return QString::fromUtf8(*utf8);
}

std::optional<QString> readText(const QString& path, ValueMarks marks, Diagnostics& diagnostics)
{
    const std::optional<QByteArray> bytes = readFile(path, diagnostics);
    return bytes ? textOf(*bytes, marks, path, diagnostics) : std::nullopt;
}

QString peekText(const QString& path, qint64 mostBytes)
{
    return QString::fromUtf8(recognizableText(readHead(path, mostBytes)));
}

QStringList filesEndingIn(QStringView suffix, const QString& folder)
{
    QStringList files = listFolder(folder).files;
    files.removeIf([&](const QString& file) { return !file.endsWith(suffix, Qt::CaseInsensitive); });
    return files;
}

const Json& memberAt(const Json& value, std::initializer_list<QStringView> names)
{
    static const Json none;
    const Json* found = &value;
    for (const QStringView name : names) {
        found = found->find(name);
        if (found == nullptr)
            return none;
    }
    return *found;
}

double looseNumber(Fields& fields, const Json* value, double fallback)
{
    if (value != nullptr && value->is(Json::Type::Text)) {
        if (const std::optional<double> number = spelledNumber(value->text))
            return *number;
    }
    return std::clamp(fields.asNumber(value, fallback), -largestNumber, largestNumber);
}

double numberOf(Fields& fields, const char* key)
{
    return looseNumber(fields, fields.require(key));
}

double numberOr(Fields& fields, const char* key, double fallback)
{
    return looseNumber(fields, fields.take(key), fallback);
}

bool flagOr(Fields& fields, const char* key, bool fallback)
{
    const Json* value = fields.take(key);
    if (value != nullptr && value->is(Json::Type::Number))
        return value->number != 0;
    const QString text = value != nullptr && value->is(Json::Type::Text) ? value->text.toLower() : QString();
    if (QStringList{"true", "1", "false", "0"}.contains(text))
        return text == u"true" || text == u"1";
    return fields.flag(key, fallback);
}

QPointF pairOf(Fields& fields, const char* first, const char* second)
{
    const double x = numberOf(fields, first);
    return {x, numberOf(fields, second)};
}

QPointF pairIn(Fields& owner, const Json& object, const char* first, const char* second)
{
    Fields fields = owner.inner(object, u'"' + object.key + u'"');
    return pairOf(fields, first, second);
}

QList<double> numbersIn(Fields& fields, const Json* value, qsizetype count)
{
    const QList<double> zeros(count);
    if (value == nullptr)
        return zeros;
    const QStringList parts = QString(value->text).remove(u'{').remove(u'}').split(u',');
    QList<double> numbers;
    for (const QString& part : parts) {
        if (const std::optional<double> number = spelledNumber(part))
            numbers.append(*number);
    }
    if (parts.size() == count && numbers.size() == count)
        return numbers;
    fields.expected(*value, fill(Tr::tr("%1 numbers with commas between them"), count));
    return zeros;
}

} // namespace cel
