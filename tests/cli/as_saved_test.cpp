// Files as people and their programs save them give what the clean file gives.
#include "cli/program_run.h"

#include "base/text.h"
#include "celw/project_file.h"
#include "import/importer.h"
#include "readers/animation/png_chunks.h"
#include "support/source_reading.h"

#include <QDir>
#include <QStringEncoder>

namespace cel::test {
namespace {

struct TextFile {
    QString name;
    QByteArray text;
    QByteArray comment; ///< A whole line; empty if the syntax has none.
};

/// Each cuts a frame from art/page.png, and is itself in the folder above. A flag is spelt `true` where its
/// letter case is free.
QList<TextFile> atlases()
{
    const QByteArray frame = R"({"frame": {"x": 1, "y": 2, "w": 4, "h": 6}, "pivot": {"x": 0.25, "y": 1}})";
    const QByteArray xmlComment = "<!-- 注 -->\n";
    return {
        {"a.json", "{\n\"frames\": {\"走り\": " + frame + "},\n\"meta\": {\"image\": \"art/page.png\"}\n}\n",
         "// 注\n"},
        {"multi.json",
         "{\n\"textures\": [{\"image\": \"art/page.png\",\n\"frames\": {\"走り\": " + frame + "}}]\n}\n",
         "/* 注 */\n"},
        {"aseprite.json", "{\n\"frames\": {\"走り\": " + frame + R"(},
"meta": {"image": "art/page.png", "frameTags": [{"name": "go", "from": 0, "to": 0, "direction": "pingpong"}]}
})",
         "// 注\n"},
        {"a.plist", R"(<plist>
<dict><key>frames</key><dict><key>走り</key><dict>
<key>frame</key><string>{{1,2},{4,6}}</string><key>anchor</key><string>{0.25,0}</string></dict></dict>
<key>metadata</key><dict><key>textureFileName</key><string>art/page.png</string></dict></dict></plist>
)",
         xmlComment},
        {"a.xml", R"(<TextureAtlas imagePath="art/page.png">
<SubTexture name="走り" x="1" y="2" width="4" height="6" rotated="true" pivotX="1.5"/>
</TextureAtlas>
)",
         xmlComment},
        {"a.atlas", "art/page.png\nsize: 16, 16\n走り\n  bounds: 1, 2, 4, 6\n  rotate: true\n", {}},
        {"a.tres", R"([gd_resource type="SpriteFrames" format=3]
[ext_resource type="Texture2D" path="res://art/page.png" id="1"]
[resource]
animations = [{"frames": [{"duration": 1.5, "texture": ExtResource("1")}], "name": &"走り"}]
)",
         "; 注\n"},
    };
}

/// Files of clips, which find the others that AsSaved writes.
QList<TextFile> engineFiles()
{
    return {
        {"anims.json",
         "{\n\"anims\": [{\"key\": \"go\",\n\"frames\": [{\"key\": \"a\", \"frame\": \"走り\"}]}]\n}\n",
         "// 注\n"},
        {"anims.plist", R"(<plist>
<dict><key>animations</key><dict><key>go</key><dict><key>delay</key><real>0.25</real>
<key>frames</key><array><string>走り</string></array></dict></dict></dict></plist>
)",
         "<!-- 注 -->\n"},
        {"unity/u.png.meta", R"(guid: abc
TextureImporter:
  spriteMode: 2
  spriteSheet:
    sprites:
    - name: 走り
      rect: {x: 1, y: 2, width: 4, height: 6}
)",
         "# 注\n"},
        {"unity/go.anim", R"(%YAML 1.1
---
AnimationClip:
  m_PPtrCurves:
  - curve:
    - time: 0
      value: {fileID: 21300000, guid: abc, type: 3}
    attribute: m_Sprite
  m_AnimationClipSettings:
    m_StopTime: 0.25
)",
         "# 注\n"},
        {"creator/go.anim", R"({"__type__": "cc.AnimationClip",
"_duration": 0.25,
"curveData": {"comps": {"cc.Sprite": {"spriteFrame": [{"frame": 0, "value": {"__uuid__": "u"}}]}}}
})",
         "// 注\n"},
    };
}

