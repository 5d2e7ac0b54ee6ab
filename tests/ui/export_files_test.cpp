// The editor's questions before an export leaves the project's folder, or replaces another's file.
#include "driver.h"

#include <QtWidgets>

namespace cel::test {

class ExportFilesTest : public EditorTest {
    Q_OBJECT

    /// Opens art/hero.celw, which has these targets.
    void openWith(const QByteArray& targets)
    {
        user->sandbox.write("art/s/0.png", distinctPixels({8, 8}));
        user->drop({user->sandbox.write("art/hero.celw",
                                        R"({"celwright": 1, "sources": [{"name": "s", "path": "s"}],
            "clips": [{"name": "idle", "keys": ["s/0"]}], "exports": [)" +
                                            targets + "]}")});
    }

    [[nodiscard]] bool exists(const QString& file) const { return QFile::exists(user->sandbox.path(file)); }
    [[nodiscard]] QByteArray bytesOf(const QString& file) const
    {
        return contentsOf(user->sandbox.path(file));
    }
    [[nodiscard]] bool wasAskedAbout(const QString& folder) const
    {
        return user->lastMessage().contains("outside its own folder") &&
               user->lastMessage().contains(QDir(user->sandbox.path()).canonicalPath() + u'/' + folder +
                                            u'\n');
    }

private slots:
    void aStrangersProjectWritesNothingOutsideUnasked()
    {
        user->sandbox.write("game/package.json", QByteArray("mine"));
        openWith(R"({"format": "pixi", "name": "package", "path": "../game", "onSave": true},
                    {"format": "json", "onSave": true})");
        user->onMessageBox("Cancel");
        user->press("Ctrl+S");
        QVERIFY(wasAskedAbout("game"));
        QVERIFY(exists("art/export/json/hero.png"));
        user->press("Ctrl+S"); // A dialog that nothing expects would fail the test.

        user->onMessageBox("Export There");
        user->onMessageBox("Cancel");
        user->press("Ctrl+E");
        QVERIFY(user->lastMessage().contains("../game/package.json: there is no record"));
        QCOMPARE(QDir(user->sandbox.path("game")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"package.json"});
        QCOMPARE(bytesOf("game/package.json"), "mine");

        user->onMessageBox("Replace");
        user->press("Ctrl+E");
        QVERIFY(bytesOf("game/package.json").contains("frames"));
    }

    void enterDeclines()
    {
        openWith(R"({"format": "json", "path": "../game"})");
        user->onDialog([](QWidget& dialog) { QTest::keyClick(dialog.windowHandle(), Qt::Key_Return); });
        user->press("Ctrl+E");
        QVERIFY(!exists("game"));
    }

    void aYesOutlastsTheEditorButIsForOneFileAndFolder()
    {
        openWith(R"({"format": "json", "path": "../game", "onSave": true})");
        const QString project = user->saved();
        user->onMessageBox("Export There");
        user->press("Ctrl+S");
        QCOMPARE(user->saved(), project);
        user->restart({user->sandbox.path("art/hero.celw")});
        const QByteArray small = bytesOf("game/hero.png");
        user->click("view.export");
        user->fill("export.scale", "200");
        user->press("Ctrl+S");
        const QByteArray large = bytesOf("game/hero.png");
        QVERIFY(large != small);

        user->fill("export.scale", "300");
        QDir(user->sandbox.path()).mkdir("try");
        user->onFileDialog(user->sandbox.path("try/hero.celw"));
        user->onMessageBox("Cancel");
        user->press("Ctrl+Shift+S");
        QVERIFY(exists("try/hero.celw") && wasAskedAbout("game"));
        user->onMessageBox("Export There");
        user->onMessageBox("Cancel");
        user->press("Ctrl+E");
        QVERIFY(user->lastMessage().contains("another project exported it"));
        QVERIFY(bytesOf("game/hero.png") == large);

        user->fill("export.folder", "../web");
        user->onMessageBox("Cancel");
        user->press("Ctrl+S");
        QVERIFY(wasAskedAbout("web") && !exists("web"));
    }

    void aLinkIsNoWayOut()
    {
        openWith(R"({"format": "json", "path": "out"}, {"format": "runtime", "path": "."})");
        QDir(user->sandbox.path()).mkdir("game");
        QFile::link(user->sandbox.path("game"), user->sandbox.path("art/out"));
        QFile::link(user->sandbox.path("other/new"), user->sandbox.path("art/hero.celb"));
        user->onMessageBox("Cancel");
        user->onMessageBox("Cancel");
        user->press("Ctrl+E");
        QVERIFY(wasAskedAbout("other"));
        QVERIFY(!exists("game/hero.png") && !exists("other"));
    }

    void aFolderFromAnotherStartStaysAsItIsTyped()
    {
        openWith(R"({"format": "json"})");
        user->click("view.export");
        user->fill("export.folder", "~/game");
        QCOMPARE(user->textOf("export.folder"), "~/game");
        QVERIFY(user->saved().contains(R"("path": "~/game")"));
        user->fill("export.folder", "C:\\game");
        user->onMessageBox("OK");
        user->press("Ctrl+E");
        QVERIFY(user->lastMessage().contains("\"C:\\game\" is a Windows path"));
        QVERIFY(!exists("art/C:"));
    }
};

[[maybe_unused]] static const bool isExportFilesRegistered = registerTest<ExportFilesTest>();

} // namespace cel::test

#include "export_files_test.moc"
