// Skins and characters in the formats that hold them.
#include "character_export_fixture.h"

#include "celw/export_target_file.h"

namespace cel::test {
namespace {

using SkinExport = CharacterExport;

TEST_F(SkinExport, TheJsonSpellsOutCounterpartsPartsAndWhatIsBehind)
{
    ASSERT_TRUE(exports({.format = "json"}));
    const Json json = jsonOf("json");
    EXPECT_EQ(writeJson(itemNamed(json, "skins", "cape")),
              R"({"name": "cape", "frames": {"body_0": "cape_0", "body_1": "cape_1", "body_2": "cape_2"}})");
    EXPECT_EQ(writeJson(itemNamed(itemNamed(json, "characters", "doll"), "parts", "cape")),
              R"({"name": "cape", "follows": "body", "skin": "cape"})");
    EXPECT_EQ(
        writeJson(itemNamed(itemNamed(json, "characters", "knight"), "parts", "torso")),
        R"({"name": "torso", "machine": "arms", "on": "legs", "at": "hip", "feeds": {"running": "legs.run"}})");
    const std::vector<Json>& keys = itemNamed(json, "clips", "swing").find(u"keys")->items;
    EXPECT_EQ(writeJson(*keys[0].find(u"behind")), R"(["sword"])");
    EXPECT_EQ(keys[1].find(u"behind"), nullptr);
    EXPECT_TRUE(mentions(messages.text(), {"skin \"cape\"", "do not line up"}));
}

TEST_F(SkinExport, AChosenCharacterBringsWhatItNeedsWhateverIsWrongElsewhere)
{
    project.sources.append({.name = "lost", .path = sandbox.path("lost.png")});
    project.skins.append({.name = "broken", .sources = {{"coin", "lost"}}});
    project.skins[0].frames.insert("coin_0", "nothing");
    project.characters.append({.name = "ghost", .parts = {{.name = "a", .clip = "nothing"}}});
    EXPECT_FALSE(run({.format = "json"}));
    ASSERT_TRUE(exports({.format = "json", .only = {"doll"}}));
    const Json json = jsonOf("json");
    EXPECT_EQ(namesAt(json, "clips"), "stand run");
    EXPECT_EQ(namesAt(json, "machines"), "legs");
    EXPECT_EQ(namesAt(json, "skins"), "hair/long hair/short cape");
    EXPECT_EQ(namesAt(json, "characters"), "doll");
    EXPECT_TRUE(mentions(messages.text(), {"character \"knight\"", "left out"}));

    EXPECT_FALSE(run({.format = "json", .only = {"coin"}}));
    EXPECT_TRUE(mentions(messages.text(), {"lost.png", "\"nothing\""}));
}

TEST_F(SkinExport, CounterpartsOfShownFramesCountAsShown)
{
    ASSERT_TRUE(exports({.unusedFrames = false}));
    const rt::Library library = exported();
    EXPECT_EQ(library.counterpart(library.findFrame("body_2"), library.findSkin("cape")),
              library.findFrame("cape_2"));
    EXPECT_TRUE(library.findFrame("cape_2") && !library.findFrame("cape_3"));
    ASSERT_TRUE(exports({}));
    EXPECT_TRUE(mentions(messages.text(), {"no clip shows (body_3, long_3, short_3, cape_3)"}));
}

TEST_F(SkinExport, EqualCounterpartsShareTheirPixelsAndAnEmptyOneHasNone)
{
    for (const bool trim : {true, false}) {
        ASSERT_TRUE(exports({.packing = {.trim = trim}, .scale = 2}));
        const rt::Library library = exported();
        const auto info = [&](const char* name) { return library.frames()[library.findFrame(name).index]; };
        ASSERT_TRUE(library.findFrame("long_2"));
        EXPECT_EQ(info("long_2").source.w, 0);
        EXPECT_EQ(info("long_2").width, 24);
        EXPECT_EQ(info("short_0").source, info("short_1").source);
        EXPECT_EQ(info("short_0").source.w, trim ? 10 : 24);
    }
}

TEST_F(SkinExport, AScaledDollIsTheSamePictureLarger)
{
    // The cape differs in size by an odd number, and this frame is needed both with a margin and without.
    clipNamed("coin").keys[0].frame = "cape_0";
    ASSERT_TRUE(exports({}));
    const rt::Library plain = exported();
    rt::Character small(plain, "doll");
    small.start();
    const QImage standing = drawn(plain, small);
    small.set("vx", 1);
    small.update(0.15);
    const QImage running = drawn(plain, small);
    for (const int scale : {2, 3, 4}) {
        SCOPED_TRACE(scale);
        ASSERT_TRUE(exports({.packing = {.trim = scale != 4, .bleed = false}, .scale = 1.0 * scale}));
        const auto enlarged = [&](const QImage& image) {
            return image.scaled(canvas * scale).copy({middle * (scale - 1), canvas});
        };
        const rt::Library library = exported();
        rt::Character large(library, "doll");
        large.start();
        EXPECT_EQ(drawn(library, large), enlarged(standing));
        large.set("vx", 1);
        large.update(0.15);
        EXPECT_EQ(drawn(library, large), enlarged(running));
    }
}

TEST_F(SkinExport, SkinsThatAreLeftOutTakeTheirArtAndTheirFaultsWithThem)
{
    QFile::remove(sandbox.path("cape.png"));
    ASSERT_TRUE(exports({.format = "json", .skins = QStringList{"hair"}}));
    const Json json = jsonOf("json");
    EXPECT_EQ(namesAt(json, "skins"), "hair/long hair/short");
    EXPECT_EQ(itemNamed(itemNamed(json, "characters", "doll"), "parts", "cape").find(u"skin"), nullptr);
    EXPECT_TRUE(mentions(messages.text(), {"character \"doll\", part \"cape\"", "starts with no skin"}));

    ASSERT_TRUE(exports({.format = "json", .skins = QStringList()}));
    EXPECT_EQ(namesAt(jsonOf("json"), "frames"),
              "body_0 body_1 body_2 body_3 torso_0 torso_1 torso_2 torso_3 sword_0 coin_0");
}

TEST_F(SkinExport, APackDressesACharacterAsOneExportWould)
{
    const auto dressed = [&](const rt::Library& library) {
        rt::Character doll(library, "doll");
        EXPECT_TRUE(doll.setSkin("cape", "cape") && doll.setSkin("hair", "hair/short"));
        doll.set("vx", 1);
        doll.update(0.15);
        return drawn(library, doll);
    };
    ASSERT_TRUE(exports({.scale = 2}));
    const QImage expected = dressed(exported());

    ASSERT_EQ(runAll({{.scale = 2, .skins = QStringList{"hair/long"}},
                      {.scale = 2, .skins = QStringList{"hair/short", "cape"}, .skinsOnly = true}})
                  .size(),
              2)
        << messages.text().toStdString();
    const rt::Library pack = rt::Library::loadFile(out("hero-skins.celb").toStdString());
    EXPECT_TRUE(pack.clips().empty() && pack.machines().empty() && pack.characters().empty());
    EXPECT_EQ(pack.frames().size(), 6U);
    EXPECT_FALSE(exported().findFrame("cape_1"));
    EXPECT_EQ(dressed(exported().withSkins(pack)), expected);

    ASSERT_TRUE(exports({.format = "json", .skins = QStringList{"cape"}, .skinsOnly = true}));
    const Json json = jsonOf("json", "hero-skins");
    EXPECT_EQ(namesAt(json, "frames"), "cape_0 cape_1 cape_2");
    EXPECT_EQ(itemNamed(json, "skins", "cape").find(u"frames")->items.size(), 3U);
    EXPECT_EQ(namesAt(json, "clips"), "");
}

TEST_F(SkinExport, TheNamesFormatsHaveSkinsCharactersAndParts)
{
    ASSERT_TRUE(exports({.format = "names-ts"}));
    EXPECT_TRUE(mentions(contentsOf(sandbox.path("export/names-ts/hero.names.ts")),
                         {"Skins = {\n  HairLong: \"hair/long\"", "Characters = {\n  Doll: \"doll\"",
                          "KnightParts = {\n  Legs: \"legs\""}));
}

TEST_F(SkinExport, WrongChoicesNameTheirTarget)
{
    const std::vector<std::pair<ExportTarget, QString>> cases{
        {{.skins = QStringList{"hare"}}, "unknown skin \"hare\""},
        {{.format = "gif", .character = "night"}, "unknown character \"night\""},
        {{.format = "gif", .character = "doll", .outfit = {{"hat", "cape"}}}, "unknown part \"hat\""},
        {{.format = "gif", .character = "doll", .outfit = {{"hair", "hair"}}}, "unknown skin \"hair\""},
        {{.format = "gif", .outfit = {{"hair", "cape"}}}, "which character"},
        {{.format = "pixi", .skinsOnly = true}, "only the formats runtime and json"}};
    for (const auto& [target, cause] : cases) {
        project.exports = {{}, target};
        EXPECT_FALSE(run(target));
        EXPECT_TRUE(mentions(messages.text(), {"hero.celw: export 2", cause}));
        Diagnostics reading;
        EXPECT_TRUE(readExportTarget({exportTargetJson(target, {}), {}, reading}, {}) == target);
    }
    EXPECT_FALSE(run({.skins = QStringList(), .skinsOnly = true}));
    EXPECT_TRUE(mentions(messages.text(), {"no skins"}));
}

} // namespace
} // namespace cel::test
