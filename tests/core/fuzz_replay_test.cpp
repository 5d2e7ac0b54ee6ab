#include "base/json.h"
#include "fuzz/targets.h"
#include "support/gtest.h"

#include <QDir>

namespace cel::test {
namespace {

TEST(FuzzInputs, EveryKeptInputPasses)
{
    for (const fuzz::Target& target : fuzz::targets()) {
        const QFileInfoList inputs =
            QDir(repoPath("tests/fuzz/inputs/" + QString(target.name))).entryInfoList(QDir::Files);
        EXPECT_FALSE(inputs.isEmpty()) << target.name;
        for (const QFileInfo& input : inputs)
            EXPECT_NO_THROW(target.run(contentsOf(input.filePath()))) << input.filePath().toStdString();
    }
}

TEST(FuzzInputs, NumbersThatJsonCannotSpellAreWrittenAsTheNearestThatItCan)
{
    using Limits = std::numeric_limits<double>;
    Diagnostics diagnostics;
    const QByteArray written = writeJson(Json::list({-Limits::infinity(), Limits::quiet_NaN()}));
    const std::optional<Json> read = parseJson(written, "a.json", diagnostics);
    ASSERT_TRUE(read) << written.toStdString();
    EXPECT_EQ(read->items[0].number, Limits::lowest());
    EXPECT_EQ(read->items[1].number, 0);
}

} // namespace
} // namespace cel::test
