// Each export that we can also import is played again by our runtime, and must look as it did.
#include "core/engine_export_fixture.h"

#include "compile/compile.h"
#include "model/timing.h"

#include <QDir>

namespace cel::test {
namespace {

const QString oddName = R"(../"走る" <a&b>\ it's %1.x)";

struct Shown {
    QImage picture; ///< With the anchor in its middle.
    double ms = 0;
    QStringList events{};
};

/// One lap, with neighbours that look alike joined, since Godot 3 repeats a frame to hold it.
QList<Shown> lapOf(const Project& project, const Art& art, const Clip& clip)
{
    const rt::Library library = compileClipPreview(project, art, clip);
    QList<Shown> lap;
    for (const rt::StepInfo& step : library.clips()[0].steps) {
        const rt::Pose pose = library.pose(rt::ClipId{0}, step.key);
        const QPoint corner = QPoint(40, 40) - QPointF(pose.anchor().x, pose.anchor().y).toPoint();
        const QImage picture =
            onCanvas({80, 80}, corner, art.frame(clip.keys[step.key].frame)->image.untrimmed())
                .mirrored(pose.flipped(), false);
        if (lap.isEmpty() || lap.last().picture != picture)
            lap.append({picture});
        lap.last().ms += static_cast<double>(step.duration.count()) / flicksPerMs;
        lap.last().events += namesOf(clip.keys[step.key].events);
    }
    return lap;
}

struct Trip {
    const char* format;
    const char* file;
    double msError; ///< Negative if the format holds no timing or wrap.
    bool hasEvents = false;
    int maxSize = 34;
};

void PrintTo(const Trip& trip, std::ostream* out)
{
    *out << trip.format << '/' << trip.file;
}

class RoundTrip : public EngineExport {
protected:
    RoundTrip()
    {
        addFrame("full", distinctPixels({16, 12}));
        addFrame("lopsided", onCanvas({32, 32}, {5, 7}, distinctPixels({10, 20}, 1)));
        addFrame("wide", onCanvas({31, 9}, {1, 5}, distinctPixels({29, 3}, 2)));
        addFrame("tall", onCanvas({9, 31}, {4, 0}, distinctPixels({4, 30}, 3)));
        addFrame("blank", clearImage({6, 5}));
        addFrame(oddName, onCanvas({7, 7}, {1, 2}, distinctPixels({5, 3}, 4)));
        addFrame("unused", distinctPixels({3, 2}, 5));
        Clip once{.name = "once",
                  .wrap = Wrap::Once,
                  .anchor = Anchor::at({3, 4}),
                  .keys = keysOf({"full", "blank", "lopsided", "full"})};
        once.keys[1].events = {{"gone"}, {oddName, oddName}};
        once.keys[2].hold = 3;
        once.keys[2].flip = true;
        once.keys[3].anchor = Anchor::at({-2, 15});
        once.keys[3].pace = Pace{Pace::Unit::Ms, 50};
        project.clips = {once,
                         {.name = oddName,
                          .pace = {Pace::Unit::Fps, 11},
                          .wrap = Wrap::PingPong,
                          .anchor = Anchor::at({0, 0}),
                          .keys = keysOf({"wide", "tall", oddName})}};
    }

    /// The animation of the side file that plays the clip.
    [[nodiscard]] Json animationOf(const Clip& clip) const
    {
        Diagnostics diagnostics;
        const Json side = readJsonFile(pathOf("hero.celwright.json"), diagnostics).value();
        return side.find(u"animations")->items.at(&clip - project.clips.constData());
    }

