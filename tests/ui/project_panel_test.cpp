#include "animate_fixture.h"

#include <QTreeWidget>

namespace cel::test {

class ProjectPanelTest : public AnimateFixture {
    Q_OBJECT

    /// With idle and run in the folder fox/ground, and jump in fox.
    void openFiled()
    {
        user->openSample();
        for (const QString name : {"fox/ground/idle", "fox/ground/run", "fox/jump"}) {
            user->openItem(1, name.section(u'/', -1));
            user->press("F2");
            user->type(name);
        }
    }

    /// The rows that show under a heading.
    QStringList rows(int heading)
    {
        const auto* tree = user->find<QTreeWidget>("project.tree");
        QStringList names;
        for (QTreeWidgetItem* item = tree->itemBelow(tree->topLevelItem(heading));
             item != nullptr && item->parent() != nullptr; item = tree->itemBelow(item))
            names.append(item->text(0));
        return names;
    }

private slots:
    void slashesMakeFoldersThatCloseAndAreSearched()
    {
        openFiled();
        QCOMPARE(rows(1).first(6),
                 (QStringList{"fox", "fox/ground", "fox/ground/idle", "fox/ground/run", "fox/jump", "fall"}));
        user->openItem(1, "fox");
        QCOMPARE(rows(1).first(2), (QStringList{"fox", "fall"}));
        user->fill("project.search", "RUN");
        QCOMPARE(rows(1), (QStringList{"fox", "fox/ground", "fox/ground/run"}));
        user->fill("project.search", "");
        QCOMPARE(rows(1).first(2), (QStringList{"fox", "fall"}));
    }

    void renamingAFolderUpdatesEveryUse()
    {
        openFiled();
        const int steps = user->undoSteps();
        user->openItem(1, "fox");
        user->press("F2");
        user->type("wolf");
        QCOMPARE(namesOf(user->project().clips).first(3),
                 (QStringList{"wolf/ground/idle", "wolf/ground/run", "wolf/jump"}));
        QCOMPARE(user->machine().states[1].clip, "wolf/ground/run");
        QCOMPARE(user->undoSteps(), steps + 1);
        user->pickFromContextMenu(user->projectList(), user->rowOf(1, "wolf").center(), "Select Its Clips");
        QCOMPARE(user->document().selection().clips.size(), 3);
    }

    void severalClipsAreEditedDuplicatedAndDeletedAtOnce()
    {
        openClip("coin");
        user->openItem(1, "spark", Qt::ControlModifier);
        user->fill("clip.pace", "8");
        user->choose("clip.wrap", "Loop");
        user->choose("clip.anchor", "Top left");
        QVERIFY(user->saved().contains(R"("name": "coin", "fps": 8, "anchor": "top-left")"));
        QVERIFY(user->saved().contains(R"("name": "spark", "fps": 8, "anchor": "top-left")"));
        user->pickFromContextMenu(user->projectList(), user->rowOf(1, "coin").center(),
                                  "Duplicate in Project");
        QCOMPARE(rows(1).last(4), (QStringList{"coin", "coin_2", "spark", "spark_2"}));
        user->openItem(1, "coin");
        user->openItem(1, "spark", Qt::ShiftModifier);
        user->press("Del");
        QCOMPARE(rows(1).last(2), (QStringList{"slime", "spark_2"}));
        QCOMPARE(user->undoSteps(), 5);
    }

    void deletingSomethingInUseSaysWhere()
    {
        openClip("run");
        user->press("Del");
        QVERIFY(user->textOf("toast").contains(R"(machine "hero", state "run")"));
        user->openItem(0, "coin.png");
        user->press("Del");
        QVERIFY(user->textOf("toast").contains(R"(clip "coin")"));
    }

    void anEventsUsesAreFoundAndRenamed()
    {
        openClip("run");
        user->click("cue.uses");
        QVERIFY(rows(3).contains(R"(clip "run", key 0)"));
        user->press("F2");
        user->type("footfall");
        QCOMPARE(user->saved().count(R"("footfall")"), 3);
        QVERIFY(!user->saved().contains("event:step"));
        QVERIFY(user->saved().contains(R"({"name": "footfall", "sound": "step.wav"})"));

        user->openItem(0, "hero.png");
        user->openItem(3, "footfall");
        user->openItem(3, R"(clip "run", key 2)");
        QVERIFY(canvas()->isVisible());
        QCOMPARE(playback().player().key(), 2);
    }

    void aThumbnailPlaysOnHover()
    {
        openClip("idle");
        const QRect row = user->rowOf(1, "spark");
        const auto picture = [&] { return user->projectList()->grab(row).toImage(); };
        user->hover(user->projectList(), row.center());
        const QImage first = picture();
        QTRY_VERIFY(picture() != first);
        user->hover(canvas(), {20, 20});
        const QImage still = picture();
        QTest::qWait(120);
        QCOMPARE(picture(), still);
    }
};

[[maybe_unused]] static const bool isProjectPanelRegistered = registerTest<ProjectPanelTest>();

} // namespace cel::test

#include "project_panel_test.moc"