QByteArray encoded(const QByteArray& utf8, QStringConverter::Encoding encoding, bool withBom)
{
    QStringEncoder encoder(encoding,
                           withBom ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    return encoder.encode(QString::fromUtf8(utf8));
}

QByteArray afterFirstLine(QByteArray text, const QByteArray& lines)
{
    return text.insert(text.indexOf('\n') + 1, lines);
}

QMap<QString, QByteArray> variantsOf(const TextFile& file)
{
    const auto with = [&](const char* from, const char* to) {
        return QByteArray(file.text).replace(from, to);
    };
    const bool isGodot = file.name.endsWith(".tres");
    const bool isJson = file.text.startsWith('{');
    QMap<QString, QByteArray> variants{
        {"BOM", encoded(file.text, QStringConverter::Utf8, true)},
        {"UTF-16LE with CRLF", encoded(with("\n", "\r\n"), QStringConverter::Utf16LE, true)},
        {"UTF-16BE", encoded(file.text, QStringConverter::Utf16BE, true)},
        {"CRLF", with("\n", "\r\n")},
        {"CR", with("\n", "\r")},
        {"CR, and then LF", with("\n", "\r") + '\n'},
        {"CRLF twice over", with("\n", "\r\r\n")},
        {"comments", file.comment + afterFirstLine(file.text, file.comment)},
        {"backslashes", with("art/page", isJson || isGodot ? R"(art\\page)" : R"(art\page)")},
        {"a file's case", with("art/page.png", "ART/Page.PNG")},
        {"a value's case", with("pingpong", "PingPong")
                               .replace("\"true\"", "\"True\"")
                               .replace("rotate: true", "rotate: TRUE")},
    };
    if (isJson || isGodot)
        variants.insert("trailing commas", with("}]", "},]").replace("\n}", ",\n}"));
    return variants;
}

QByteArray inConflict(const QByteArray& text)
{
    return "<<<<<<< HEAD\n" + text + "\n=======\n" + text + "\n>>>>>>> theirs\n";
}

class AsSaved : public testing::Test {
protected:
    void SetUp() override { writeArt(""); }

    void writeArt(const QString& folder) const
    {
        for (const char* image : {"art/page.png", "unity/u.png", "creator/c.png"})
            sandbox.write(folder + image, distinctPixels({16, 16}));
        sandbox.write(folder + "creator/c.png.meta", QByteArray(R"({"uuid": "u"})"));
        for (const TextFile& file : atlases() + engineFiles())
            sandbox.write(folder + file.name, file.text);
    }

    /// The project file that importing it makes, or else the errors.
    [[nodiscard]] QByteArray imported(const QString& name) const
    {
        ImageCache images;
        Progress progress;
        Diagnostics diagnostics;
        const auto result = importInto({}, {sandbox.path(name)}, {}, {images, progress, diagnostics});
        return (result ? serializeProject(result->project, sandbox.path("p.celw")) : QByteArray()) +
               diagnostics.text(Severity::Warning).toUtf8();
    }

    /// The trace of a scenario, or else the errors.
    [[nodiscard]] QByteArray simulated(const QByteArray& project, const QByteArray& scenario) const
    {
        const ProgramRun run = runProgramIn(sandbox.path(), {"simulate", sandbox.write("p.celw", project),
                                                             sandbox.write("s.json", scenario)});
        return run.out + run.err.toUtf8();
    }

    /// All that importing, exporting and playing each atlas gives, in a folder of its own.
    [[nodiscard]] QByteArrayList wholeJob(const QString& folder,
                                          const QMap<QString, QString>& variables) const
    {
        writeArt(folder);
        sandbox.write(folder + "s.json",
                      QByteArray(R"({"clip": "a/走り", "speed": 1.5, "stepsMs": [20.5, 170.25]})"));
        QStringList import{"import", "-o", "絵 1.celw", "--fps", "7.5"};
        for (const TextFile& file : atlases())
            import.append(sandbox.path(folder + file.name));
        QByteArrayList results;
        for (const QStringList& arguments : {import,
                                             {"export", "絵 1.celw", "--format", "PIXI", "-o", "out"},
                                             {"simulate", "絵 1.celw", "s.json"}}) {
            const ProgramRun run = runProgramIn(sandbox.path(folder), arguments, [&](QProcess& process) {
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                environment.remove("LC_ALL");
                for (const auto& [name, value] : variables.asKeyValueRange())
                    environment.insert(name, value);
                process.setProcessEnvironment(environment);
            });
            EXPECT_EQ(run.status, 0) << run.err.toStdString();
            results.append(run.out + run.err.toUtf8());
        }
        results.append(contentsOf(sandbox.path(folder + "絵 1.celw")));
        for (const QFileInfo& file : QDir(sandbox.path(folder + "out")).entryInfoList(QDir::Files))
            results.append(contentsOf(file.filePath()));
        return results;
    }

    const TextFile project{"p.celw", R"({"celwright": 1,
"sources": [{"name": "走り", "path": "art/page.png", "slice": {"strip": 2}},
            {"name": "f", "path": "art", "only": ["page.png"]}],
"clips": [{"name": "走り", "fps": 7.5, "wrap": "pingpong", "keys": ["走り_0", "走り_1", {"frame": "f/page"}]}]
})",
                           "/* 注 */ // 注\n"};
    const TextFile scenario{"s.json", R"({"clip": "走り",
"ticks": 40, "inputs": [{"tick": 3, "speed": 1.5}]
})",
                            "// 注\n"};
    Sandbox sandbox;
};

