#include "export_fixture.h"

#include "art/counterparts.h"
#include "art/recolor_edits.h"
#include "celw/project_file.h"
#include "document/key_clipboard.h"
#include "image/color_map.h"
#include "import/follow_art.h"
#include "model/edits.h"

namespace cel::test {
namespace {

constexpr QRgb leaf = 0xff10a020;
constexpr QRgb blood = 0xffc01010;
constexpr QRgb night = 0xff101030;

QImage imageOfRow(const QList<QRgb>& pixels, int height = 1)
{
    QImage image = clearImage({static_cast<int>(pixels.size()), height});
    for (int y = 0; y < height; ++y)
        std::ranges::copy(pixels, rowOf(image, y));
    return image;
}

class RecolorTest : public ExportTest {
protected:
    RecolorTest()
    {
        addSheet("body");
        project.clips.append({.name = "idle", .keys = keysOf({"body_0", "body_1"})});
    }

    Id addSheet(const QString& name)
    {
        const QString path = sandbox.write(name + ".png", imageOfRow({leaf, 0x8010a020, 0, night}));
        project.sources.append({.name = name, .path = path, .slicing = Slicing::strip(2)});
        recordUnrecordedFrames(project, art());
        return project.sources.constLast().id;
    }

    Id recolor(const QString& original, const QString& name, const ColorMap& colors)
    {
        const Id id = addRecolors(project, {idOfNamed(project.sources, original)}, name).first();
        setRecolorColors(project, id, colors);
        return id;
    }

    [[nodiscard]] QImage pictureOf(const QString& frame) const
    {
        const Art all = art();
        return all.frame(frame) != nullptr ? all.frame(frame)->image.untrimmed() : QImage();
    }

