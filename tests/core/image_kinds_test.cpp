// One picture, saved in the rarer ways of each format.
#include "support/source_reading.h"

#include "image/codecs/png_format.h"
#include "image/image_file.h"

namespace cel::test {
namespace {

Pixels decodedPixels(const QByteArray& bytes, const char* format)
{
    const QImage image = decodeImage(bytes, format);
    return image.isNull() ? Pixels() : Pixels(rowOf(image, 0), rowOf(image, 0) + areaOf(image.size()));
}

/// Two pixels in a row. `lines` and `clearColor` are in hexadecimal.
QByteArray twoPixelPng(int depth, int colorType, const char* lines, const char* clearColor = "",
                       int interlace = 0)
{
    const QByteArray header =
        png::bigEndian(2) + png::bigEndian(1) + little(1, {depth, colorType, 0, 0, interlace});
    return png::signature + png::spell("IHDR", header) +
           (colorType == 3 ? png::spell("PLTE", QByteArray::fromHex("ff00ff 808080")) : QByteArray()) +
           (*clearColor != 0 ? png::spell("tRNS", QByteArray::fromHex(clearColor)) : QByteArray()) +
           png::spell("IDAT", zlibOf(QByteArray::fromHex(lines))) + png::spell("IEND", {});
}

constexpr QRgb middleGray = 0xFF808080;

TEST(ImageKinds, APngHasItsClearColorAtEveryDepth)
{
    const QByteArrayList files{
        twoPixelPng(16, 2, "00 ffff0000ffff 808080808080", "ffff0000ffff"),
        twoPixelPng(16, 2, "00 808180808080 808080808080", "808180808080"),
        twoPixelPng(16, 2, "00 ffff0000ffff 00 808080808080", "ffff0000ffff", 1),
        twoPixelPng(8, 2, "00 ff00ff 808080", "00ff000000ff"),
        twoPixelPng(16, 0, "00 1234 8080", "1234"),
        twoPixelPng(8, 0, "00 12 80", "0012"),
        twoPixelPng(1, 3, "00 40", "00"),
        twoPixelPng(16, 4, "00 12340000 8080ffff"),
        twoPixelPng(16, 6, "00 1111222233330000 808080808080ffff"),
    };
    for (const QByteArray& file : files)
        EXPECT_EQ(decodedPixels(file, "png"), (Pixels{0, middleGray})) << files.indexOf(file);
    EXPECT_EQ(decodedPixels(twoPixelPng(1, 0, "00 40", "0000"), "png"), (Pixels{0, white}));
    EXPECT_EQ(decodedPixels(twoPixelPng(2, 0, "00 70", "0001"), "png"), (Pixels{0, white}));
    EXPECT_EQ(decodedPixels(twoPixelPng(16, 6, "00 4040808020208080 0000000000000000"), "png"),
              (Pixels{0x80408020, 0}));
}

TEST(ImageKinds, LibpngPrintsNothing)
{
    const QByteArray whole = twoPixelPng(8, 0, "00 ff 80");
    testing::internal::CaptureStderr();
    EXPECT_EQ(decodedPixels(twoPixelPng(8, 0, "00 ff 80 00 ff 80"), "png"), (Pixels{white, middleGray}));
    EXPECT_EQ(decodedPixels(twoPixelPng(8, 0, "00 ff 80", "ff"), "png"), (Pixels{white, middleGray}));
    EXPECT_EQ(decodedPixels(whole.chopped(png::framing), "png"), (Pixels{white, middleGray}));
    EXPECT_EQ(decodedPixels(twoPixelPng(8, 0, "00 ff"), "png"), Pixels());
    EXPECT_EQ(decodedPixels(twoPixelPng(8, 0, "09 ff 80"), "png"), Pixels());
    EXPECT_EQ(decodedPixels(twoPixelPng(7, 0, "00 ff 80"), "png"), Pixels());
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

/// One pixel wide and two high, the lower first unless `height` is negative.
QByteArray twoPixelBmp(int infoSize, int bits, int compression, const QByteArray& masks,
                       const QByteArray& rows, int height = 2)
{
    const QByteArray info = little(4, {infoSize, 1, height}) + little(2, {1, bits}) +
                            little(4, {compression, 0, 0, 0, 0, 0}) + masks;
    const QByteArray padded = info.leftJustified(infoSize, 0);
    return "BM" + little(4, {14 + padded.size() + rows.size(), 0, 14 + padded.size()}) + padded + rows;
}

TEST(ImageKinds, ABmpHasItsAlphaUnderEveryHeader)
{
    const QByteArray argb = little(4, {0xff0000, 0xff00, 0xff, 0xff000000});
    const QByteArray rows = little(4, {0x00123456, red});
    const QByteArrayList files{
        twoPixelBmp(56, 32, 3, argb, rows),
        twoPixelBmp(108, 32, 3, argb, rows),
        twoPixelBmp(124, 32, 3, argb, little(4, {red, 0}), -2),
        twoPixelBmp(40, 32, 6, argb, rows),
        twoPixelBmp(40, 32, 0, {}, rows),
        twoPixelBmp(56, 32, 3, little(4, {0xff000000, 0xff0000, 0xff00, 0xff}),
                    little(4, {0x12345600, 0xff0000ff})),
        twoPixelBmp(56, 16, 3, little(4, {0xf00, 0xf0, 0xf, 0xf000}), little(4, {0x0123, 0xff00})),
        twoPixelBmp(56, 16, 3, little(4, {0x7c00, 0x3e0, 0x1f, 0x8000}), little(4, {0x0123, 0xfc00})),
    };
    for (const QByteArray& file : files) {
        EXPECT_EQ(decodedPixels(file, "bmp"), (Pixels{red, 0})) << files.indexOf(file);
        for (qsizetype size = 0; size < file.size() - 2; ++size)
            EXPECT_EQ(decodedPixels(file.first(size), "bmp"), Pixels()) << size;
    }
}

TEST(ImageKinds, ABmpWithoutAlphaIsOpaqueWhateverLengthItClaims)
{
    const QByteArrayList files{
        twoPixelBmp(40, 32, 0, {}, little(4, {0xffffff, 0xff0000})),
        twoPixelBmp(52, 32, 3, little(4, {0xff0000, 0xff00, 0xff}), little(4, {0xffffff, 0x80ff0000})),
        twoPixelBmp(40, 16, 0, {}, little(4, {0x7fff, 0x7c00})),
        twoPixelBmp(40, 16, 3, little(4, {0xf800, 0x7e0, 0x1f}), little(4, {0xffff, 0xf800})),
        twoPixelBmp(40, 24, 0, {}, little(4, {0xffffff, 0xff0000})).replace(2, 4, little(4, {9999})),
    };
    for (const QByteArray& file : files)
        EXPECT_EQ(decodedPixels(file, "bmp"), (Pixels{red, white})) << files.indexOf(file);
}

QByteArray twoPixelTga(int bits, int alphaBits, const QByteArray& pixels, std::optional<int> attributes = {})
{
    QByteArray file =
        little(1, {0, 0, 2}) + QByteArray(9, 0) + little(2, {2, 1}) + little(1, {bits, alphaBits}) + pixels;
    if (!attributes)
        return file;
    const QByteArray extension = little(2, {495}) + QByteArray(492, 0) + little(1, {*attributes});
    return file + extension + little(4, {file.size(), 0}) + "TRUEVISION-XFILE." + '\0';
}

TEST(ImageKinds, ATgaHasTheAlphaThatItDeclares)
{
    EXPECT_EQ(decodedPixels(twoPixelTga(16, 1, little(2, {0xfc00, 0x7fff})), "tga"), (Pixels{red, 0}));
    EXPECT_EQ(decodedPixels(twoPixelTga(16, 1, little(2, {0, 0})), "tga"), (Pixels{0, 0}));
    EXPECT_EQ(decodedPixels(twoPixelTga(16, 0, little(2, {0xfc00, 0x7fff})), "tga"), (Pixels{red, white}));
    EXPECT_EQ(decodedPixels(twoPixelTga(16, 1, little(2, {0x7c00, 0x7fff})), "tga"), (Pixels{red, white}));
    EXPECT_EQ(decodedPixels(twoPixelTga(32, 8, little(4, {0x80800000, 0}), 4), "tga"),
              (Pixels{0x80FF0000, 0}));
    EXPECT_EQ(decodedPixels(twoPixelTga(32, 8, little(4, {0x80ff0000, 0xffffff}), 1), "tga"),
              (Pixels{red, white}));
    const QByteArray withPalette =
        QByteArray::fromHex("000101 0000020010 00000000 0200 0100 08 01 00fc ff7f 00 01");
    EXPECT_EQ(decodedPixels(withPalette, "tga"), (Pixels{red, 0}));
}

} // namespace
} // namespace cel::test