TEST_F(AsSaved, EveryAtlasSyntax)
{
    for (const TextFile& file : atlases() + engineFiles()) {
        const QByteArray clean = imported(file.name);
        ASSERT_TRUE(clean.contains("\"clips\"") && clean.endsWith("}\n")) << clean.toStdString();
        const QMap<QString, QByteArray> variants = variantsOf(file);
        for (const auto& [how, bytes] : variants.asKeyValueRange()) {
            sandbox.write(file.name, bytes);
            EXPECT_EQ(imported(file.name), clean) << file.name.toStdString() << ", " << how.toStdString();
        }
        sandbox.write(file.name, file.text);
        EXPECT_EQ(imported(file.name.toUpper()), clean);
    }
}

TEST_F(AsSaved, ProjectsAndScenarios)
{
    const QByteArray clean = simulated(project.text, scenario.text);
    ASSERT_TRUE(mentions(clean, {"走り_1", "f/page", "\"tick\": 40"}));
    QMap<QString, QByteArray> projects = variantsOf(project);
    projects.insert("the case of a chosen file",
                    QByteArray(project.text).replace("[\"page.png", "[\"PAGE.png"));
    const QMap<QString, QByteArray> scenarios = variantsOf(scenario);
    for (const auto& [how, bytes] : projects.asKeyValueRange())
        EXPECT_EQ(simulated(bytes, scenarios.value(how, scenario.text)), clean) << how.toStdString();
}

TEST_F(AsSaved, Utf16WithNoBomIsRefusedWithTheWayToSaveIt)
{
    const QString advice = ": the text is UTF-16 with no byte order mark (BOM); save it as UTF-8";
    // The first begins as a TGA might.
    const QList<TextFile> others{{"other.json", "{\n        \"a\": 1\n}\n", {}},
                                 {"b.atlas", "走り.png\nsize: 16, 16\n", {}}};
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        for (const TextFile& file : atlases() + engineFiles() + others) {
            sandbox.write(file.name, encoded(file.text, encoding, false));
            EXPECT_TRUE(mentions(imported(file.name), {file.name + advice}));
            if (file.name.endsWith(".meta")) {
                EXPECT_TRUE(mentions(imported("unity/u.png"), {file.name + advice}));
            }
            sandbox.write(file.name, file.text);
        }
        EXPECT_TRUE(
            mentions(simulated(encoded(project.text, encoding, false), scenario.text), {"p.celw" + advice}));
        EXPECT_TRUE(
            mentions(simulated(project.text, encoded(scenario.text, encoding, false)), {"s.json" + advice}));
    }
}

