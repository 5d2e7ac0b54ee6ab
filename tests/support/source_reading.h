// Reading one source file, for the tests of the formats.
#pragma once

#include "readers/source_format.h"
#include "support/gtest.h"

#include <QtEndian>

namespace cel::test {

inline constexpr QRgb red = 0xFFFF0000;
inline constexpr QRgb green = 0xFF00FF00;
inline constexpr QRgb blue = 0xFF0000FF;
inline constexpr QRgb white = 0xFFFFFFFF;

using Pixels = std::vector<QRgb>;

/// Each of `numbers` in `size` bytes, the lowest first.
inline QByteArray little(int size, std::initializer_list<qint64> numbers)
{
    QByteArray bytes;
    for (const qint64 number : numbers) {
        for (int index = 0; index < size; ++index)
            bytes.append(static_cast<char>(number >> (8 * index)));
    }
    return bytes;
}

inline QByteArray zlibOf(const QByteArray& bytes)
{
    return qCompress(bytes).sliced(4);
}

class SourceReadingTest : public testing::Test {
protected:
    void readPath(const QString& path)
    {
        messages = {};
        source.path = path;
        ImageCache images;
        Progress progress;
        content = readSource(source, {images, progress, messages});
    }

    /// Under a name that gives no hint of the format.
    void read(const QByteArray& bytes) { readPath(sandbox.write("art.bin", bytes)); }

    /// Row by row.
    [[nodiscard]] Pixels pixels(qsizetype frame = 0) const
    {
        if (frame >= content.cuts.size())
            return {};
        const QImage image = content.cuts[frame].image.untrimmed();
        return {rowOf(image, 0), rowOf(image, 0) + image.width() * image.height()};
    }

    /// `walk once: 0@100 1@50; …`
    [[nodiscard]] QString clips() const
    {
        QStringList lines;
        for (const ClipHint& clip : content.clips) {
            const QString wrap = clip.wrap == Wrap::Once       ? " once"
                                 : clip.wrap == Wrap::PingPong ? " pingpong"
                                                               : "";
            lines.append(clip.name + wrap + u':');
            for (const KeyHint& key : clip.keys)
                lines.last() += QString(" %1@%2").arg(key.cut).arg(key.ms.value_or(0));
        }
        return lines.join("; ");
    }

    testing::AssertionResult fails(const QByteArray& bytes, const QStringList& parts = {})
    {
        read(bytes);
        return mentions(messages.text(Severity::Error), parts + QStringList{"art.bin"});
    }

    /// Every byte in turn is spoilt; the result is frames or an error.
    void expectSurvivesDamage(const QByteArray& bytes)
    {
        for (qsizetype index = 0; index < bytes.size(); ++index) {
            QByteArray damaged = bytes;
            damaged[index] = static_cast<char>(~damaged[index]);
            read(damaged);
            EXPECT_TRUE(messages.hasErrors() || !content.cuts.isEmpty()) << index;
        }
    }

    Sandbox sandbox;
    Source source{.name = "art"};
    SourceContent content;
    Diagnostics messages;
};

} // namespace cel::test
