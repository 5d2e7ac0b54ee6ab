#include "base/text_input.h"

#include "base/input_limits.h"

#include <QStringDecoder>

#include <array>
#include <numeric>

namespace cel {
namespace {

QByteArray decoded(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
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
    QByteArray text = decoded(bytes);
    if (!text.contains('\n') && text.contains('\r'))
        text.replace('\r', '\n');
    return text;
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
    QByteArray text = bytes.size() > maxFileBytes ? bytes : toUtf8(bytes);
    if (const QString excess = excessOf(text, marks); !excess.isEmpty()) {
        diagnostics.error({file}, excess);
        return std::nullopt;
    }
    return reportConflict(text, file, diagnostics) ? std::nullopt : std::optional(std::move(text));
}

} // namespace cel