TEST_F(AsSaved, AMergeConflictIsNamedWhereverItIs)
{
    for (const TextFile& file : atlases() + engineFiles()) {
        sandbox.write(file.name, inConflict(file.text));
        EXPECT_TRUE(mentions(imported(file.name), {file.name + ": line 1", "merge-conflict"}));
        sandbox.write(file.name,
                      encoded(afterFirstLine(file.text, inConflict("")), QStringConverter::Utf16LE, true));
        EXPECT_TRUE(mentions(imported(file.name), {file.name + ": line 2", "merge-conflict"}));
        sandbox.write(file.name, file.text);
    }
    for (const char* left : {"<<<<<<< HEAD\n", "=======\n", "||||||| base\n", ">>>>>>> theirs\n"}) {
        EXPECT_TRUE(mentions(simulated(afterFirstLine(project.text, left), scenario.text),
                             {"p.celw: line 2", "merge-conflict"}));
    }
    EXPECT_TRUE(mentions(simulated(project.text, "{\"clip\": \"a\n" + inConflict("b") + "\"}"),
                         {"s.json: line 2", "merge-conflict"}));
}

TEST_F(AsSaved, WhatIsAmbiguousOrAbsentIsNamed)
{
    sandbox.write("art/PAGE.png", distinctPixels({8, 8}));
    EXPECT_TRUE(mentions(imported("art/Page.png"), {"letter case", "PAGE.png, page.png"}));
    sandbox.write("a.atlas", QByteArray("art/page.png\ncaf\xE9\nbounds: 0, 0, 4, 4\n"));
    EXPECT_TRUE(mentions(imported("a.atlas"), {"a.atlas", "save it as UTF-8"}));
    sandbox.write("lfs.png",
                  QByteArray("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"));
    EXPECT_TRUE(mentions(imported("lfs.png"), {"lfs.png", "Git LFS"}));
    sandbox.write("a.json", QByteArray());
    EXPECT_TRUE(mentions(imported("a.json"), {"a.json", "is empty"}));
}

TEST_F(AsSaved, ANameThatMacOsHasTakenApartIsFound)
{
    const QString whole = "ダッシュ.png";
    sandbox.write(whole.normalized(QString::NormalizationForm_D), distinctPixels({4, 4}));
    EXPECT_TRUE(imported(whole).contains("\"frames\""));
}

TEST_F(AsSaved, SystemFilesInAFolderAreIgnored)
{
    const TextFile atlas = atlases().first();
    sandbox.write("drop/atlas/a.json", atlas.text);
    sandbox.write("drop/atlas/art/page.png", distinctPixels({16, 16}));
    for (int number = 0; number < 3; ++number)
        sandbox.write(fill("drop/walk/%1.png", number), distinctPixels({8, 8}, number));
    const QByteArray clean = imported("drop");
    ASSERT_TRUE(mentions(clean, {"走り", "walk/2"}));
    for (const char* name : {".DS_Store", "Thumbs.db", "desktop.ini", "._0.png"})
        sandbox.write(QString("drop/walk/") + name, QByteArray("\0\5\26\7", 4));
    for (const char* name : {"0.png~", "__MACOSX/0.png", "@eaDir/0.png", ".thumbnails/0.png"})
        sandbox.write(QString("drop/walk/") + name, distinctPixels({4, 4}));
    for (const char* name : {"a.json~", "a.json.bak", "a.json.orig", ".a.json.swp"})
        sandbox.write(QString("drop/atlas/") + name, atlas.text);
    EXPECT_EQ(imported("drop"), clean);
}

TEST_F(AsSaved, UnderAnyPathInThePlainestLocales)
{
    const QByteArrayList clean = wholeJob("clean/", {{"LC_ALL", "C.UTF-8"}});
    EXPECT_EQ(wholeJob("my art/ドット絵 (新)/", {{"LC_ALL", "C"}}), clean);
    EXPECT_EQ(wholeJob("100% 像素/", {{"LC_ALL", "POSIX"}}), clean);
}

