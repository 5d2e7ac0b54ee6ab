#include "driver.h"

#include "context/preferences.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <unistd.h>

namespace cel::test {

/// Autosave, disks that fail, and files that other programs change.
class SafetyTest : public EditorTest {
    Q_OBJECT

    static QStringList copies() { return QDir(ui::preferences::recoveryFolder()).entryList({"*.celw"}); }
    [[nodiscard]] QString path() const { return user->sandbox.path("hero.celw"); }
    static QByteArray theirVersion()
    {
        return contentsOf(samplePath()).replace("\"fps\": 20", "\"fps\": 21");
    }
    [[nodiscard]] double sparkPace() const { return findNamed(user->project().clips, "spark")->pace.value; }

    void openAndEdit()
    {
        user->openSample();
        user->fill("clip.pace", "7");
    }

    void editAndWaitForTheCopy()
    {
        openAndEdit();
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 10'000);
    }

private slots:
    void recoveredWorkIsTheProjectWithUnsavedChanges()
    {
        editAndWaitForTheCopy();
        const QString edited = user->saved();
        user->onMessageBox("Recover");
        user->restart({path()});
        QCOMPARE(user->saved(), edited);
        QCOMPARE(user->document().path(), path());
        QVERIFY(user->window().isWindowModified());
        QCOMPARE(contentsOf(path()), contentsOf(samplePath()));
        QCOMPARE(copies().size(), 1);
        user->press("Ctrl+S");
        QCOMPARE(contentsOf(path()), edited);
        QCOMPARE(copies().size(), 0);
    }

    void recoveryCanBePutOffOrDeclined()
    {
        editAndWaitForTheCopy();
        user->onMessageBox("Not Now");
        user->restart();
        QCOMPARE(user->clip().pace.value, 3);
        QCOMPARE(copies().size(), 1);
        user->onMessageBox("Discard");
        user->pickCommand("recover");
        QCOMPARE(copies().size(), 0);
        user->pickCommand("recover");
        QCOMPARE(user->textOf("toast"), "There is no unsaved work to recover.");
    }

    void recoveredWorkDoesNotOverwriteALaterFile()
    {
        editAndWaitForTheCopy();
        user->sandbox.write("hero.celw", theirVersion());
        user->onMessageBox("Recover");
        user->restart();
        QVERIFY(user->lastMessage().contains("has been saved since"));
        user->onMessageBox("Keep Mine");
        QTRY_VERIFY(user->lastMessage().contains("has changed on disk"));
        QCOMPARE(user->clip().pace.value, 7);
    }

    void theCopyGoesWithTheChanges()
    {
        editAndWaitForTheCopy();
        user->press("Ctrl+Z");
        QCOMPARE(copies().size(), 0);
        user->press("Ctrl+Y");
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 10'000);
        user->onMessageBox("Discard");
        user->press("Ctrl+Q");
        QCOMPARE(QDir(ui::preferences::recoveryFolder()).entryList(QDir::Files | QDir::Hidden),
                 QStringList());
    }

    void aFailingAutosaveSaysSoAndTriesAgain()
    {
        QDir().mkpath(QFileInfo(ui::preferences::recoveryFolder()).path());
        QFile obstacle(ui::preferences::recoveryFolder());
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        QSignalSpy told(&user->window().editor(), &ui::Editor::told);
        openAndEdit();
        QTRY_COMPARE(told.size(), 1);
        obstacle.remove();
        QVERIFY(user->textOf("toast").startsWith("Autosave is failing"));
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 10'000);
    }

    void aReadOnlyFolderIsNamedAndAnotherOffered()
    {
        openAndEdit();
        const Sandbox elsewhere;
        QFile::setPermissions(user->sandbox.path(), QFile::Permissions(0x5555));
        QFile::setPermissions(elsewhere.path(), QFile::Permissions(0x7777));
        // Permissions do not hold root back.
        const uid_t self = geteuid();
        const auto restore = qScopeGuard([&] {
            std::ignore = seteuid(self);
            QFile::setPermissions(user->sandbox.path(), QFile::Permissions(0x7700));
        });
        QVERIFY(self != 0 || seteuid(65534) == 0);
        user->onMessageBox("OK");
        user->press("Ctrl+S");
        QVERIFY2(user->lastMessage().contains("hero.celw: cannot be written: Permission denied"),
                 qPrintable(user->lastMessage()));
        QVERIFY(user->window().isWindowModified());
        user->onMessageBox("Save Elsewhere…");
        user->onFileDialog(elsewhere.path("rescued.celw"));
        user->press("Ctrl+S");
        QVERIFY(contentsOf(elsewhere.path("rescued.celw")).contains("\"fps\": 7"));
        QVERIFY(!user->window().isWindowModified());
    }

