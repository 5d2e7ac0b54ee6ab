#include "support/source_reading.h"

#include "support/webp_writer.h"

namespace cel::test {
namespace {

using AnimatedImageTest = SourceReadingTest;

/// One row high. The indices are red, green, blue and clear.
QByteArray gifPatch(int x, const QList<int>& indices, int disposal, int delay)
{
    // With codes of a byte each, and so few of them, the indices need no packing.
    QByteArray codes = little(1, {128});
    for (const int index : indices)
        codes += little(1, {index});
    codes += little(1, {129});
    return little(1, {0x21, 0xF9, 4, disposal << 2 | 1, delay, 0, 3, 0, 0x2C}) +
           little(2, {x, 0, indices.size(), 1}) + little(1, {0, 7, codes.size()}) + codes + '\0';
}

QByteArray gif(const QByteArrayList& patches, std::optional<int> loops = 0, QSize size = {3, 1})
{
    const QByteArray loop = loops ? "\x21\xFF\x0BNETSCAPE2.0\3\1" + little(2, {*loops}) + '\0' : QByteArray();
    return "GIF89a" + little(2, {size.width(), size.height()}) +
           little(1, {0x81, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}) + loop + patches.join() + ';';
}

QByteArrayList gifPatches()
{
    return {gifPatch(0, {0, 0, 0}, 1, 0), gifPatch(0, {1}, 2, 1), gifPatch(1, {2, 3}, 3, 2),
            gifPatch(2, {1}, 1, 7)};
}

QByteArray big(int size, std::initializer_list<qint64> numbers)
{
    QByteArray bytes;
    for (const qint64 number : numbers) {
        const QByteArray reversed = little(size, {number});
        std::copy(reversed.crbegin(), reversed.crend(), std::back_inserter(bytes));
    }
    return bytes;
}

QByteArray pngChunk(const QByteArray& typeAndBody)
{
    quint32 crc = ~0U;
    for (const char byte : typeAndBody) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
    }
    return big(4, {typeAndBody.size() - 4}) + typeAndBody + big(4, {~crc});
}

QByteArray pngRow(const Pixels& pixels)
{
    QByteArray row(1, 0);
    for (const QRgb pixel : pixels)
        row += big(4, {pixel << 8 | pixel >> 24});
    return zlibOf(row);
}

QByteArray apngPatch(int x, const Pixels& pixels, int disposal, int blending, int delay = 1,
                     int perSecond = 20)
{
    return pngChunk("fcTL" + big(4, {0, std::ssize(pixels), 1, x, 0}) + big(2, {delay, perSecond}) +
                    big(1, {disposal, blending})) +
           pngChunk("fdAT" + big(4, {0}) + pngRow(pixels));
}

/// Its still image is white, and not a frame.
QByteArray apng(const QByteArrayList& patches, int plays = 0, const QByteArray& comment = {})
{
    return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR" + big(4, {2, 1}) + big(1, {8, 6, 0, 0, 0})) +
           pngChunk("tEXt" + QByteArray("Comment") + '\0' + comment) +
           pngChunk("acTL" + big(4, {patches.size(), plays})) + pngChunk("IDAT" + pngRow({white, white})) +
           patches.join() + pngChunk("IEND");
}

QByteArray riffChunk(const QByteArray& type, const QByteArray& body)
{
    return type + little(4, {body.size()}) + body + QByteArray(body.size() % 2, 0);
}

QByteArray webpFrame(QRgb color, int ms)
{
    QImage image(2, 1, QImage::Format_RGB32);
    image.fill(color);
    const QByteArray still = losslessWebp(image);
    const QByteArray lossless = still.mid(still.indexOf("VP8L"));
    return riffChunk("ANMF", little(3, {0, 0, 1, 0, ms}) + '\0' + lossless);
}

QByteArray webp(const QByteArrayList& frames, int plays, QSize size = {2, 1})
{
    const QByteArray features = little(4, {2}) + little(3, {size.width() - 1, size.height() - 1});
    return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", features) +
                                 riffChunk("ANIM", little(2, {0, 0, plays})) + frames.join());
}

TEST_F(AnimatedImageTest, GifIsComposedAndTimedAsInBrowsers)
{
    read(gif(gifPatches()));
    EXPECT_EQ(content.kind, SourceKind::Animation);
    EXPECT_EQ(pixels(1), (Pixels{green, red, red}));
    EXPECT_EQ(pixels(2), (Pixels{0, blue, red}));
    EXPECT_EQ(pixels(3), (Pixels{0, red, green}));
    EXPECT_EQ(clips(), ": 0@100 1@100 2@20 3@70");
    EXPECT_TRUE(mentions(messages.text(), {"100 ms", "2 frames"}));
    EXPECT_EQ(messages.text(Severity::Warning), "");
}

TEST_F(AnimatedImageTest, GifPlaysOnceWithoutALoopCount)
{
    read(gif(gifPatches(), std::nullopt));
    EXPECT_TRUE(clips().startsWith(" once:"));
    read(gif(gifPatches(), 2));
    EXPECT_TRUE(clips().startsWith(":"));
    EXPECT_TRUE(mentions(messages.text(), {"3 times"}));
}

