// Skins and characters in the formats that have none.
#include "character_export_fixture.h"

#include <QDir>

namespace cel::test {
namespace {

class FlatExport : public CharacterExport {
protected:
    /// The cell of the exported strip that shows at that time, with its anchor in the middle.
    [[nodiscard]] QImage cellAt(const QString& clip, double ms) const
    {
        const Json json = jsonOf("strip");
        const Json& animation = itemNamed(json, "animations", clip);
        const auto pair = [&](QStringView name) {
            const std::vector<Json>& items = animation.find(name)->items;
            return QPointF(items[0].number, items[1].number).toPoint();
        };
        auto step = animation.find(u"steps")->items.begin();
        for (; ms >= step->find(u"ms")->number; ++step)
            ms -= step->find(u"ms")->number;
        const QPoint size = pair(u"size");
        const QImage strip = loadImage(sandbox.path("export/strip/" + animation.find(u"file")->text));
        const auto key = static_cast<int>(step->find(u"key")->number);
        return onCanvas(canvas, middle - pair(u"anchor"), strip.copy(key * size.x(), 0, size.x(), size.y()));
    }

    void expectSameAs(const rt::Library& library, rt::Character& character, const QString& clip,
                      int lapMs) const
    {
        character.start();
        character.update(0.005);
        for (int ms = 5; ms < lapMs; ms += 10, character.update(0.01))
            EXPECT_EQ(cellAt(clip, ms), drawn(library, character)) << clip.toStdString() << " at " << ms;
    }

