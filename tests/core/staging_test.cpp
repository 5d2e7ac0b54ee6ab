#include "support/gtest.h"

#include "export/staging.h"

#include <QDir>

namespace cel::test {
namespace {

class StagingTest : public testing::Test {
protected:
    /// Over an earlier export of a and c.
    void stageThree(Staging& staging) const
    {
        sandbox.write("a", QByteArray("old a"));
        sandbox.write("c", QByteArray("old c"));
        for (const char* name : {"a", "b", "c"})
            ASSERT_TRUE(staging.add(sandbox.path(name), QByteArray("new ") + name));
    }

    /// Every file, hidden or not, with what it holds.
    [[nodiscard]] QString contents() const
    {
        QStringList files;
        for (const QString& name : QDir(sandbox.path()).entryList(QDir::Files | QDir::Hidden))
            files.append(name + ": " + contentsOf(sandbox.path(name)));
        return files.join(", ");
    }

    Sandbox sandbox;
    Diagnostics messages;
};

TEST_F(StagingTest, CommittingLeavesTheNewFilesAndNothingElse)
{
    Staging staging(messages);
    stageThree(staging);
    EXPECT_TRUE(staging.commit());
    EXPECT_EQ(contents(), "a: new a, b: new b, c: new c");
}

TEST_F(StagingTest, WhenTheLastRenameFailsTheOthersAreUndone)
{
    {
        Staging staging(messages);
        stageThree(staging);
        QDir folder(sandbox.path());
        ASSERT_TRUE(folder.remove(folder.entryList({".*"}, QDir::Files | QDir::Hidden).last()));
        EXPECT_FALSE(staging.commit());
    }
    EXPECT_TRUE(mentions(messages.text(), {"c: cannot be written"}));
    EXPECT_EQ(contents(), "a: old a, c: old c");
}

TEST_F(StagingTest, ARemovalIsUndoneToo)
{
    {
        Staging staging(messages);
        staging.remove(sandbox.write("d", QByteArray("old d")));
        stageThree(staging);
        staging.remove(sandbox.path("missing"));
        EXPECT_FALSE(staging.commit());
    }
    EXPECT_EQ(contents(), "a: old a, c: old c, d: old d");
}

TEST_F(StagingTest, AFolderThatAppearsInAFilesPlaceUndoesTheOthers)
{
    {
        Staging staging(messages);
        stageThree(staging);
        sandbox.write("b/mine", QByteArray("kept"));
        EXPECT_FALSE(staging.commit());
    }
    EXPECT_TRUE(mentions(messages.text(), {"b: cannot be written"}));
    EXPECT_EQ(contents(), "a: old a, c: old c");
    EXPECT_EQ(contentsOf(sandbox.path("b/mine")), "kept");
}

} // namespace
} // namespace cel::test
