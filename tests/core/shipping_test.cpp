// What an export gives to the players of a game, and what it keeps from them.
#include "core/engine_export_fixture.h"

#include "celw/machine_file.h"

#include <QDir>

namespace cel::test {
namespace {

class Shipping : public EngineExport {
protected:
    Shipping()
    {
        addFrame("shown", distinctPixels({4, 4}));
        project.clips = {{.name = "idle", .keys = keysOf({"shown"})}};
    }

    void addSound(const QString& event, const QString& path)
    {
        project.events.append({event, path});
        project.clips[0].keys[0].events.append({event});
    }

    [[nodiscard]] Json exportedJson()
    {
        return readJsonFile(pathOf("hero.celwright.json"), messages).value();
    }

    /// By event, as a game would find it from the export of either kind.
    [[nodiscard]] QMap<QString, QString> soundsIn(const QString& format)
    {
        QMap<QString, QString> sounds;
        if (format == u"runtime") {
            const rt::Library library = rt::Library::loadFile(pathOf("hero.celb").toStdString());
            for (const rt::EventInfo& event : library.events()) {
                if (!event.sound.empty())
                    sounds.insert(toQString(event.name), toQString(event.sound));
            }
            return sounds;
        }
        const Json root = exportedJson();
        for (const Json& event : root.find(u"events")->items)
            sounds.insert(event.find(u"name")->text, event.find(u"sound")->text);
        return sounds;
    }
};

TEST_F(Shipping, NoFormatHoldsWhatIsOnlyForTheEditorOrItsUser)
{
    const UnknownFields note{{"note", R"("SECRET")"}, {{}, "// SECRET", UnknownField::Kind::CommentBefore}};
    addSound("step", sandbox.write("SECRET/SECRET.wav", QByteArray("RIFF")));
    project.events[0].unknown = project.sources[0].unknown = project.unknown = note;
    project.sources[0].name = "SECRET";
    Clip& clip = project.clips[0];
    clip.boxes = {{"hit", {0, 0, 2, 2}}};
    clip.unknown = clip.keys[0].unknown = clip.keys[0].events[0].unknown = clip.boxes[0].unknown = note;
    Machine machine{.name = "brain",
                    .parameters = {{.name = "x", .unknown = note}},
                    .states = {{.name = "idle", .clip = "idle", .unknown = note}},
                    .rules = {{.to = "idle", .events = {{"step"}}, .unknown = note}},
                    .variants = {{.name = "red", .unknown = note}},
                    .layout = {{"SECRET", {1, 2}}},
                    .playground = {.moveKeys = {{Playground::Move::Left, "SECRET"}}},
                    .scenarios = {{.name = "SECRET", .trace = {R"({"tick": 0})"}}},
                    .unknown = note};
    machine.states[0].directions = {"x", {}, {{"idle", false, note}, {"idle", true, note}}, 0, note};
    machine.rules[0].events[0].unknown = note;
    project.machines = {machine};
    for (const ExportFormat& format : exportFormats()) {
        ASSERT_TRUE(run(format.id)) << messages.text().toStdString();
        for (const QString& file : std::as_const(files)) {
            const QString all = file + QString::fromLatin1(contentsOf(pathOf(file)));
            for (const QString& secret :
                 QStringList{"SECRET", "layout", "playground", "scenarios", "../", sandbox.path()})
                EXPECT_FALSE(all.contains(secret))
                    << fill("%1 in %2 of %3", secret, file, format.id).toStdString();
        }
    }
}

TEST_F(Shipping, MachinesReadAsThoseOfTheProjectDo)
{
    project = open(repoPath("tests/conformance/cases.celw")).project;
    project.machines.removeIf([](const Machine& machine) {
        return std::ranges::any_of(machine.rules, [](const Rule& rule) { return !rule.except.isEmpty(); });
    });
    ASSERT_TRUE(run("json")) << messages.text().toStdString();
    const Json root = exportedJson();
    const std::vector<Json>& shipped = root.find(u"machines")->items;
    ASSERT_EQ(std::ssize(shipped), project.machines.size());
    for (qsizetype index = 0; index < project.machines.size(); ++index) {
        Machine machine = project.machines[index];
        machine.layout = {};
        machine.playground = {};
        machine.scenarios = {};
        EXPECT_EQ(writeJson(shipped[index]),
                  writeJson(parseJson(writeJson(machineJson(machine)), {}, messages).value()));
    }
}

TEST_F(Shipping, TheJsonAndEachSideFileCarryCombatData)
{
    Clip& clip = project.clips[0];
    clip.windows = {"armour"};
    clip.stepped = true;
    clip.properties = {{"cost", 3.0}};
    clip.keys[0].windows = {"cancel"};
    clip.keys[0].move = {1.5, -2};
    clip.keys[0].events = {{"step"}};
    project.events = {{.name = "step", .effect = "idle", .at = "foot"}};
    project.machines = {{.name = "brain",
                         .parameters = {{.name = "x"}},
                         .states = {{.name = "idle",
                                     .directions = {"x", {}, {{"idle"}, {"idle", true}}, 12},
                                     .exitNotice = true,
                                     .properties = {{"mood", QString("calm")}}}}}};
    for (const char* format : {"json", "pixi", "godot4"}) {
        ASSERT_TRUE(run(format)) << messages.text().toStdString();
        EXPECT_TRUE(
            mentions(contentsOf(pathOf("hero.celwright.json")),
                     {R"("windows": ["armour", "cancel"], "move": [1.5, -2])", R"("stepped": true)",
                      R"("properties": {"cost": 3})", R"({"name": "step", "effect": "idle", "at": "foot"})",
                      R"("deadBand": 12)", R"("exitNotice": true, "properties": {"mood": "calm"})"}));
    }
}

TEST_F(Shipping, APartOfAProjectBringsItsEffectsAndScalesItsMotion)
{
    project.clips = {{.name = "fox/run", .keys = {{.frame = "shown", .events = {{"step"}}, .move = {3, 0}}}},
                     {.name = "dust", .keys = {{.frame = "shown", .events = {{"settle"}}}}},
                     {.name = "mote", .keys = keysOf({"shown"})},
                     {.name = "ogre/roll", .keys = keysOf({"shown"}), .windows = {"invincible"}}};
    project.events = {{.name = "settle", .effect = "mote"}, {.name = "step", .effect = "dust"}};
    project.machines = {{.name = "fox/brain",
                         .states = {{.name = "a", .clip = "fox/run"}, {.name = "b", .clip = "fox/run"}},
                         .rules = {{.to = "b", .when = "!during(invincible)"}}}};
    folder = sandbox.path("out");
    ASSERT_FALSE(runAll({{.format = "runtime", .folder = folder, .only = {"fox"}, .scale = 2}}).isEmpty())
        << messages.text().toStdString();
    const rt::Library library = rt::Library::loadFile(pathOf("hero.celb").toStdString());
    EXPECT_EQ(library.clips().size(), 3U);
    EXPECT_EQ(library.events()[library.findEvent("settle").index].effect, library.findClip("mote"));
    EXPECT_EQ(library.pose(library.findClip("fox/run"), 0).move().x, 6);
    rt::Machine fox(library, "fox/brain");
    fox.start();
    EXPECT_EQ(fox.stateName(), "b");
}

TEST_F(Shipping, ARuleWithExceptionsListsTheStatesThatAreLeft)
{
    project.machines = {{.name = "brain",
                         .states = {{.name = "a", .clip = "idle"},
                                    {.name = "b", .clip = "idle", .group = "air"},
                                    {.name = "c", .clip = "idle", .group = "air"},
                                    {.name = "dead", .clip = "idle"}},
                         .rules = {{.to = "a", .except = {"dead"}},
                                   {.to = "b", .except = {"air", "dead"}},
                                   {.from = {"air", "b"}, .to = "dead", .except = {"c"}}}}};
    ASSERT_TRUE(run("json")) << messages.text().toStdString();
    EXPECT_TRUE(mentions(text("hero.celwright.json"),
                         {R"({"from": ["a", "b", "c"], "to": "a"})", R"({"from": "a", "to": "b"})",
                          R"({"from": "b", "to": "dead"})"}));
}

TEST_F(Shipping, EachSoundIsCopiedOnceAndPointedAt)
{
    addSound("grass", sandbox.write("grass/step.wav", QByteArray("soft")));
    addSound("stone", sandbox.write("stone/step.WAV", QByteArray("hard")));
    addSound("tiles", sandbox.path("stone/step.WAV"));
    addSound("../Grass", sandbox.write("other/step.wav", QByteArray("odd")));
    for (const char* format : {"runtime", "json", "godot4", "pixi", "gif"}) {
        SCOPED_TRACE(format);
        ASSERT_TRUE(run(format));
        EXPECT_EQ(soundsIn(format), (QMap<QString, QString>{{"grass", "hero-sounds/grass.wav"},
                                                            {"stone", "hero-sounds/stone.wav"},
                                                            {"tiles", "hero-sounds/stone.wav"},
                                                            {"../Grass", "hero-sounds/___Grass.wav"}}));
        EXPECT_EQ(files.filter("hero-sounds/").size(), 3);
        EXPECT_EQ(text("hero-sounds/grass.wav") + text("hero-sounds/stone.wav"), "softhard");
    }
}

TEST_F(Shipping, ASoundIsCopiedOnlyIfTheDataPointsAtIt)
{
    project.events = {{"unused", sandbox.write("spare.wav", QByteArray("spare"))}};
    ASSERT_TRUE(run("runtime"));
    EXPECT_EQ(files, (QStringList{"hero.png", "hero.celb"}));
    ASSERT_TRUE(run("json"));
    EXPECT_EQ(text(soundsIn("json").value("unused")), "spare");
}

TEST_F(Shipping, TheCopyOfASoundOutlivesIt)
{
    addSound("step", sandbox.write("Downloads/step.wav", QByteArray("tap")));
    ASSERT_TRUE(run("runtime"));
    QFile::remove(sandbox.path("Downloads/step.wav"));
    ASSERT_TRUE(run("runtime"));
    EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"step.wav is missing"}));
    EXPECT_EQ(text(soundsIn("runtime").value("step")), "tap");
}