TEST_F(AsSaved, InALocaleWithADecimalComma)
{
    sandbox.write(
        "comma.txt",
        QByteArray("LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n"));
    QProcess compiler;
    compiler.start("localedef", {"-c", "-i", sandbox.path("comma.txt"), sandbox.path("de_DE")});
    compiler.waitForFinished();
    if (!QFile::exists(sandbox.path("de_DE/LC_NUMERIC")))
        GTEST_SKIP() << "localedef cannot make a locale here";
    EXPECT_EQ(wholeJob("comma/", {{"LOCPATH", sandbox.path()}, {"LANG", "C"}, {"LC_NUMERIC", "de_DE"}}),
              wholeJob("clean/", {{"LC_ALL", "C.UTF-8"}}));
}

/// A PNG of 2 × 2 px. `lines` is in hexadecimal, each with its filter.
QByteArray pngOf(char bits, char colorType, bool interlaced, const char* lines, const QByteArray& more = {})
{
    const QByteArray header = png::bigEndian(2) + png::bigEndian(2) + bits + colorType + QByteArray(2, 0) +
                              (interlaced ? '\1' : '\0');
    return png::signature + png::spell("IHDR", header) + more +
           png::spell("IDAT", zlibOf(QByteArray::fromHex(lines))) + png::spell("IEND", {});
}

TEST_F(AsSaved, ImagesOfEveryKindUnderAnyExtension)
{
    QImage expected = clearImage({2, 2});
    expected.setPixel(0, 0, 0xFF555555);
    expected.setPixel(1, 0, 0xFFAAAAAA);
    expected.setPixel(0, 1, 0xFFFFFFFF);
    const auto chunk = [](const char* type, const char* hex) {
        return png::spell(type, QByteArray::fromHex(hex));
    };
    const QByteArray palette = chunk("PLTE", "ff00ff 555555 aaaaaa ffffff") + chunk("tRNS", "00");
    const QMap<QString, QByteArray> files{
        {"RGBA", pngOf(8, 6, false, "00 555555ff aaaaaaff  00 ffffffff 12345600")},
        {"RGB with a clear colour",
         pngOf(8, 2, false, "00 555555 aaaaaa  00 ffffff 010203", chunk("tRNS", "0001 0002 0003"))},
        {"palette", pngOf(8, 3, false, "00 01 02  00 03 00", palette)},
        {"2-bit palette", pngOf(2, 3, false, "00 60  00 c0", palette)},
        {"2-bit grey", pngOf(2, 0, false, "00 60  00 c0", chunk("tRNS", "0000"))},
        {"grey", pngOf(8, 0, false, "00 55 aa  00 ff 00", chunk("tRNS", "0000"))},
        {"grey with alpha", pngOf(8, 4, false, "00 55ff aaff  00 ffff 1200")},
        {"16-bit grey", pngOf(16, 0, false, "00 5555 aaaa  00 ffff 0000", chunk("tRNS", "0000"))},
        {"16-bit grey with alpha", pngOf(16, 4, false, "00 5555ffff aaaaffff  00 ffffffff 12340000")},
        {"16-bit RGBA",
         pngOf(16, 6, false, "00 555555555555ffff aaaaaaaaaaaaffff  00 ffffffffffffffff 1234123412340000")},
        {"interlaced", pngOf(8, 6, true, "00 555555ff  00 aaaaaaff  00 ffffffff 12345600")},
        {"interlaced, with a gamma",
         pngOf(8, 4, true, "00 55ff  00 aaff  00 ffff 1200", chunk("gAMA", "000186a0"))},
        {"TGA", QByteArray::fromHex(
                    "000002 0000000000 00000000 0200 0200 20 28 555555ff aaaaaaff ffffffff 00000000")},
    };
    for (const auto& [kind, bytes] : files.asKeyValueRange()) {
        for (const char* name : {"a.png", "a.JPG", "a.tga", "a"})
            EXPECT_EQ(loadImage(sandbox.write(name, bytes)), expected)
                << kind.toStdString() << " as " << name;
    }
    expected.setPixel(1, 1, 0xFF000000);
    EXPECT_EQ(loadImage(sandbox.write("a.png", pngOf(16, 0, false, "00 5555 aaaa  00 ffff 0000"))), expected);
}

} // namespace
} // namespace cel::test
