// Details of other programs' files that are easily lost, on the way out or back in.
#include "core/engine_export_fixture.h"

namespace cel::test {
namespace {

class EngineDetail : public EngineExport {
protected:
    void addClip(const QString& name, int keys, Wrap wrap = Wrap::Loop)
    {
        QStringList frames;
        for (int key = 0; key < keys; ++key) {
            frames.append(fill("%1_%2", name, key));
            addFrame(frames.last(), distinctPixels({8, 8}, static_cast<int>(project.sources.size())));
        }
        project.clips.append({.name = name, .wrap = wrap, .keys = keysOf(frames)});
    }

    void rewrite(const QString& file, const QByteArray& before, const QByteArray& after) const
    {
        QByteArray bytes = contentsOf(pathOf(file));
        ASSERT_TRUE(bytes.contains(before));
        sandbox.write(pathOf(file).sliced(sandbox.path().size()).prepend(u'.'), bytes.replace(before, after));
    }
};

TEST_F(EngineDetail, PremultipliedPagesComeBackWithTheirColours)
{
    QImage glass = clearImage({4, 4});
    glass.fill(qRgba(255, 0, 255, 100));
    addFrame("glass", glass);
    addFrame("spare", distinctPixels({4, 4}));
    project.clips = {{.name = "shine", .keys = keysOf({"glass"})}};
    ASSERT_TRUE(run("pixi", {.premultiply = true}));
    const Art art = artOf(imported("hero.json"));
    EXPECT_EQ(art.frames().size(), 2);
    EXPECT_EQ(art.frames().first()->image.untrimmed(), glass);
}

TEST_F(EngineDetail, AGodotResourceMaySayThatItsPageIsPremultiplied)
{
    QImage glass = clearImage({4, 4});
    glass.fill(qRgba(100, 0, 100, 100));
    addFrame("glass", glass);
    project.clips = {{.name = "shine", .keys = keysOf({"glass"})}};
    glass.fill(qRgba(255, 0, 255, 100));
    for (const auto& [format, mark] : {std::pair{"godot3", R"(__meta__ = {"premultiplied": true})"},
                                       {"godot4", "metadata/premultiplied = true"}}) {
        ASSERT_TRUE(run(format));
        rewrite("hero.tres", "[resource]\n", QByteArray("[resource]\n") + mark + '\n');
        EXPECT_EQ(artOf(imported("hero.tres")).frames().first()->image.untrimmed(), glass) << format;
    }
}

TEST_F(EngineDetail, CocosNamesBeginWithTheExportsAndComeBackWithoutIt)
{
    addClip("idle", 2);
    ASSERT_TRUE(run("cocos-plist"));
    EXPECT_TRUE(mentions(text("hero.anims.plist"), {"<key>hero/idle</key>", "<string>hero/idle_0</string>"}));
    const Project back = imported("hero.anims.plist");
    EXPECT_EQ(namesOf(back.clips), QStringList{"idle"});
    EXPECT_EQ(back.clips.at(0).keys.at(0).frame, "idle_0");
}

TEST_F(EngineDetail, AGifComesToRestOnTheLastKeyAndOneKeyIsNoSheet)
{
    addClip("flash", 2, Wrap::Once);
    project.clips[0].pace.value = 60;
    addFrame("wide", stripOf({16, 16}, {1, 2, 3}));
    project.clips.append({.name = "sign", .keys = keysOf({"wide"})});
    ASSERT_TRUE(run("gif"));
    EXPECT_EQ(artOf(imported("hero-flash.gif")).frames().last()->image.untrimmed(),
              distinctPixels({8, 8}, 1));
    EXPECT_EQ(artOf(imported("hero-sign.gif")).frames().size(), 1);
}

TEST_F(EngineDetail, AFrameOnSeveralPagesComesBackOnce)
{
    addClip("a", 4);
    addClip("b", 3);
    project.clips[1].keys += keysOf({"a_0"});
    ASSERT_TRUE(run("pixi", {.maxSize = 20}));
    ASSERT_TRUE(text("hero.json").contains("a_0") && text("hero-1.json").contains("a_0"));
    EXPECT_EQ(artOf(imported("hero.json")).frames().size(), 7);
}

TEST_F(EngineDetail, AClipMayBeCalledDuration)
{
    addClip("duration", 2);
    ASSERT_TRUE(run("pixi"));
    EXPECT_EQ(imported("hero.json").clips.at(0).pace, Pace());
}

TEST_F(EngineDetail, PhasersAnimationsFindAnAtlasWhoseNamesAreEscaped)
{
    addClip("走", 2);
    ASSERT_TRUE(run("phaser"));
    rewrite("hero.json", "走", "\\u8d70");
    EXPECT_EQ(namesOf(imported("hero.anims.json").clips), QStringList{"走"});
}

TEST_F(EngineDetail, PolygonsInAJsonAtlasAreWarnedOf)
{
    addClip("a", 1);
    ASSERT_TRUE(run("pixi"));
    rewrite("hero.json", R"("rotated")", R"("triangles": [[0, 1, 2]], "rotated")");
    ImageCache images;
    EXPECT_TRUE(importInto({}, {pathOf("hero.json")}, {}, {images, progress, messages}));
    EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"hero.json", "polygons"}));
}

TEST_F(EngineDetail, AGodotNodesSpeedCounts)
{
    addClip("a", 2);
    ASSERT_TRUE(run("godot4"));
    rewrite("hero.tscn", "sprite_frames =", "speed_scale = 2.0\nsprite_frames =");
    EXPECT_EQ(imported("hero.tscn").clips.at(0).pace.value, 24);
}

TEST_F(EngineDetail, RenamedNodesAndEventsAreListed)
{
    addClip("a", 1);
    project.clips[0].boxes = {{"hit.a", {0, 0, 2, 2}}};
    project.clips[0].keys[0].events = {{"valueOf"}};
    ASSERT_TRUE(run("godot3"));
    EXPECT_TRUE(mentions(messages.text(), {R"("hit.a" becomes "hit_a")"}));
    ASSERT_TRUE(run("cocos-plist"));
    EXPECT_TRUE(mentions(messages.text(), {R"("valueOf" becomes "valueOf_")"}));
}

} // namespace
} // namespace cel::test
