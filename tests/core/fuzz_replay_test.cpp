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

} // namespace
} // namespace cel::test