    void aVanishedDriveKeepsTheProjectOpenUntilItIsBack()
    {
        user->openSample();
        const QString before = user->saved();
        const Sandbox away;
        QVERIFY(QDir().rename(user->sandbox.path(), away.path("drive")));
        QTRY_VERIFY(user->window().isWindowModified());
        user->onMessageBox("OK");
        user->press("Ctrl+S");
        QVERIFY(user->lastMessage().contains("hero.celw: cannot be written: its folder is gone"));
        QVERIFY(user->window().isWindowModified());
        QVERIFY(QDir().rename(away.path("drive"), user->sandbox.path()));
        QTRY_VERIFY(!user->window().isWindowModified());
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
        QCOMPARE(user->saved(), before);
    }

    void anUnmodifiedProjectIsReloadedInPlace()
    {
        user->openSample();
        user->openItem(1, "run");
        user->press("Ctrl+3");
        const Selection selection = user->document().selection();
        user->sandbox.write("hero.celw", theirVersion());
        QTRY_COMPARE(sparkPace(), 21);
        QVERIFY(!user->window().isWindowModified());
        QVERIFY(user->document().selection() == selection);
        QCOMPARE(user->window().editor().workspace(), ui::WorkspaceKind::Simulate);
        QCOMPARE(user->textOf("toast"), "Reloaded “hero” from disk.");
    }

    void followingTheArtIsNoReasonToAsk()
    {
        user->openSample();
        user->sandbox.write("hero.png", stripOf({32, 32}, {0, 1, 2, 3, 4, 5, 6, 7}));
        QTRY_VERIFY(user->window().isWindowModified());
        user->sandbox.write("hero.celw", theirVersion());
        QTRY_COMPARE(sparkPace(), 21);
    }

    void reloadingOverChangesCanBeUndone()
    {
        openAndEdit();
        const QString mine = user->saved();
        user->onMessageBox("Reload");
        user->sandbox.write("hero.celw", theirVersion());
        QTRY_COMPARE(sparkPace(), 21);
        QCOMPARE(user->clip().pace.value, 3);
        user->press("Ctrl+Z");
        QCOMPARE(user->saved(), mine);
        QVERIFY(user->window().isWindowModified());
    }

    void theQuestionWaitsUntilThePaletteIsClosed()
    {
        openAndEdit();
        user->press("Ctrl+P");
        user->sandbox.write("hero.celw", theirVersion());
        QTest::qWait(1000);
        QCOMPARE(QApplication::focusWidget(), user->find("palette.search"));
        user->onMessageBox("Keep Mine");
        user->press("Esc");
        QTRY_VERIFY(user->lastMessage().contains("has changed on disk"));
    }

    void thePaletteGivesTheKeyboardBackWhenAnotherWindowTakesIt()
    {
        user->openSample();
        QWidget* canvas = user->find("animate.canvas");
        canvas->setFocus();
        user->press("Ctrl+P");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &other);
        QCOMPARE(user->window().focusWidget(), canvas);
    }

    void savingAsksBeforeItOverwrites()
    {
        openAndEdit();
        user->onMessageBox("Keep Mine");
        user->sandbox.write("hero.celw", theirVersion());
        QTRY_VERIFY(user->lastMessage().contains("“hero” has changed on disk"));
        user->onMessageBox("Cancel");
        user->press("Ctrl+S");
        QCOMPARE(contentsOf(path()), theirVersion());
        user->onMessageBox("Overwrite");
        user->press("Ctrl+S");
        QCOMPARE(contentsOf(path()), user->saved());
        QVERIFY(!user->window().isWindowModified());

        // Sooner than the editor can have noticed by itself.
        user->onMessageBox("Save As…");
        user->onFileDialog(user->sandbox.path("mine.celw"));
        user->sandbox.write("hero.celw", theirVersion());
        user->press("Ctrl+S");
        QCOMPARE(contentsOf(path()), theirVersion());
        QCOMPARE(contentsOf(user->sandbox.path("mine.celw")), user->saved());
    }

    void aMergeConflictIsNamedAndItsResolutionLoaded()
    {
        user->openSample();
        const QString before = user->saved();
        user->sandbox.write("hero.celw", theirVersion().replace("  \"clips\"", "<<<<<<< HEAD\n  \"clips\""));
        QTRY_VERIFY(user->textOf("status.firstProblem").contains("merge-conflict marker"));
        QCOMPARE(user->saved(), before);
        user->sandbox.write("hero.celw", theirVersion());
        QTRY_COMPARE(sparkPace(), 21);
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
        QVERIFY(!user->window().isWindowModified());
    }
};

[[maybe_unused]] static const bool isSafetyRegistered = registerTest<SafetyTest>();

} // namespace cel::test

#include "safety_test.moc"