    void expectSameLap(const Clip& clip, const Project& back, const Clip& again, const Trip& trip) const
    {
        const QList<Shown> wanted = lapOf(project, artOf(project), clip);
        const QList<Shown> actual = lapOf(back, artOf(back), again);
        ASSERT_EQ(actual.size(), wanted.size());
        for (qsizetype step = 0; step < wanted.size(); ++step) {
            EXPECT_EQ(actual[step].picture, wanted[step].picture) << "step " << step;
            EXPECT_TRUE(trip.msError < 0 || std::abs(actual[step].ms - wanted[step].ms) <= trip.msError)
                << "step " << step << " lasts " << actual[step].ms;
            EXPECT_EQ(actual[step].events, trip.hasEvents ? wanted[step].events : QStringList());
        }
        EXPECT_TRUE(trip.msError < 0 || (again.wrap == Wrap::Once) == (clip.wrap == Wrap::Once));
    }
};

class AtlasRoundTrip : public RoundTrip, public testing::WithParamInterface<Trip> {};
class ImageRoundTrip : public AtlasRoundTrip {};

TEST_P(AtlasRoundTrip, KeepsEveryFrameAndClip)
{
    const Trip trip = GetParam();
    ASSERT_TRUE(run(trip.format, {.maxSize = trip.maxSize, .padding = 1})) << messages.text().toStdString();
    const Project back = imported(trip.file);
    const Art before = artOf(project);
    const Art after = artOf(back);
    for (const Frame* frame : before.frames()) {
        const Frame* again = after.frame(frame->name + (trip.format == u"cocos-creator"_qs ? ".png" : ""));
        ASSERT_NE(again, nullptr) << frame->name.toStdString();
        EXPECT_EQ(again->image.untrimmed(), frame->image.untrimmed()) << frame->name.toStdString();
    }
    ASSERT_EQ(back.clips.size(), project.clips.size());
    for (const Clip& clip : std::as_const(project.clips)) {
        const Clip* again =
            findNamed(back.clips, QString(animationOf(clip).find(u"name")->text).remove("hero/"));
        ASSERT_NE(again, nullptr) << clip.name.toStdString();
        expectSameLap(clip, back, *again, trip);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Formats, AtlasRoundTrip,
    testing::Values(Trip{"pixi", "hero.json", -1, false, 40}, Trip{"phaser", "hero.json", 0.01},
                    Trip{"phaser", "hero.anims.json", 0.01}, Trip{"aseprite", "hero.json", 1, false, 4096},
                    Trip{"cocos-plist", "hero.anims.plist", 0.01, true},
                    Trip{"cocos-creator", "hero.plist", 0.01, true, 4096}, Trip{"godot3", "hero.tres", 0.01},
                    Trip{"godot4", "hero.tres", 0.01}, Trip{"godot3", "hero.tscn", 0.01},
                    Trip{"godot4", "hero.tscn", 0.01}));

TEST_P(ImageRoundTrip, KeepsEveryClip)
{
    const Trip trip = GetParam();
    ASSERT_TRUE(run(trip.format)) << messages.text().toStdString();
    EXPECT_EQ(messages.text(Severity::Warning), "");
    for (const Clip& clip : std::as_const(project.clips)) {
        const Json animation = animationOf(clip);
        const std::vector<Json>& anchor = animation.find(u"anchor")->items;
        ImportOptions options{.anchor = Anchor::at({anchor[0].number, anchor[1].number})};
        if (trip.msError < 0) {
            options.slicing = Slicing::strip(static_cast<int>(clip.keys.size()));
            options.wrap = clip.wrap;
        }
        const Project back = imported(animation.find(u"file")->text, options);
        ASSERT_EQ(back.clips.size(), 1);
        expectSameLap(clip, back, back.clips.first(), trip);
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, ImageRoundTrip,
                         testing::Values(Trip{"gif", "", 10}, Trip{"apng", "", 1}, Trip{"strip", "", -1}));

TEST_F(RoundTrip, AnExportsFolderImportsAsOneSource)
{
    for (const char* format :
         {"pixi", "phaser", "aseprite", "cocos-plist", "cocos-creator", "godot3", "godot4"}) {
        ASSERT_TRUE(run(format));
        const Project back = imported({});
        EXPECT_EQ(back.sources.size(), 1) << format;
        EXPECT_EQ(back.clips.size(), 2) << format;
    }
}

} // namespace
} // namespace cel::test
