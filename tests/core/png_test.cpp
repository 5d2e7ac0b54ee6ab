// Reading and writing PNG, against Qt.
#include "support/gtest.h"

#include "image/codecs/png_format.h"
#include "image/codecs/png_reader.h"
#include "image/codecs/png_writer.h"
#include "image/image_file.h"

#include <QBuffer>
#include <QDirIterator>

#include <random>

namespace cel::test {
namespace {

/// Stretches of noise, slopes, runs and copies of earlier pixels, which between them bring out every filter
/// and every kind of match.
QImage patchwork(QSize size, unsigned seed)
{
    std::mt19937 random(seed);
    QImage image = clearImage(size);
    QRgb* pixels = rowOf(image, 0);
    const unsigned count = size.width() * size.height();
    for (unsigned at = 1; at < count;) {
        const unsigned kind = (random() % (2 + seed % 4) + seed) % 5;
        const unsigned back = 1 + random() % std::min(at, 9000U);
        for (const unsigned end = std::min<unsigned>(count, at + 1 + random() % (1U << random() % 9));
             at < end; ++at) {
            const unsigned above = at - std::min<unsigned>(at, size.width());
            const std::array<QRgb, 5> choices{static_cast<QRgb>(random()), pixels[at - 1] + 0x01020301,
                                              pixels[at - 1], pixels[at - back], pixels[above]};
            pixels[at] = qAlpha(choices.at(kind)) == 0 && kind != 1 ? 0 : choices.at(kind);
        }
    }
    return image;
}

QImage decodedByQt(const QByteArray& bytes)
{
    return QImage::fromData(bytes, "png").convertToFormat(pixelFormat);
}

QByteArray encodedByQt(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

bool decodesAsQtDoes(const QByteArray& bytes)
{
    const QImage ours = decodeImage(bytes, "png");
    const QImage theirs = decodedByQt(bytes);
    const auto isSame = [](QRgb our, QRgb their) { return our == (qAlpha(their) == 0 ? 0 : their); };
    return !ours.isNull() && ours.size() == theirs.size() &&
           std::equal(rowOf(ours, 0), rowOf(ours, 0) + ours.width() * ours.height(), rowOf(theirs, 0),
                      isSame);
}

TEST(Png, QtReadsBackWhatWeWrite)
{
    unsigned seed = 0;
    for (const QSize size :
         {QSize(1, 1), {1, 300}, {2, 9}, {65, 3}, {129, 70}, {300, 200}, {8192, 3}, {70000, 1}}) {
        for (int round = 0; round < 5; ++round) {
            const QImage image = patchwork(size, ++seed);
            EXPECT_TRUE(decodedByQt(encodePng(image)) == image) << seed;
        }
        EXPECT_TRUE(decodedByQt(encodePng(clearImage(size))) == clearImage(size));
    }
}

TEST(Png, BandsJoinIntoOneStreamWithTheRightChecksum)
{
    const QImage image = patchwork({1100, 1000}, 7);
    ASSERT_EQ(pngBandCount(image.size()), 3);
    const QByteArray bytes = encodePng(image);
    EXPECT_TRUE(decodedByQt(bytes) == image);
    EXPECT_TRUE(decodesAsQtDoes(bytes));
    // libpng forgives a wrong checksum, but zlib does not.
    const quint32 size = (1 + 4 * 1100) * 1000;
    const QByteArray stream = bytes.sliced(bytes.indexOf("IDAT") + 4).chopped(4 + png::framing);
    EXPECT_EQ(qUncompress(png::bigEndian(size) + stream).size(), qsizetype{size});
}

TEST(Png, PixelArtComesOutSmallerThanQtMakesIt)
{
    const QImage sheet = loadImage(samplePath("hero.png"));
    EXPECT_LT(encodePng(sheet).size(), encodedByQt(sheet).size());
}

TEST(Png, WeReadWhatQtWrites)
{
    for (unsigned seed = 0; seed < 10; ++seed) {
        const QImage image = patchwork({1 + 13 * static_cast<int>(seed), 40}, seed);
        for (const auto format : {QImage::Format_ARGB32, QImage::Format_RGB32, QImage::Format_Indexed8})
            EXPECT_TRUE(decodesAsQtDoes(encodedByQt(image.convertToFormat(format)))) << seed << ' ' << format;
    }
}

TEST(Png, DamageAnywhereBeforeTheLastChunkIsRefused)
{
    const QByteArray bytes = pngWithoutMetadata(encodedByQt(patchwork({9, 9}, 1)));
    ASSERT_FALSE(decodePng(bytes).isNull());
    for (qsizetype at = 0; at < bytes.size() - png::framing; ++at) {
        QByteArray altered = bytes;
        altered[at] = static_cast<char>(~altered[at]);
        EXPECT_TRUE(decodePng(altered).isNull() && decodePng(bytes.first(at)).isNull()) << at;
    }
}

TEST(Png, MetadataNeverReachesLibpng)
{
    constexpr qsizetype afterHeader = 33;
    for (const auto format : {QImage::Format_RGBA64, QImage::Format_Grayscale8, QImage::Format_Indexed8}) {
        const QByteArray original = encodedByQt(patchwork({9, 9}, 1).convertToFormat(format));
        const QByteArray bare = pngWithoutMetadata(original);
        ASSERT_FALSE(bare.isEmpty());
        EXPECT_TRUE(decodedByQt(bare) == decodedByQt(original));

        const auto with = [&](const QByteArray& chunk) {
            return QByteArray(bare).insert(afterHeader, chunk);
        };
        for (const char* type : {"tEXt", "zTXt", "iTXt", "iCCP", "sPLT", "eXIf"}) {
            EXPECT_EQ(pngWithoutMetadata(with(png::spell(type, "anything"))), bare) << type;
            EXPECT_EQ(pngWithoutMetadata(with(png::bigEndian(2'000'000'000) + type)), "") << type;
        }
        const QByteArray wrongChecksum = png::bigEndian(1) + "tEXta" + png::bigEndian(0);
        EXPECT_TRUE(decodeImage(with(wrongChecksum), "png") == decodeImage(original, "png"));
        // Some encoders leave out the last checksum.
        EXPECT_EQ(pngWithoutMetadata(bare.chopped(4)), bare);

        QByteArray damaged = bare;
        damaged[damaged.indexOf("IDAT") + 4] = 0;
        EXPECT_EQ(pngWithoutMetadata(damaged), "");
    }
}

TEST(Png, TheCorpusDecodesAsQtDecodesIt)
{
    if (corpusPath(".").isEmpty())
        GTEST_SKIP() << noCorpus;
    int compared = 0;
    for (QDirIterator files(corpusPath("."), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QByteArray bytes = contentsOf(files.next());
        if (pngWithoutMetadata(bytes).isEmpty())
            continue;
        ++compared;
        EXPECT_TRUE(decodesAsQtDoes(bytes)) << files.filePath().toStdString();
    }
    EXPECT_GT(compared, 50);
}

} // namespace
} // namespace cel::test
