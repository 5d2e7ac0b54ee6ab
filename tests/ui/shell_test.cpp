#include "driver.h"

#include "context/dialogs.h"

#include <QtWidgets>

namespace cel::test {

class ShellTest : public EditorTest {
    Q_OBJECT

    void openAndEdit()
    {
        user->openSample();
        user->fill("clip.pace", "7");
    }

private slots:
    void everyCommandHasAnIdATextAndAShortcutOfItsOwn()
    {
        user->openSample();
        for (const char* workspace : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user->press(workspace);
            QStringList taken;
            for (const QAction* action : user->window().editor().commands.findChildren<QAction*>()) {
                QVERIFY(!action->objectName().isEmpty() && !action->text().isEmpty());
                QVERIFY(action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)));
                for (const QKeySequence& keys :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
                    taken.append(keys.toString());
            }
            QCOMPARE(taken.removeDuplicates(), 0);
        }
    }

    void theWindowFitsASmallScreen()
    {
        user->openSample();
        QVERIFY(user->window().minimumSizeHint().width() <= 1280 &&
                user->window().minimumSizeHint().height() <= 680);
    }

    void aLongMessageWrapsBetweenTheDocks()
    {
        user->openSample();
        user->window().resize(1100, 700);
        QTRY_COMPARE(user->window().width(), 1100);
        emit user->window().editor().told("Saved.");
        const int oneRow = user->find("toast")->height();
        const QString message = QString("A clip has been imported. ").repeated(6);
        emit user->window().editor().told(message);
        QCOMPARE(user->textOf("toast"), message);
        QVERIFY(user->find("toast")->height() > oneRow);
        QVERIFY(user->window().centralWidget()->geometry().contains(user->find("toast")->geometry()));
    }

    void aNarrowListStillShowsNames()
    {
        user->openSample();
        user->window().resizeDocks({user->find<QDockWidget>("view.project.dock")}, {1}, Qt::Horizontal);
        QTRY_VERIFY(user->projectList()->width() < 150);
        const auto rowNamed = [&](const QString& name) {
            user->fill("clip.name", name);
            return user->projectList()->grab(user->rowOf(1, name)).toImage();
        };
        QVERIFY(rowNamed("sit") != rowNamed("lie"));
    }

    void aKeysUnitIsShownWhole()
    {
        user->openSample();
        const auto* unit = user->find<QComboBox>("key.timeUnit");
        QCOMPARE(unit->currentText(), "× 333 ms");
        QStyleOptionComboBox option;
        option.initFrom(unit);
        const QRect room =
            unit->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, unit);
        QVERIFY(unit->fontMetrics().horizontalAdvance(unit->currentText()) <= room.width());
    }

    void nothingIsLostWithoutAQuestion()
    {
        openAndEdit();
        QVERIFY(user->window().isWindowModified());
        for (const char* keys : {"Ctrl+N", "Ctrl+Q"}) {
            user->onMessageBox("Cancel");
            user->press(keys);
            QVERIFY(user->lastMessage().contains("“hero”"));
            QCOMPARE(user->clip().pace.value, 7);
            QVERIFY(user->window().isVisible());
        }
        user->onMessageBox("Save");
        user->press("Ctrl+N");
        QVERIFY(contentsOf(user->sandbox.path("hero.celw")).contains("\"fps\": 7"));
        QCOMPARE(user->window().windowTitle(), "Untitled[*] — Celwright");
    }

    void savingTakesWhatIsBeingTyped()
    {
        user->openSample();
        user->click("clip.pace");
        user->press("End, 0, Ctrl+S");
        QVERIFY(contentsOf(user->sandbox.path("hero.celw")).contains("\"fps\": 30"));
        user->onFileDialog(user->sandbox.path("slime/copy.celw"));
        user->press("Ctrl+Shift+S");
        QVERIFY(contentsOf(user->sandbox.path("slime/copy.celw")).contains("\"../hero.png\""));
    }

    void aTruncatedFileIsNamedAndTheOpenProjectStays()
    {
        user->openSample();
        user->onFileDialog(user->sandbox.write("cut.celw", contentsOf(samplePath()).first(300)));
        user->onMessageBox("OK");
        user->press("Ctrl+O");
        QVERIFY(user->lastMessage().contains("cut.celw: line 8, column 10: the file ends too soon"));
        user->onMessageBox("OK");
        user->drop({user->sandbox.write("cut.png", contentsOf(samplePath("hero.png")).first(300))});
        QVERIFY(user->lastMessage().contains("cut.png: the PNG image is damaged or cut short"));
        QCOMPARE(user->project().sources.size(), 6);
    }

    void problemsLeadToTheirCauseAndLoseNothing()
    {
        QByteArray text = contentsOf(user->sandbox.copySample());
        text.replace("hero_3", "hero_33").replace("\"fps\": 20", "\"fps\": 0");
        QFile::remove(user->sandbox.path("coin.png"));
        user->drop({user->sandbox.write("hero.celw", text)});
        QCOMPARE(user->textOf("status.problems"), "3 problems");
        user->press("Ctrl+S");
        const QByteArray saved = contentsOf(user->sandbox.path("hero.celw"));
        QVERIFY(saved.contains("hero_33") && saved.contains("\"fps\": 0") && saved.contains("coin_3"));
        user->onMessageBox("OK");
        user->press("Ctrl+E");
        QVERIFY(user->lastMessage().contains("clip \"spark\": fps must be above 0"));

        user->click("status.problems");
        auto* list = user->find<QListWidget>("problems.list");
        const auto goTo = [&](const QString& part) {
            user->click(list->viewport(),
                        list->visualItemRect(list->findItems(part, Qt::MatchContains).at(0)).center());
        };
        goTo("clip \"run\", key 1: unknown frame \"hero_33\"");
        user->choose("key.frame", "hero_3");
        QTRY_COMPARE(list->count(), 2);
        goTo("fps must be above 0");
        user->fill("clip.pace", "20");
        QTRY_COMPARE(list->count(), 1);
        goTo("coin.png: the file is missing");
        user->onFileDialog(samplePath("coin.png"));
        user->click("source.relink");
        QTRY_COMPARE(user->textOf("status.problems"), "0 problems");
    }

    void theProjectPanelSearchesRenamesAndDeletes()
    {
        user->openSample();
        user->fill("project.search", "RU");
        const QTreeWidgetItem* clips = user->find<QTreeWidget>("project.tree")->topLevelItem(1);
        QCOMPARE(clips->childCount(), 1);
        user->openItem(1, "run");
        user->press("F2");
        user->type("sprint");
        QCOMPARE(user->machine().states[1].clip, "sprint");
        user->openItem(1, "coin");
        user->press("Del");
        QCOMPARE(user->clip().name, "spark");
        user->click("edit.undo");
        QCOMPARE(user->clip().name, "coin");
    }

    void workThatRunsOutOfMemorySaysSo()
    {
        user->onMessageBox("OK");
        QVERIFY(!ui::runTask(&user->window(), "Working", [](const Progress&) { throw std::bad_alloc(); }));
        QVERIFY(user->lastMessage().contains("not enough memory"));
    }

    void slowWorkCanBeCancelled()
    {
        QTimer poll;
        connect(&poll, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        poll.start(5);
        QVERIFY(!ui::runTask(&user->window(), "Working", [](const Progress& progress) {
            while (!progress.cancelled())
                QThread::msleep(1);
        }));
    }
};

[[maybe_unused]] static const bool isShellRegistered = registerTest<ShellTest>();

} // namespace cel::test

#include "shell_test.moc"