    /// One field of each key of a clip in the side file, with `-` where it has none.
    [[nodiscard]] QByteArray fieldOfKeys(const QString& clip, const QString& field) const
    {
        const Json json = jsonOf("strip");
        QByteArrayList values;
        for (const Json& key : itemNamed(json, "clips", clip).find(u"keys")->items)
            values.append(key.find(field) != nullptr ? writeJson(*key.find(field)) : "-");
        return values.join(' ');
    }
};

TEST_F(FlatExport, AnOutfitLooksAsTheRuntimeDrawsIt)
{
    ASSERT_TRUE(exports({}));
    const rt::Library library = exported();
    ASSERT_TRUE(exports({.format = "strip", .character = "doll", .outfit = {{"hair", "hair/short"}}}));
    rt::Character doll(library, "doll");
    doll.setSkin("hair", "hair/short");
    doll.set("vx", 1);
    expectSameAs(library, doll, "run", 200);
    EXPECT_EQ(namesAt(jsonOf("strip"), "clips"), "stand run");
    EXPECT_EQ(namesAt(jsonOf("strip"), "machines"), "legs");
    EXPECT_EQ(fieldOfKeys("run", "ms"), "100 100");
}

TEST_F(FlatExport, CarriedPartsPlayTurnAndGoBehindAsInTheRuntime)
{
    ASSERT_TRUE(exports({}));
    const rt::Library library = exported();
    ASSERT_TRUE(exports({.format = "strip", .character = "knight"}));
    EXPECT_EQ(namesAt(jsonOf("strip"), "clips"), "stand run hold swing");
    rt::Character knight(library, "knight");
    expectSameAs(library, knight, "stand", 100);
    knight.reset();
    knight.fire("attack");
    expectSameAs(library, knight, "swing", 100);
    knight.reset();
    knight.set("vx", 1);
    expectSameAs(library, knight, "run", 200);

    EXPECT_EQ(fieldOfKeys("run", "ms"), "40 40 20 20 40 40");
    EXPECT_EQ(fieldOfKeys("run", "move"), "[2, 0] [2, 0] [1, 0] - - -");
    EXPECT_EQ(fieldOfKeys("run", "events"),
              R"([{"name": "step"}] [{"name": "puff"}] - - [{"name": "puff"}] -)");
    EXPECT_EQ(fieldOfKeys("stand", "points"), R"({"hip": [0, -1, 0], "hand": [2, -2, 270]})");
    EXPECT_EQ(fieldOfKeys("stand", "boxes"),
              R"([{"name": "hit", "rect": [1, -11, 2, 6], "properties": {"damage": 3}}])");
    EXPECT_EQ(fieldOfKeys("swing", "behind"), "- -");
}

TEST_F(FlatExport, EachDirectionTakesTheOtherPartsWithIt)
{
    for (Machine& machine : project.machines) {
        machine.parameters.append({.name = "dx"});
        const bool isLegs = machine.name == u"legs";
        machine.states[0].directions = {
            .x = "dx", .clips = {{isLegs ? "stand" : "hold"}, {isLegs ? "coin" : "swing", true}}};
    }
    clipNamed("coin").points = {{"hip", {1, 2}}};
    ASSERT_TRUE(exports({}));
    const rt::Library library = exported();
    ASSERT_TRUE(exports({.format = "strip", .character = "knight"}));
    rt::Character knight(library, "knight");
    knight.set("dx", -1);
    knight.setFlip(true);
    expectSameAs(library, knight, "coin", 80);
}

TEST_F(FlatExport, SplitKeysKeepTheLoopAndDropAMachineThatCountsThem)
{
    clipNamed("run").loopFrom = 1;
    project.machines[0].rules[1].when = "key == 1";
    ASSERT_TRUE(exports({.format = "strip", .character = "knight"}));
    const Json json = jsonOf("strip");
    EXPECT_EQ(itemNamed(json, "clips", "run").find(u"loopFrom")->number, 3);
    EXPECT_EQ(namesAt(json, "machines"), "");
    EXPECT_TRUE(mentions(messages.text(), {"machine \"legs\"", "numbers of keys"}));
}

TEST_F(FlatExport, APingPongStaysOneUnlessItsWayBackDiffers)
{
    clipNamed("run").wrap = Wrap::PingPong;
    clipNamed("run").keys.append({.frame = "body_3"});
    ASSERT_TRUE(exports({}));
    const rt::Library library = exported();
    ASSERT_TRUE(exports({.format = "strip"}));
    const Json json = jsonOf("strip");
    EXPECT_EQ(itemNamed(json, "clips", "doll/run").find(u"wrap")->text, "pingpong");
    EXPECT_EQ(itemNamed(json, "clips", "knight/run").find(u"wrap")->text, "loop");
    for (const char* name : {"doll", "knight"}) {
        rt::Character character(library, name);
        character.set("vx", 1);
        expectSameAs(library, character, name + QString("/run"), 400);
    }
}

TEST_F(FlatExport, SlantedPixelArtKeepsItsColours)
{
    clipNamed("hold").points[0].degrees = 30;
    const auto coloursOf = [&](bool isPixelArt) {
        EXPECT_TRUE(exports({.format = "strip", .pixelArt = isPixelArt, .character = "knight"}));
        const QImage cell = cellAt("stand", 0);
        return QSet<QRgb>(rowOf(cell, 0), rowOf(cell, 0) + areaOf(canvas));
    };
    QSet<QRgb> own;
    for (const char* file : {"body.png", "torso.png", "sword.png"}) {
        const QImage sheet = loadImage(sandbox.path(file));
        own += QSet<QRgb>(rowOf(sheet, 0), rowOf(sheet, 0) + areaOf(sheet.size()));
    }
    EXPECT_FALSE(own.contains(coloursOf(false)));
    EXPECT_TRUE(own.contains(coloursOf(true)));
    // The blade runs from the hand, at (2, -2), down to the right.
    EXPECT_EQ(qAlpha(cellAt("stand", 0).pixel(middle + QPoint(8, 1))), 255);
    EXPECT_EQ(qAlpha(cellAt("stand", 0).pixel(middle + QPoint(8, -2))), 0);
}

TEST_F(FlatExport, WithNoChoiceEveryFormatGetsDressedCharactersAndNoLooseParts)
{
    for (const ExportFormat& format : exportFormats()) {
        if (!format.flattens() || format.id == u"frames")
            continue;
        ASSERT_TRUE(exports({.format = format.id})) << format.id.toStdString();
        EXPECT_TRUE(mentions(messages.text(), {"flattened", "doll, knight"}));
        const Json json = jsonOf(format.id);
        EXPECT_EQ(namesAt(json, "clips"),
                  "doll/stand doll/run knight/stand knight/run knight/hold knight/swing coin");
        EXPECT_EQ(namesAt(json, "machines"), "doll/legs knight/legs");
        EXPECT_EQ(itemNamed(itemNamed(json, "machines", "doll/legs"), "states", "run").find(u"clip")->text,
                  "doll/run");
        EXPECT_EQ(namesAt(json, "skins") + namesAt(json, "characters"), "");
    }
}

TEST_F(FlatExport, FramesAreAllWrittenAsTheyAreUnlessACharacterIsChosen)
{
    const QDir folder(sandbox.path("export/frames"));
    ASSERT_TRUE(exports({.format = "frames"}));
    const Art all = art();
    for (const Frame* frame : all.frames())
        EXPECT_TRUE(folder.exists(frame->name + ".png")) << frame->name.toStdString();
    EXPECT_FALSE(folder.exists("doll"));

    ASSERT_TRUE(exports({.format = "frames", .character = "doll"}));
    EXPECT_TRUE(folder.exists("doll/stand_0.png"));
    EXPECT_FALSE(folder.exists("body_0.png"));
}

TEST_F(FlatExport, OnlyChoosesAmongFlatClipsWhateverIsWrongElsewhere)
{
    QFile::remove(sandbox.path("sword.png"));
    ASSERT_TRUE(exports({.format = "strip", .only = {"doll"}}));
    EXPECT_EQ(namesAt(jsonOf("strip"), "clips"), "stand run");
    const QImage dressed = cellAt("run", 0);
    EXPECT_FALSE(run({.format = "strip", .character = "knight"}));
    EXPECT_TRUE(mentions(messages.text(), {"sword.png"}));

    project.characters.removeLast();
    ASSERT_TRUE(exports({.format = "strip", .only = {"run"}}));
    EXPECT_EQ(namesAt(jsonOf("strip"), "clips"), "run");
    EXPECT_EQ(cellAt("run", 0), dressed);
}

TEST_F(FlatExport, EachPartBringsItsNormalsTurnedWithIt)
{
    QImage facingRight = clearImage({10, 4});
    facingRight.fill(qRgb(255, 128, 128));
    sandbox.write("sword_n.png", facingRight);
    const std::optional<BuiltExport> built =
        buildExport(project, art(), sandbox.path("hero.celw"),
                    {.format = "phaser", .only = {"stand"}, .character = "knight"}, progress, messages);
    ASSERT_TRUE(built) << messages.text().toStdString();
    const QImage normals = decodeImage(built->atlas.pages[0].maps.normal.bytes, "png")
                               .copy(built->atlas.spots.value("knight/stand_0").rect());
    // The sword points up, and so is the top of the picture. The legs are at the bottom, and have no map.
    const QList<QRgb> top(rowOf(normals, 0), rowOf(normals, 0) + normals.width());
    EXPECT_EQ(std::ranges::count_if(top, [](QRgb it) { return qGreen(it) == 255; }), 2);
    EXPECT_EQ(normals.pixel(normals.width() / 2, normals.height() - 1), qRgb(128, 128, 255));
}

TEST_F(FlatExport, ASingleSpriteWearsItsSkin)
{
    ASSERT_TRUE(exports({.packing = {.bleed = false}}));
    const rt::Library library = exported();
    const auto worn = [&](const char* skin) {
        return drawPose(library, out(),
                        library.poseInSkin(library.findSkin(skin), library.findClip("run"), 1), canvas);
    };
    ASSERT_TRUE(exports({.format = "strip", .skins = QStringList()}));
    EXPECT_EQ(cellAt("run", 150), worn(""));
    const QByteArray boxes = fieldOfKeys("run", "boxes");

    ASSERT_TRUE(exports({.format = "strip", .skins = QStringList{"cape"}}));
    EXPECT_EQ(cellAt("run", 150), worn("cape"));
    EXPECT_EQ(fieldOfKeys("run", "boxes"), boxes);

    ASSERT_TRUE(exports({.format = "strip", .only = {"run"}, .skins = QStringList{"hair"}}));
    EXPECT_EQ(namesAt(jsonOf("strip"), "clips"), "run hair/long/run hair/short/run");
    EXPECT_EQ(cellAt("hair/short/run", 150), worn("hair/short"));
}

} // namespace
} // namespace cel::test