TEST_F(Shipping, NothingPointsAtASoundThatIsMissingOrIsNoSound)
{
    addSound("lost", sandbox.path("lost.wav"));
    addSound("stolen", sandbox.write("passwords.txt", QByteArray("hunter2")));
    for (const char* format : {"runtime", "phaser"}) {
        ASSERT_TRUE(run(format));
        EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"lost.wav is missing", "passwords.txt"}));
        EXPECT_TRUE(soundsIn(format).isEmpty());
        EXPECT_FALSE(QDir(pathOf("hero-sounds")).exists());
    }
}

TEST_F(Shipping, UnusedFramesAreCountedOrLeftOut)
{
    addFrame("text/IDLE", distinctPixels({9, 3}, 1));
    addFrame("text/RUN", distinctPixels({9, 3}, 2));
    ASSERT_EQ(runAll({{}}).size(), 1);
    EXPECT_TRUE(mentions(messages.text(), {"2 frames that no clip shows (text/IDLE, text/RUN)"}));
    ASSERT_TRUE(run("gif"));
    EXPECT_FALSE(messages.text().contains("no clip shows"));

    for (const QStringList& only : {QStringList(), QStringList{"idle", "text"}}) {
        ASSERT_EQ(runAll({{.only = only, .unusedFrames = false}}).size(), 1);
        EXPECT_EQ(messages.text(), "");
        EXPECT_EQ(exported().frames().size(), 1U);
        EXPECT_EQ(loadImage(out("hero.png")).size(), QSize(6, 6));
    }
}

