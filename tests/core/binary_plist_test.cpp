#include "support/gtest.h"

#include "image/codecs/png_format.h"
#include "readers/syntax/documents.h"

namespace cel::test {
namespace {

/// The first object is the root, and a reference is one byte.
QByteArray plistOfObjects(const QByteArrayList& objects)
{
    QByteArray bytes = "bplist00";
    QByteArray table;
    for (const QByteArray& object : objects) {
        table += png::bigEndian(bytes.size());
        bytes += object;
    }
    const auto wide = [](qsizetype number) { return png::bigEndian(0) + png::bigEndian(number); };
    return bytes + table + QByteArray(6, 0) + "\4\1" + wide(objects.size()) + wide(0) + wide(bytes.size());
}

QString plistRefusal(const QByteArray& bytes)
{
    Diagnostics diagnostics;
    EXPECT_FALSE(parseBinaryPlist(bytes, "a.plist", diagnostics));
    return diagnostics.text();
}

TEST(BinaryPlist, HasEveryKindOfValueInItsOrder)
{
    // From Python's plistlib.
    const QByteArray bytes = QByteArray::fromBase64(
        "YnBsaXN0MDDTAQIDBAUOYo1wMIpRelFhY9g93gAA6agGBwgJCgsMDQkIE//////////9EgABEXAjP9AAAAAAAABQ"
        "QXjQEAEIDxQWGB8oKSozOEFCREUAAAAAAAABAQAAAAAAAAAPAAAAAAAAAAAAAAAAAAAARw==");
    Diagnostics diagnostics;
    const Json root = parseBinaryPlist(bytes, "a.plist", diagnostics).value_or(Json());
    ASSERT_EQ(root.items.size(), 3U);
    EXPECT_EQ(root.items[0].key, "走り");
    EXPECT_EQ(root.items[0].text, "😀é");
    EXPECT_EQ(root.items[2].key, "a");
    const auto& list = root.items[1].items;
    ASSERT_EQ(list.size(), 8U);
    EXPECT_TRUE(list[0].is(Json::Type::Bool) && list[1].is(Json::Type::Bool));
    EXPECT_EQ(list[0].number, 1);
    EXPECT_EQ(list[1].number, 0);
    EXPECT_EQ(list[2].number, -3);
    EXPECT_EQ(list[3].number, 70000);
    EXPECT_EQ(list[4].number, 0.25);
    EXPECT_TRUE(list[5].is(Json::Type::Text) && list[6].is(Json::Type::Null) &&
                list[7].is(Json::Type::Object));

    for (qsizetype size = 0; size < bytes.size(); ++size)
        EXPECT_TRUE(mentions(plistRefusal(bytes.first(size)), {"a.plist", "damaged or cut short"})) << size;
}

TEST(BinaryPlist, SharedTextAndDataCountAtEachUse)
{
    constexpr int length = 1 << 20;
    for (const char* marker : {"4f 12", "5f 12", "6f 12"}) {
        const QByteArray shared =
            QByteArray::fromHex(marker) + png::bigEndian(length) + QByteArray(qsizetype{2} * length, 'a');
        const QByteArray list = QByteArray::fromHex("af 10 c8") + QByteArray(200, 1);
        EXPECT_TRUE(mentions(plistRefusal(plistOfObjects({list, shared})), {"limit of 128 MiB"})) << marker;
    }
}

TEST(BinaryPlist, NoContainerMayHoldItself)
{
    for (const char* container : {"a1 00", "c1 00", "d1 01 00"}) {
        const QByteArray bytes =
            plistOfObjects({QByteArray::fromHex(container), QByteArray::fromHex("51 61")});
        EXPECT_TRUE(mentions(plistRefusal(bytes), {"nested deeper"})) << container;
    }
}

} // namespace
} // namespace cel::test
