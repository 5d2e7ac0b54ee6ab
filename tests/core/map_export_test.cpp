#include "export_fixture.h"

#include "art/recolor_edits.h"
#include "image/map_files.h"
#include "image/map_pixels.h"
#include "model/edits.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cel::test {
namespace {

constexpr QRgb flatNormal = 0xff8080ff;
constexpr QRgb rightAndUp = 0xffe0a0ca;

QImage filledWith(QSize size, QRgb color)
{
    QImage image = clearImage(size);
    image.fill(color);
    return image;
}

class MapExportTest : public ExportTest {
protected:
    void addImage(const QString& name, const QImage& art, const QImage& normal = {})
    {
        project.sources.append(
            {.name = name, .path = sandbox.write(name + ".png", art), .frames = {{name, {art.rect()}}}});
        if (!normal.isNull())
            sandbox.write(name + "_n.png", normal);
    }

    void build(const ExportTarget& target = {})
    {
        messages = {};
        const auto result =
            buildExport(project, art(), sandbox.path("hero.celw"), target, progress, messages);
        if (!result)
            throw std::runtime_error(messages.text().toStdString());
        built = *result;
    }

    [[nodiscard]] QByteArray fileOf(const QString& name) const
    {
        const auto found = std::ranges::find(built.files, name, &OutputFile::name);
        return found != built.files.end() ? found->bytes : QByteArray();
    }

    /// What a map's page has where the frame is, and `margin` round it.
    [[nodiscard]] QImage partOf(const QString& file, const QString& frame, int margin = 0) const
    {
        return decodeImage(fileOf(file), "png")
            .copy(built.atlas.spots.value(frame).rect().adjusted(-margin, -margin, margin, margin));
    }