TEST_F(Shipping, AScaleThatIsTooLargeIsRefusedBeforeAnyFrameIsScaled)
{
    const QString path = sandbox.write("art/big.png", distinctPixels({250, 250}));
    for (int i = 0; i < 40; ++i) {
        const QString name = fill("big%1", i);
        project.sources.append({.name = name, .path = path, .frames = {{name, {QRect(0, 0, 250, 250)}}}});
    }
    EXPECT_TRUE(runAll({{.packing = {.maxSize = 2048}, .scale = 16}}).isEmpty());
    EXPECT_TRUE(mentions(messages.text(), {"frame \"big0\"", "4000 × 4000 px", "2048 px a side"}));
    for (const char* format : {"runtime", "frames"}) {
        EXPECT_TRUE(runAll({{.format = format, .scale = 16}}).isEmpty());
        EXPECT_TRUE(mentions(messages.text(), {"2442 MiB", "2048 MiB"}));
    }
    EXPECT_EQ(progress.fraction(), 0);
}

TEST_F(Shipping, ScalingCountsOnlyWhatIsDrawnOn)
{
    addFrame("speck", onCanvas({1000, 1000}, {500, 990}, distinctPixels({3, 2})));
    ASSERT_EQ(runAll({{.scale = 16}}).size(), 1) << messages.text().toStdString();
    const rt::Library library = exported();
    const rt::FrameInfo& speck = library.frames()[1];
    EXPECT_EQ(QRect(speck.offsetX, speck.offsetY, speck.source.w, speck.source.h),
              QRect(8000, 15840, 48, 32));
}

TEST_F(Shipping, NearestScalingTakesThePixelUnderEachMiddle)
{
    const QImage whole = onCanvas({13, 11}, {3, 4}, distinctPixels({7, 5}, 3));
    addFrame("odd", whole);
    for (const double scale : {0.05, 0.3, 0.5, 0.77, 1.3, 2.5}) {
        ASSERT_EQ(runAll({{.format = "frames", .scale = scale, .filter = ScaleFilter::Nearest}}).size(), 1);
        const QImage scaled = loadImage(sandbox.path("export/frames/odd.png"));
        for (int y = 0; y < scaled.height(); ++y) {
            for (int x = 0; x < scaled.width(); ++x) {
                ASSERT_EQ(scaled.pixel(x, y), whole.pixel((2 * x + 1) * 13 / (2 * scaled.width()),
                                                          (2 * y + 1) * 11 / (2 * scaled.height())))
                    << scale;
            }
        }
    }
}

} // namespace
} // namespace cel::test
