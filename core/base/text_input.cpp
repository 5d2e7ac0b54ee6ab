#include "base/text_input.h"

#include "base/input_limits.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <array>
#include <numeric>

namespace cel {
namespace {

QByteArray decodedByBom(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    // UTF-8 is left as it is, so that a parser can give the line of a wrong byte.
    if (!encoding || *encoding == QStringConverter::Utf8)
        return encoding ? bytes.sliced(3) : bytes;
    return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
}

/// Where the first line that begins with `marker` does, or the text's size.
qsizetype lineWith(const QByteArray& text, const QByteArray& marker)
{
    const qsizetype before = text.indexOf('\n' + marker);
    if (text.startsWith(marker))
        return 0;
    return before < 0 ? text.size() : before + 1;
}

} // namespace

QByteArray toUtf8(const QByteArray& bytes)
{
    QByteArray text = decodedByBom(bytes);
    // A second CR comes of converting a file to CRLF twice.
    if (text.contains('\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

bool isUtf16WithoutBom(const QByteArray& bytes)
{
    constexpr qsizetype headSize = 128;
    static const QRegularExpression wideLetters(R"(([\t\n\r -~]\x00){4})");
    return !QStringConverter::encodingForData(bytes) &&
           wideLetters.match(QString::fromLatin1(bytes.constData(), std::min(bytes.size(), headSize)))
               .hasMatch();
}

QString utf16WithoutBomFound()
{
    return Tr::tr(
        "the text is UTF-16 with no byte order mark (BOM); save it as UTF-8, or as UTF-16 with a BOM");
}

QByteArray recognizableText(const QByteArray& bytes)
{
    return toUtf8(isUtf16WithoutBom(bytes) ? QByteArray(bytes).replace('\0', "") : bytes);
}

QString conflictMarkerFound()
{
    return Tr::tr("this is a merge-conflict marker; resolve the conflict first");
}

// The row of = between the two sides is not sought, since a text may underline a heading so.
bool reportConflict(const QByteArray& utf8, const QString& file, Diagnostics& diagnostics)
{
    const qsizetype at = std::min(lineWith(utf8, "<<<<<<< "), lineWith(utf8, ">>>>>>> "));
    if (at == utf8.size())
        return false;
    const qsizetype line = std::count(utf8.begin(), utf8.begin() + at, '\n') + 1;
    diagnostics.error({file, fill(Tr::tr("line %1"), line)}, conflictMarkerFound());
    return true;
}

QString excessOf(const QByteArray& utf8, ValueMarks marks)
{
    if (utf8.size() > maxFileBytes)
        return largerThan(maxFileBytes);
    if (utf8.size() <= maxValues)
        return {};
    std::array<quint8, 256> isMark{};
    for (const char mark : marks)
        isMark[static_cast<uchar>(mark)] = 1;
    const auto add = [&](qint64 count, char byte) { return count + isMark[static_cast<uchar>(byte)]; };
    return std::accumulate(utf8.begin(), utf8.end(), qint64{0}, add) > maxValues ? tooManyValues()
                                                                                 : QString();
}

std::optional<QByteArray> parsableText(const QByteArray& bytes, ValueMarks marks, const QString& file,
                                       Diagnostics& diagnostics)
{
    if (isUtf16WithoutBom(bytes)) {
        diagnostics.error({file}, utf16WithoutBomFound());
        return std::nullopt;
    }
    QByteArray text = bytes.size() > maxFileBytes ? bytes : toUtf8(bytes);
    if (const QString excess = excessOf(text, marks); !excess.isEmpty()) {
        diagnostics.error({file}, excess);
        return std::nullopt;
    }
    return reportConflict(text, file, diagnostics) ? std::nullopt : std::optional(std::move(text));
}

} // namespace cel