TEST_F(AnimatedImageTest, StrayBytesBetweenTheBlocksOfAGifAreSkipped)
{
    const QByteArray stray(1, 0);
    read(gif({gifPatch(0, {0, 0, 0}, 1, 5), stray, gifPatch(0, {1}, 1, 5), stray, "x"}));
    EXPECT_EQ(messages.text(), "");
    EXPECT_EQ(pixels(1), (Pixels{green, red, red}));
    read(gif({stray, gifPatch(0, {0, 1, 2}, 1, 5), stray}));
    EXPECT_EQ(content.kind, SourceKind::Sheet);
    EXPECT_EQ(pixels(), (Pixels{red, green, blue}));
}

TEST_F(AnimatedImageTest, AGifFrameThatEndsEarlyIsKeptWithAWarning)
{
    const QByteArray onePixelShort = gifPatch(0, {1, 1}, 1, 5).replace(little(2, {2, 1}), little(2, {3, 1}));
    read(gif({gifPatch(0, {0, 0, 0}, 1, 5), onePixelShort, gifPatch(0, {2}, 1, 5)}));
    EXPECT_FALSE(messages.hasErrors());
    EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"frame 1", "end early"}));
    EXPECT_EQ(pixels(2), (Pixels{blue, green, red}));
}

TEST_F(AnimatedImageTest, KeyColorIsCleared)
{
    source.keyColor = red;
    read(gif(gifPatches()));
    EXPECT_EQ(pixels(1), (Pixels{green, 0, 0}));
}

TEST_F(AnimatedImageTest, StillsStaySheets)
{
    EXPECT_EQ(kindOfSource(sandbox.write("a.gif", gif({gifPatches().first()}))), SourceKind::Sheet);
    EXPECT_EQ(kindOfSource(sandbox.write("a.png", distinctPixels({4, 4}))), SourceKind::Sheet);
    EXPECT_EQ(kindOfSource(sandbox.write("a.webp", webp({webpFrame(red, 10)}, 0))), SourceKind::Sheet);
    readPath(sandbox.path("a.webp"));
    EXPECT_EQ(pixels(), (Pixels{red, red}));
}

TEST_F(AnimatedImageTest, ApngDisposesAndBlends)
{
    read(apng({apngPatch(0, {red, red}, 0, 0), apngPatch(0, {0x00FFFFFF, blue}, 2, 0, 7, 0),
               apngPatch(1, {0x800000FF}, 1, 1), apngPatch(0, {0}, 0, 1, 0)},
              1));
    EXPECT_EQ(pixels(0), (Pixels{red, red}));
    EXPECT_EQ(pixels(1), (Pixels{0, blue}));
    EXPECT_EQ(pixels(2), (Pixels{red, 0xFF7F0080}));
    EXPECT_EQ(pixels(3), (Pixels{red, 0}));
    EXPECT_EQ(clips(), " once: 0@50 1@70 2@50 3@100");
}

TEST_F(AnimatedImageTest, ApngIsKnownBehindLongMetadata)
{
    read(apng({apngPatch(0, {red, red}, 0, 0)}, 0, QByteArray(70000, 'x')));
    EXPECT_EQ(content.format, "APNG");
}

TEST_F(AnimatedImageTest, WebpKeepsItsTimes)
{
    read(webp({webpFrame(red, 30), webpFrame(blue, 0)}, 1));
    EXPECT_EQ(pixels(0), (Pixels{red, red}));
    EXPECT_EQ(pixels(1), (Pixels{blue, blue}));
    EXPECT_EQ(clips(), " once: 0@30 1@100");
}

TEST_F(AnimatedImageTest, SaysWhereAFileIsImpossible)
{
    EXPECT_TRUE(fails(gif(gifPatches(), 0, {65535, 65535}), {"65535 × 65535"}));
    EXPECT_TRUE(fails(apng({apngPatch(0, {red}, 0, 0), apngPatch(2, {red}, 0, 0)}), {"frame 1", "outside"}));
    EXPECT_TRUE(fails(webp({webpFrame(red, 1), webpFrame(red, 1)}, 0, {30000, 30000}), {"30000 × 30000"}));
}

TEST_F(AnimatedImageTest, EveryTruncationFailsAndNoDamageCrashes)
{
    for (const QByteArray& bytes : {apng({apngPatch(0, {red}, 0, 0), apngPatch(1, {blue}, 0, 1)}),
                                    webp({webpFrame(red, 30), webpFrame(blue, 30)}, 0)}) {
        // What follows an APNG's last frame is only its end mark.
        const qsizetype whole = bytes.contains("IEND") ? bytes.indexOf("IEND") - 4 : bytes.size();
        for (qsizetype size = 0; size < whole; ++size)
            EXPECT_TRUE(fails(bytes.first(size))) << size;
        read(bytes.first(whole));
        EXPECT_EQ(content.cuts.size(), 2);
        EXPECT_EQ(messages.text(), "");
        expectSurvivesDamage(bytes);
    }
}

TEST_F(AnimatedImageTest, EveryTruncationOfAGifIsReported)
{
    const QByteArray bytes = gif(gifPatches());
    for (qsizetype size = 0; size < bytes.size(); ++size) {
        read(bytes.first(size));
        // Cut between two images, it is only missing its end mark, as whole GIFs often do.
        EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"art.bin"})) << size;
    }
    expectSurvivesDamage(bytes);
}

} // namespace
} // namespace cel::test
