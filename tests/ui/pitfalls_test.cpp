#include "driver.h"

#include <QtWidgets>

#include <csignal>
#include <sys/resource.h>

namespace cel::test {

/// Ways in which other sprite editors have lost people's work.
class PitfallsTest : public EditorTest {
    Q_OBJECT

    [[nodiscard]] QImage artOfKey(qsizetype index) const
    {
        const Frame* frame = user->document().art().frame(user->clip().keys.at(index).frame);
        return frame != nullptr ? frame->image.untrimmed() : QImage();
    }

    static QImage cell(int seed) { return stripOf({16, 16}, {seed}); }

    void writeSheet(const QList<int>& top, const QList<int>& bottom) const
    {
        QImage sheet = onCanvas({16 * static_cast<int>(top.size()), 32}, {}, stripOf({16, 16}, top));
        copyPixels(stripOf({16, 16}, bottom), sheet, {0, 16});
        user->sandbox.write("s.png", sheet);
    }

    void openSheet() const
    {
        writeSheet({1, 2, 3}, {4, 5, 6});
        user->drop({user->sandbox.write("p.celw", QByteArray(R"({"celwright": 1,
            "sources": [{"name": "s", "path": "s.png", "slice": {"grid": [16, 16]}}],
            "clips": [{"name": "all", "keys": ["s_0", "s_1", "s_2", "s_3", "s_4", "s_5"]}]})"))});
    }

private slots:
    void aMovedFolderOpensAndSavingElsewhereRebasesPaths()
    {
        user->openSample();
        user->press("Ctrl+S, Ctrl+N");
        const Sandbox other;
        QVERIFY(QDir().rename(user->sandbox.path(), other.path("moved")));
        user->drop({other.path("moved/hero.celw")});
        QCOMPARE(user->textOf("status.problems"), "0 problems");
        user->onFileDialog(other.path("copy.celw"));
        user->press("Ctrl+Shift+S");
        const QByteArray copy = contentsOf(other.path("copy.celw"));
        QVERIFY(copy.contains("\"moved/hero.png\"") && copy.contains("\"moved/step.wav\""));
        user->restart();
        QCOMPARE(user->document().path(), other.path("copy.celw"));
        QCOMPARE(user->document().art().frames().size(), 36);
        QCOMPARE(user->textOf("status.problems"), "0 problems");
    }

    void savingWhileAnImageIsAwayLosesNothing()
    {
        user->openSample();
        user->press("Ctrl+S, Ctrl+N");
        const QString path = user->sandbox.path("hero.celw");
        const QByteArray whole = contentsOf(path);
        QVERIFY(QFile::rename(user->sandbox.path("hero.png"), user->sandbox.path("away")));
        user->drop({path});
        QVERIFY(user->textOf("status.firstProblem").contains("hero.png: the file is missing"));
        user->press("Ctrl+S");
        QCOMPARE(contentsOf(path), whole);
        QVERIFY(QFile::rename(user->sandbox.path("away"), user->sandbox.path("hero.png")));
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
        QCOMPARE(user->saved(), whole);
    }

    void keysKeepTheirArtWhenASheetGrowsOrShrinks()
    {
        openSheet();
        writeSheet({1, 2, 3, 7}, {4, 5, 6, 8});
        QTRY_COMPARE(user->document().art().frames().size(), 8);
        for (int key = 0; key < 6; ++key)
            QCOMPARE(artOfKey(key), cell(key + 1));
        writeSheet({1, 2}, {4, 5});
        QTRY_COMPARE(user->document().art().frames().size(), 4);
        QCOMPARE(user->clip().keys.size(), 6);
        for (int key = 0; key < 6; ++key)
            QCOMPARE(artOfKey(key), key % 3 == 2 ? QImage() : cell(key + 1));
        QTRY_VERIFY(user->document().problems().text().contains("key 2"));
        QVERIFY(user->document().problems().text().contains("key 5"));
    }

    void eachWholeVersionOfAnImageLoadsAndAHalfOneDoesNot()
    {
        openSheet();
        writeSheet({11, 2, 3}, {4, 5, 6});
        QTRY_COMPARE(artOfKey(0), cell(11));
        user->sandbox.write("s.png", contentsOf(user->sandbox.path("s.png")).first(100));
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("cut short"));
        QCOMPARE(artOfKey(0), cell(11));
        writeSheet({12, 2, 3}, {4, 5, 6});
        QTRY_COMPARE(artOfKey(0), cell(12));
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
    }

    void aDiskThatFillsWhileSavingLeavesTheOldFile()
    {
        user->openSample();
        user->fill("clip.pace", "7");
        const QStringList files = QDir(user->sandbox.path()).entryList(QDir::Files | QDir::Hidden);
        rlimit roomy{};
        getrlimit(RLIMIT_FSIZE, &roomy);
        const rlimit full{3000, roomy.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        user->onMessageBox("OK");
        setrlimit(RLIMIT_FSIZE, &full);
        user->press("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &roomy);
        QVERIFY(user->lastMessage().contains("hero.celw: cannot be written"));
        QCOMPARE(contentsOf(user->sandbox.path("hero.celw")), contentsOf(samplePath()));
        QCOMPARE(QDir(user->sandbox.path()).entryList(QDir::Files | QDir::Hidden), files);
        QVERIFY(user->window().isWindowModified());
    }

    void cancellingTheSaveOnQuitStaysOpen()
    {
        user->drop({user->sandbox.write("coin.png", contentsOf(samplePath("coin.png")))});
        user->onMessageBox("Save");
        user->onFileDialog({});
        user->press("Ctrl+Q");
        QVERIFY(user->window().isVisible());
        QVERIFY(user->window().isWindowModified());
        QCOMPARE(QDir(user->sandbox.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"coin.png"});
    }

    void undoingTheDeletionOfTimedKeysGivesTheSameFile()
    {
        writeSheet({1, 2, 3}, {4, 5, 6});
        const QString path = user->sandbox.write("p.celw", QByteArray(R"({"celwright": 1,
            "sources": [{"name": "s", "path": "s.png", "slice": {"grid": [16, 16]}}],
            "clips": [{"name": "hit", "keys": [{"frame": "s_0", "ms": 40, "events": ["swing"]},
                {"frame": "s_1", "ticks": 3, "events": [{"name": "damage", "value": 2}]}]}]})"));
        user->drop({path});
        user->press("Ctrl+S");
        const QByteArray original = contentsOf(path);
        user->press("Ctrl+A, Del");
        QCOMPARE(user->clip().keys.size(), 0);
        user->press("Ctrl+S, Ctrl+Z, Ctrl+S");
        QCOMPARE(contentsOf(path), original);
    }
};

[[maybe_unused]] static const bool isPitfallsRegistered = registerTest<PitfallsTest>();

} // namespace cel::test

#include "pitfalls_test.moc"
