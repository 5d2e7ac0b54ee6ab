#include "support/gtest.h"

#include "compile/compile.h"

#include <random>

namespace cel::test {
namespace {

CompiledProject compiledCases()
{
    const LoadedProject cases = open(repoPath("tests/conformance/cases.celw"));
    Diagnostics diagnostics;
    return compileProject(cases.project, cases.art, cases.path, diagnostics);
}

rt::Library load(const QByteArray& bytes)
{
    return rt::Library::load(bytes.data(), bytes.size());
}

void playEverything(const rt::Library& library)
{
    Notices notices;
    for (std::uint32_t index = 0; index < library.clips().size(); ++index) {
        rt::Player player(library);
        player.play(rt::ClipId{index}, notices);
        player.update(0.9, notices);
        player.setSpeed(-2);
        player.update(0.9, notices);
        EXPECT_LT(player.pose().page(), library.pages().size());
    }
    for (std::uint32_t index = 0; index < library.machines().size(); ++index) {
        rt::Machine machine(library, rt::MachineId{index});
        machine.set(rt::ParameterId{0}, 1);
        machine.update(0.9, notices);
        EXPECT_TRUE(machine.pose());
    }
}

TEST(Library, EveryTruncationIsRefused)
{
    const QByteArray bytes = compiledCases().bytes();
    ASSERT_TRUE(load(bytes));
    for (qsizetype size = 4; size < bytes.size(); ++size) {
        const rt::Library library = load(bytes.first(size));
        ASSERT_EQ(library.errorCode(), rt::LoadError::Malformed);
        ASSERT_TRUE(mentions(library.error().c_str(), {"cut short at byte " + QString::number(size)}));
    }
    EXPECT_FALSE(rt::Library::load(nullptr, 0));
}

TEST(Library, DamagedBytesAreRefusedOrPlaySafely)
{
    const QByteArray bytes = compiledCases().bytes();
    std::mt19937 random(7);
    int refused = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        QByteArray damaged = bytes;
        damaged[at] = static_cast<char>(at % 2 == 0 ? random() % 8 : random());
        const rt::Library library = load(damaged);
        refused += library ? 0 : 1;
        playEverything(library);
    }
    EXPECT_GT(refused, bytes.size() / 4);
}

TEST(Library, ANeededFeatureOrANewerVersionIsRefusedByName)
{
    CompiledProject compiled = compiledCases();
    QByteArray newer = compiled.bytes();
    newer[4] = 2;
    EXPECT_EQ(load(newer).errorCode(), rt::LoadError::Unsupported);
    EXPECT_TRUE(mentions(load(newer).error().c_str(), {"version 2"}));

    compiled.tables().features.push_back({compiled.string("teleporting")});
    EXPECT_EQ(compiled.library().errorCode(), rt::LoadError::Unsupported);
    EXPECT_TRUE(mentions(compiled.library().error().c_str(), {"\"teleporting\""}));
    EXPECT_TRUE(compiled.library().clips().empty());
}

TEST(Library, AnUnknownSectionIsSkipped)
{
    CompiledProject compiled = compiledCases();
    compiled.tables().features.push_back({0});
    const rt::Library library = load(compiled.bytes().replace("NEED", "XTRA"));
    ASSERT_TRUE(library) << library.error();
    EXPECT_TRUE(library.findClip("run"));
}

TEST(Library, AMissingFileIsNamed)
{
    const rt::Library library = rt::Library::loadFile("no-such-file.celb");
    EXPECT_EQ(library.errorCode(), rt::LoadError::Unreadable);
    EXPECT_TRUE(mentions(library.error().c_str(), {"no-such-file.celb"}));
}

TEST(Library, TheVersion1FixtureStillPlays)
{
    const rt::Library library =
        rt::Library::loadFile(repoPath("tests/fixtures/version1/hero.celb").toStdString());
    ASSERT_TRUE(library) << library.error();
    rt::Machine hero(library, "hero");
    Notices notices;
    hero.fire("attack");
    hero.update(0.2, notices);
    EXPECT_EQ(notices.take(), "enter:attack event:swing event:damage");
    EXPECT_EQ(hero.pose().boxes().find("hit")->rect, (rt::RectF{11, -29, 18, 22}));
}

} // namespace
} // namespace cel::test