    BuiltExport built;
};

TEST_F(MapExportTest, CompassPointsAndLoneFilesAreNoMaps)
{
    for (const char* name :
         {"a", "a_n", "a_normal", "a_e", "lone_n", "walk", "walk_n", "walk_e", "walk_s", "walk_normal"})
        sandbox.write(QString(name) + ".png", distinctPixels({1, 1}));
    for (const char* name : {"a_n", "a_normal", "a_e", "walk_normal"})
        EXPECT_TRUE(isMapOfAnother(sandbox.path(QString(name) + ".png"))) << name;
    for (const char* name : {"a", "lone_n", "walk_n", "walk_e"})
        EXPECT_FALSE(isMapOfAnother(sandbox.path(QString(name) + ".png"))) << name;
    EXPECT_EQ(mapFileOf(sandbox.path("walk.png"), MapKind::Emission), "");
}

TEST_F(MapExportTest, ASheetsMapsAreCutAndTrimmedWithIt)
{
    const QImage normals = distinctPixels({16, 8}, 5);
    const QImage figure = distinctPixels({3, 2});
    QImage sheet = onCanvas({16, 8}, {1, 2}, figure);
    copyPixels(figure, sheet, {12, 5});
    project.sources.append(
        {.name = "s", .path = sandbox.write("s.png", sheet), .slicing = Slicing::strip(2)});
    sandbox.write("s_normal.png", normals);
    sandbox.write("s_e.png", onCanvas({16, 8}, {1, 2}, filledWith({1, 1}, 0x80ff0000)));
    addImage("plain", distinctPixels({2, 2}, 9));
    addRecolors(project, {project.sources[0].id}, "red");
    setRecolorColors(project, project.sources.last().id, {{figure.pixel(0, 0), 0xffff0000}});

    build({.format = "json"});
    EXPECT_EQ(partOf("hero_n.png", "s_0"), normals.copy(1, 2, 3, 2));
    EXPECT_EQ(partOf("hero_n.png", "s_1"), normals.copy(12, 5, 3, 2));
    EXPECT_EQ(partOf("hero_n.png", "red_1"), normals.copy(12, 5, 3, 2));
    EXPECT_EQ(partOf("hero_n.png", "plain"), filledWith({2, 2}, flatNormal));
    QImage glow = filledWith({3, 2}, 0xff000000);
    EXPECT_EQ(partOf("hero_e.png", "s_1"), glow);
    glow.setPixel(0, 0, 0xff800000);
    EXPECT_EQ(partOf("hero_e.png", "s_0"), glow);
    EXPECT_TRUE(
        fileOf("hero.celwright.json").contains(R"("normalMap": "hero_n.png", "emissionMap": "hero_e.png")"));
    EXPECT_TRUE(inputsOf(project, art(), {}).contains(sandbox.path("s_e.png")));
    EXPECT_FALSE(inputsOf(project, art(), {}).contains(sandbox.path("s_n.png")));

    ExportTarget untrimmed;
    untrimmed.packing.trim = false;
    build(untrimmed);
    EXPECT_EQ(partOf("hero_n.png", "s_1").copy(4, 5, 3, 2), normals.copy(12, 5, 3, 2));
}

TEST_F(MapExportTest, AFoldersFramesHaveTheirOwn)
{
    for (const char* name : {"run/1", "run/2", "run/3"})
        sandbox.write(QString(name) + ".png", distinctPixels({2, 2}));
    sandbox.write("run/1_n.png", filledWith({2, 2}, rightAndUp));
    sandbox.write("run/3_n.png", filledWith({2, 2}, rightAndUp));
    project.sources.append({.name = "run", .path = sandbox.path("run"), .only = {"1.png", "2.png", "3.png"}});
    build();
    EXPECT_EQ(partOf("hero_n.png", "run/1"), filledWith({2, 2}, rightAndUp));
    EXPECT_EQ(partOf("hero_n.png", "run/2"), filledWith({2, 2}, flatNormal));
    EXPECT_EQ(built.atlas.spots["run/1"].position, built.atlas.spots["run/3"].position);
    EXPECT_EQ(fileOf("hero_e.png"), "");
}

TEST_F(MapExportTest, NormalsTurnWithTheirFrame)
{
    QImage normals = filledWith({4, 30}, rightAndUp);
    normals.setPixel(0, 0, 0xffff8080);
    addImage("tall", distinctPixels({4, 30}), normals);
    addImage("wide", distinctPixels({30, 4}, 1), filledWith({30, 4}, rightAndUp));
    ExportTarget target{.format = "pixi"};
    target.packing.rotate = true;
    build(target);
    const bool isTallTurned = built.atlas.spots["tall"].rotated;
    ASSERT_NE(isTallTurned, built.atlas.spots["wide"].rotated);
    // What pointed right now points down, and what pointed up, right.
    QImage expected = filledWith(isTallTurned ? QSize(30, 4) : QSize(4, 30), 0xffa01fca);
    if (isTallTurned)
        expected.setPixel(29, 0, 0xff800080);
    EXPECT_EQ(partOf("hero_n.png", isTallTurned ? "tall" : "wide"), expected);
}

TEST_F(MapExportTest, ABakedFlipMirrorsTheNormals)
{
    QImage normals = filledWith({2, 1}, rightAndUp);
    normals.setPixel(1, 0, 0xff204080);
    addImage("a", filledWith({2, 1}, 0xff112233), normals);
    project.clips.append({.name = "left", .keys = keysOf({"a"})});
    project.clips[0].keys[0].flip = true;
    build({.format = "phaser"});
    const QImage flipped = partOf("hero_n.png", "a~flip");
    EXPECT_EQ(flipped.pixel(0, 0), 0xffdf4080);
    EXPECT_EQ(flipped.pixel(1, 0), 0xff1fa0ca);
    EXPECT_EQ(partOf("hero_n.png", "a"), normals);
    EXPECT_EQ(QJsonDocument::fromJson(fileOf("hero.json"))["textures"][0]["normalMap"].toString(),
              "hero_n.png");
}

TEST_F(MapExportTest, MapsAreScaledExtrudedAndBledButNeverPremultiplied)
{
    const QImage normals = distinctPixels({8, 8}, 3);
    addImage("a", onCanvas({8, 8}, {2, 1}, distinctPixels({3, 4})), normals);
    addImage("faint", onCanvas({8, 8}, {2, 2}, filledWith({4, 4}, 0x20ffffff)),
             onCanvas({8, 8}, {2, 2}, filledWith({4, 4}, rightAndUp & 0x20ffffff)));
    ExportTarget target;
    target.scale = 2;
    target.packing.extrude = 1;
    target.packing.premultiply = true;
    build(target);
    EXPECT_EQ(partOf("hero_n.png", "a"), normals.copy(2, 1, 3, 4).scaled(6, 8));
    EXPECT_EQ(partOf("hero_n.png", "faint", 1), filledWith({10, 10}, rightAndUp));

    project.sources.removeFirst();
    target = {};
    target.scale = 1.5;
    build(target);
    const QImage smooth = partOf("hero_n.png", "faint", 1);
    for (const QPoint point : {QPoint(0, 0), QPoint(1, 1), smooth.rect().center()}) {
        EXPECT_NEAR(qRed(smooth.pixel(point)), qRed(rightAndUp), 3);
        EXPECT_NEAR(qBlue(smooth.pixel(point)), qBlue(rightAndUp), 3);
    }
}

TEST(MapComposingTest, EachLayerCoversThoseBehindWithItsOwnNormals)
{
    FrameImage mapped = FrameImage::from(distinctPixels({2, 1}));
    mapped.maps.normal = filledWith({2, 1}, rightAndUp);
    const FrameImage plain = FrameImage::from(distinctPixels({1, 1}));
    FrameImage composed = FrameImage::from(onCanvas({8, 8}, {1, 1}, distinctPixels({3, 2})));
    composeMaps(composed, {{mapped, QTransform::fromTranslate(3, 1).scale(-1, 1)},
                           {mapped, QTransform::fromTranslate(4, 1).rotate(90)},
                           {plain, QTransform::fromTranslate(2, 1)}});
    EXPECT_EQ(composed.maps.normal.pixel(0, 0), 0xff1fa0ca);
    EXPECT_EQ(composed.maps.normal.pixel(1, 0), flatNormal);
    EXPECT_EQ(composed.maps.normal.pixel(2, 1), 0xffa01fca);
    EXPECT_TRUE(composed.maps.emission.isNull());
}

TEST_F(MapExportTest, AMapOfAnotherSizeIsAnError)
{
    addImage("a", distinctPixels({4, 4}), distinctPixels({4, 2}));
    EXPECT_FALSE(run());
    EXPECT_TRUE(messages.text().contains(
        "a_n.png: this map is 4 × 2 px, but a.png, which it belongs to, is 4 × 4 px"))
        << messages.text().toStdString();
}

TEST_F(MapExportTest, AnOlderSourceBesideAnImageThatDoesNotFitIsExportedAsItWas)
{
    addImage("a", distinctPixels({4, 4}), distinctPixels({4, 2}));
    project.sources.last().edition = 1;
    build();
    EXPECT_TRUE(built.atlas.mapFiles().isEmpty());
    EXPECT_TRUE(messages.text().contains("a_n.png: this map is 4 × 2 px")) << messages.text().toStdString();
}

TEST_F(MapExportTest, ASourceIsNoMap)
{
    addImage("a", distinctPixels({4, 4}));
    addImage("a_n", distinctPixels({4, 2}));
    build();
    EXPECT_TRUE(built.atlas.mapFiles().isEmpty());
}

TEST_F(MapExportTest, MapsAreFollowedAsTheyComeAndGo)
{
    addImage("a", distinctPixels({2, 2}));
    ImageCache images;
    Art followed = Art::load(project, images, progress);
    sandbox.write("a_e.png", filledWith({2, 2}, rightAndUp));
    followed = followed.refreshed(images, progress).value();
    EXPECT_EQ(followed.frame("a")->image.maps.emission, filledWith({2, 2}, rightAndUp));
    ASSERT_TRUE(run());
    EXPECT_TRUE(QFile::exists(out("hero_e.png")));

    QFile::remove(sandbox.path("a_e.png"));
    EXPECT_TRUE(followed.refreshed(images, progress).value().frame("a")->image.maps.emission.isNull());
    ASSERT_TRUE(run());
    EXPECT_FALSE(QFile::exists(out("hero_e.png")));
}

} // namespace
} // namespace cel::test
