#include "support/gtest.h"

#include "support/webp_writer.h"

#include <QBuffer>

namespace cel::test {
namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    if (format == QByteArray("webp"))
        return losslessWebp(image);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    EXPECT_TRUE(image.save(&buffer, format, 100));
    return bytes;
}

TEST(Images, EachStillFormatIsKnownByItsContentAndRefusedWhenCutShort)
{
    const Sandbox sandbox;
    const QImage image = distinctPixels({24, 16});
    for (const char* format : {"png", "bmp", "webp", "jpeg"}) {
        SCOPED_TRACE(format);
        const QByteArray bytes = encoded(image, format);
        const QImage loaded = loadImage(sandbox.write("wrong.gif", bytes));
        EXPECT_EQ(loaded.size(), image.size());
        EXPECT_TRUE(format == QString("jpeg") || loaded == image);
        Diagnostics diagnostics;
        EXPECT_TRUE(ImageCache()
                        .load(sandbox.write("cut.png", bytes.first(bytes.size() * 3 / 4)), diagnostics)
                        .isNull());
        EXPECT_TRUE(mentions(diagnostics.text(), {"cut.png", "cut short"}));
    }
}

TEST(Images, TgaIsReadPlainOrInRunsFromEitherEnd)
{
    QImage expected = clearImage({3, 2});
    for (const QPoint red : {QPoint(0, 0), QPoint(1, 0), QPoint(2, 0), QPoint(2, 1)})
        expected.setPixel(red, 0xFFFF0000);
    expected.setPixel(0, 1, 0x800000FF);
    const QList<QByteArray> files{
        "000002 0000000000 00000000 0300 0200 20 08  ff000080 00000000 0000ffff  0000ffff 0000ffff 0000ffff",
        "01000a 0000000000 00000000 0300 0200 20 28  aa  82 0000ffff  02 ff000080 00000000 0000ffff",
        "000109 0000030020 00000000 0300 0200 08 08  00000000 0000ffff ff000080  01 0200  83 01",
    };
    const Sandbox sandbox;
    for (const QByteArray& hex : files) {
        const QByteArray bytes = QByteArray::fromHex(hex);
        EXPECT_EQ(loadImage(sandbox.write("a.TGA", bytes)), expected);
        for (qsizetype size = 0; size < bytes.size(); ++size) {
            Diagnostics diagnostics;
            EXPECT_TRUE(ImageCache().load(sandbox.write("cut.tga", bytes.first(size)), diagnostics).isNull());
        }
    }
}

} // namespace
} // namespace cel::test
