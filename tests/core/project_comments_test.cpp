// Saving keeps a project's comments, with the items that they stood by.
#include "support/gtest.h"

#include "celw/project_file.h"
#include "document/recovery.h"

#include <celwright/project.hpp>

#include <QRegularExpression>
#include <QStringEncoder>

#include <random>

namespace cel::test {
namespace {

constexpr const char* commentedProject = R"(// The hero.
{
  "celwright": 1,
  /* Timings are
     from the design sheet. */
  "clips": [
    // Standing.
    {"name": "idle", "keys": [
      "a", // Breathes in.
      // Breathes out.
      {"frame": "b", "hold": 2}
      // Add a blink.
    ]},
    {
      "name": "run",
      "fps": 10, // No faster.
      "keys": [
        "c"
      ]
    } // Moving.
  ]
} // The end.
)";

Project parsedProject(const QByteArray& bytes, const QString& path = samplePath())
{
    Diagnostics diagnostics;
    const std::optional<Project> project = parseProject(bytes, path, diagnostics);
    EXPECT_TRUE(project) << diagnostics.text().toStdString() << bytes.toStdString();
    return project.value_or(Project());
}

QByteArray textOfProject(const Project& project)
{
    return serializeProject(project, samplePath());
}

TEST(ProjectComments, AFileWithThemResavesByteForByte)
{
    EXPECT_EQ(textOfProject(parsedProject(commentedProject)), commentedProject);
}

TEST(ProjectComments, TheyAreTheSameHoweverTheFileWasSaved)
{
    const QString text = QString(commentedProject).replace("\n", "\r\n");
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    EXPECT_EQ(textOfProject(parsedProject(text.toUtf8())), commentedProject);
    EXPECT_EQ(textOfProject(parsedProject(utf16(text))), commentedProject);
}

TEST(ProjectComments, TheyFollowAnItemThatIsRenamedMovedOrEdited)
{
    Project project = parsedProject(commentedProject);
    project.clips[0].name = "stand";
    project.clips[0].keys[0].flip = true;
    project.clips[0].keys[1].hold = 1;
    project.clips[0].keys.swapItemsAt(0, 1);
    project.clips.swapItemsAt(0, 1);
    EXPECT_TRUE(textOfProject(project).contains(R"(    }, // Moving.
    // Standing.
    {"name": "stand", "keys": [
      // Breathes out.
      "b",
      {"frame": "a", "flip": true} // Breathes in.
      // Add a blink.
    ]}
)")) << textOfProject(project).toStdString();
}

TEST(ProjectComments, OneGoesWithItsItemButOutlivesAFieldThatIsLeftOut)
{
    Project project = parsedProject(commentedProject);
    project.clips.removeFirst();
    project.clips[0].pace = {};
    const QByteArray text = textOfProject(project);
    EXPECT_FALSE(text.contains("Standing") || text.contains("Breathes") || text.contains("fps"));
    EXPECT_TRUE(text.contains("      ]\n      // No faster.\n    } // Moving.")) << text.toStdString();
}

TEST(ProjectComments, OneOnTheLineOfTheNextValueIsAboutThatValue)
{
    Project project =
        parsedProject(R"({"celwright": 1, "clips": [{"name": "x", "keys": ["a", /* Second. */ "b"]}]})");
    project.clips[0].keys.removeFirst();
    EXPECT_TRUE(textOfProject(project).contains("/* Second. */\n      \"b\""));
}

TEST(ProjectComments, NoneIsLostWhereverItStands)
{
    const QString path = repoPath("tests/fixtures/version1/everything.celw");
    const QString clean = QString::fromUtf8(contentsOf(path));
    const QRegularExpression token(R"("(?:[^"\\]|\\.)*"|[^\s"\[\]{},:]+|\S)");
    std::mt19937 random(7);
    for (const unsigned rarity : {1U, 2U, 5U, 20U}) {
        QString text;
        QStringList marks;
        for (const QRegularExpressionMatch& match : token.globalMatch(clean)) {
            text += match.captured() + (random() % 4 == 0 ? "\n" : " ");
            if (random() % rarity != 0)
                continue;
            marks.append(QString("<%1 \"}],>").arg(marks.size()));
            text += random() % 2 == 0 ? "// " + marks.last() + " /*\n" : "/* " + marks.last() + "\n// */";
        }
        const Project project = parsedProject(text.toUtf8(), path);
        const QByteArray saved = serializeProject(project, path);
        for (const QString& mark : marks)
            ASSERT_EQ(saved.count(mark.toUtf8()), 1) << mark.toStdString();
        const Project reopened = parsedProject(saved, path);
        EXPECT_EQ(serializeProject(reopened, path).count("\"}],>"), marks.size());
        // A comment within a key keeps the key in its long form.
        EXPECT_EQ(serializeProject(parsedProject(serializeWithoutComments(reopened, path), path), path),
                  clean.toUtf8());
    }
}

TEST(ProjectComments, RecoveredWorkHasTheUsersAndNoOthers)
{
    const Sandbox sandbox;
    const Recovery recovery = Recovery::fresh(sandbox.path());
    Diagnostics diagnostics;
    Progress progress;
    ASSERT_TRUE(recovery.write(parsedProject(commentedProject), sandbox.path("p.celw"), {}, diagnostics));
    const std::optional<LoadedProject> recovered = recovery.read(diagnostics, progress);
    ASSERT_TRUE(recovered);
    EXPECT_EQ(textOfProject(recovered.value_or(LoadedProject()).project), commentedProject);
}

TEST(ProjectComments, TheLibraryGivesStrictJsonAndKeepsThemThroughAnEditOfIt)
{
    const Sandbox sandbox;
    const QString path = sandbox.write("p.celw", QByteArray(commentedProject));
    rt::Project project;
    ASSERT_TRUE(project.open(path.toStdString()));
    QByteArray json = QByteArray::fromStdString(project.json());
    EXPECT_FALSE(json.contains('/'));
    ASSERT_TRUE(project.setJson(json.replace("\"hold\": 2", "\"hold\": 3").toStdString()));
    ASSERT_TRUE(project.save());
    EXPECT_EQ(contentsOf(path), QByteArray(commentedProject).replace("\"hold\": 2", "\"hold\": 3"));
}

} // namespace
} // namespace cel::test