    [[nodiscard]] QString worn(const QString& skin, const QString& frame) const
    {
        return counterpartsOf(*findNamed(project.skins, skin), project, art()).value(frame);
    }
};

TEST_F(RecolorTest, IsBakedWithItsAlphaAndWornAsASkin)
{
    recolor("body", "red", {{leaf, blood}, {0xff000000, blood}});
    EXPECT_EQ(pictureOf("red_0"), imageOfRow({blood, 0x80c01010}));
    EXPECT_EQ(pictureOf("red_1"), imageOfRow({0, night}));
    EXPECT_EQ(worn("red", "body_1"), "red_1");

    ASSERT_TRUE(run()) << messages.text().toStdString();
    const rt::Library library = exported();
    QImage baked;
    for (const rt::FrameInfo frame : library.frames()) {
        if (frame.name == "red_0")
            baked = loadImage(out("hero.png"))
                        .copy(frame.source.x, frame.source.y, frame.source.w, frame.source.h);
    }
    EXPECT_EQ(baked, imageOfRow({blood, 0x80c01010}));
}

TEST_F(RecolorTest, IsSavedWithoutAPathOrFrames)
{
    recolor("body", "red", {{leaf, blood}});
    const Project before = project;
    followArt(project, art());
    recordUnrecordedFrames(project, art());
    EXPECT_TRUE(project == before);

    const QString path = sandbox.path("hero.celw");
    const QByteArray saved = serializeProject(project, path);
    EXPECT_TRUE(saved.contains(R"("recolors": "body", "colors": {"#10a020": "#c01010"})"))
        << saved.toStdString();
    EXPECT_TRUE(saved.contains(R"(["recolors", "skins"])"));
    EXPECT_EQ(serializeProject(parseProject(saved, path, messages).value(), path), saved);
    EXPECT_EQ(messages.text(), "");

    EXPECT_FALSE(parseProject(QByteArray(saved).replace("#c01010", "red"), path, messages));
    EXPECT_TRUE(messages.text().contains(R"(source "red")") && messages.text().contains("#10a020"))
        << messages.text().toStdString();
}

TEST_F(RecolorTest, FollowsItsOriginalsArtSlicingAndNames)
{
    const Id red = recolor("body", "red", {{leaf, blood}});
    recolor("red", "dark", {{blood, night}});
    project.clips.append({.name = "own", .keys = keysOf({"red_0", "dark_0"})});
    ImageCache images;
    const Art first = Art::load(project, images, progress);
    EXPECT_EQ(Art::load(project, images, progress, first).source(red), first.source(red));

    sandbox.write("body.png", imageOfRow({leaf, leaf, 0, night}));
    const Art fresh = first.refreshed(images, progress).value();
    EXPECT_EQ(fresh.frame("red_0")->image.pixels, imageOfRow({blood, blood}));
    EXPECT_EQ(fresh.frame("dark_0")->image.pixels, imageOfRow({night, night}));

    followArt(project, fresh);
    renameFrames(project, {{"body_0", "stand"}});
    EXPECT_EQ(project.clips.last().keys[0].frame + project.clips.last().keys[1].frame, "red/standdark/stand");
    EXPECT_EQ(worn("dark", "stand"), "dark/stand");

    project.sources[0] =
        art().source(project.sources[0].id)->resliced([](Source& it) { it.slicing.count = 4; }, images);
    EXPECT_EQ(pictureOf("red_3"), imageOfRow({night}));
}

TEST_F(RecolorTest, AllOfAFiguresSheetsShareASkinAndAName)
{
    const Id run = addSheet("run");
    addSheet("unused");
    project.clips.append({.name = "run", .keys = keysOf({"run_0"})});
    const QList<Id> made = addRecolors(project, sourcesOfFigure(project, art(), run), "alt");
    ASSERT_EQ(made.size(), 2);
    setRecolorColors(project, made[1], {{leaf, blood}});
    project.clips.append({.name = "own", .keys = keysOf({"alt/run_0"})});
    EXPECT_FALSE(isFreeRecolorName(project, art(), "body"));
    renameRecolor(project, art(), made[0], "red");
    EXPECT_EQ(worn("red", "run_0") + worn("red", "body_1"), "red/run_0red/body_1");
    EXPECT_EQ(pictureOf("red/body_0").pixel(0, 0), blood);
    EXPECT_EQ(project.clips.last().keys[0].frame, "red/run_0");
}

TEST_F(RecolorTest, OneOfALayerIsWornWhereTheLayerIs)
{
    addSheet("hair");
    project.skins.append({.name = "hair", .sources = {{"body", "hair"}}});
    recolor("hair", "ginger", {});
    EXPECT_EQ(worn("ginger", "body_1"), "ginger_1");
}

TEST_F(RecolorTest, GoesWithItsOriginal)
{
    recolor("body", "red", {});
    recolor("red", "dark", {});
    removeSource(project, project.sources[0].id);
    EXPECT_TRUE(project.sources.isEmpty());
    EXPECT_TRUE(project.skins.isEmpty());
}

TEST_F(RecolorTest, ComesAlongWithKeysThatArePastedIntoAnotherProject)
{
    recolor("body", "red", {{leaf, blood}});
    recolor("red", "dark", {{blood, night}});
    project.sources.first().frames.last().isRemoved = true;
    const Clip shown{.name = "shown", .keys = keysOf({"dark_0", "red_0"})};
    const QByteArray copied = copyKeys(project, art(), shown, {shown.keys[0].id, shown.keys[1].id});
    const auto expectPasted = [&](qsizetype sourceCount) {
        pasteKeys(project, art(), project.clips.first().id, 0, copied);
        EXPECT_EQ(project.sources.size(), sourceCount);
        EXPECT_EQ(pictureOf(project.clips.first().keys.at(0).frame), imageOfRow({night, 0x80101030}));
        EXPECT_EQ(pictureOf(project.clips.first().keys.at(1).frame), imageOfRow({blood, 0x80c01010}));
    };
    expectPasted(3);

    project = {};
    project.clips.append({.name = "empty"});
    project.sources.append({.name = "body",
                            .path = sandbox.write("other.png", imageOfRow({blood, night})),
                            .slicing = Slicing::strip(2)});
    recordUnrecordedFrames(project, art());
    expectPasted(4);
    expectPasted(4);
}

TEST_F(RecolorTest, FaultsNameTheirSource)
{
    project.sources += QList<Source>{{.name = "tail", .recolors = "a"},
                                     {.name = "a", .recolors = "b"},
                                     {.name = "b", .recolors = "a"},
                                     {.name = "stray", .recolors = "gone"}};
    EXPECT_FALSE(run());
    for (const char* expected : {R"(source "tail": its original, "a", cannot be read)",
                                 R"(source "b": it is a recolour of itself, by a ring of these: a, b)",
                                 R"(source "stray": its original, "gone", is not a source)"})
        EXPECT_TRUE(messages.text().contains(expected)) << messages.text().toStdString();
}

TEST(ColorMapTest, ComesFromVersionsOrPalettes)
{
    Diagnostics found;
    const auto between = [&](const QImage& a, const QImage& b) {
        return colorsBetween(a, b, {"b.png"}, found);
    };
    const ColorMap expected{{leaf, blood}};
    EXPECT_EQ(
        between(imageOfRow({leaf, leaf, leaf, night, 0}), imageOfRow({night, blood, blood, night, leaf})),
        expected);
    EXPECT_EQ(between(imageOfRow({leaf, night}), imageOfRow({blood, blood, night, night}, 2)), expected);
    EXPECT_FALSE(between(imageOfRow({leaf, night}), imageOfRow({blood})));
    EXPECT_TRUE(found.text().contains("the first has 2 and the second 1"));
    EXPECT_FALSE(between(imageOfRow({leaf}), imageOfRow({leaf})));
}

} // namespace
} // namespace cel::test
