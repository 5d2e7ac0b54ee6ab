#include "animate_fixture.h"

#include <QtWidgets>

namespace cel::test {

/// Something else happens between the start of an action and its end.
class InterruptionTest : public AnimateFixture {
    Q_OBJECT

    /// Types over the focused field, and does not press Enter.
    void startTyping(const QString& text)
    {
        user->press("Ctrl+A");
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    [[nodiscard]] QStringList clips() const { return namesOf(user->project().clips); }

private slots:
    void aCommandIsDroppedIfTheTypedValueTakesItsFramesAway()
    {
        user->openSample();
        user->openItem(0, "hero.png");
        user->document().select([](Selection& selection) { selection.frames = QStringList{"hero_7"}; });
        const QStringList before = clips();
        user->click("slice.count.x");
        startTyping("4");
        user->press("Ctrl+K");
        QCOMPARE(user->document().art().frame("hero_7"), nullptr);
        QCOMPARE(clips(), before);
    }

    void aNameThatIsBeingTypedIsSaved()
    {
        openClip("idle");
        user->press("F2");
        startTyping("rest");
        user->press("Ctrl+S");
        QCOMPARE(open(user->document().path()).project.clips.at(0).name, "rest");
    }

    void aNameStaysWithItsClipWhenTheListShifts()
    {
        openClip("idle");
        user->press("Del");
        user->openItem(1, "jump");
        user->press("F2");
        startTyping("leap");
        user->document().undoStack().undo();
        user->press("Return");
        QTRY_COMPARE(clips().first(3), (QStringList{"idle", "run", "leap"}));
    }

    void namingShowsThePanel()
    {
        openClip("idle");
        user->pickCommand("view.project");
        user->press("F2");
        QVERIFY(user->projectList()->isVisible());
        user->type("rest");
        QCOMPARE(clips().at(0), "rest");
    }

    void aValueStaysWithItsKeyWhenPlaybackEnds()
    {
        openClip("attack");
        user->click(timeline(), tile(0));
        user->fill("timeline.speed", "0.5");
        user->press("Space");
        user->click("key.time");
        startTyping("7");
        QVERIFY(playback().isPlaying());
        QTRY_VERIFY(!playback().isPlaying());
        user->press("Return");
        QCOMPARE(key(0).hold, 7);
    }

    void deleteIsForWhatWasSelectedSinceTheClick()
    {
        openClip("attack");
        user->click(timeline(), tile(3));
        const qsizetype boxes = key(3).boxes.size() + user->clip().boxes.size();
        user->press("S, S, Del");
        QCOMPARE(user->clip().keys.size(), 6);
        QCOMPARE(key(3).boxes.size() + user->clip().boxes.size(), boxes - 1);

        user->openItem(1, "run");
        user->click(timeline(), {lanes().xOfGap(0), lanes().cueRow(0).center().y()});
        user->press("Right, Del");
        QCOMPARE(frames(), "245");
    }

    void renamingKeepsAPartInItsExport()
    {
        openClip("slime");
        user->document().edit({}, [](Project& project, Selection&) {
            project.machines[0].name = "player/main";
            project.exports = {{.only = {"slime", "player"}}};
        });
        user->press("F2");
        user->type("blob");
        user->openItem(2, "player");
        user->press("F2");
        user->type("fox");
        // The frames are still called slime/….
        QCOMPARE(user->project().exports.at(0).only, (QStringList{"slime", "blob", "fox"}));
    }

    void aCommandThatHasAMenuOpensItFromThePalette()
    {
        user->openSample();
        user->press("Ctrl+3");
        user->pickCommand("machine.addState");
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr);
        QVERIFY(!QApplication::activePopupWidget()->actions().isEmpty());
        QApplication::activePopupWidget()->close();
    }

    void aNewLanguageRewordsProblemsAndStaysMuted()
    {
        openClip("idle");
        user->document().editKeys({}, [](Key& key) { key.frame = "nope"; });
        QTRY_VERIFY(user->document().problems().text().contains("unknown frame"));
        user->press("M");
        user->pickCommand("language.ja");
        QTRY_VERIFY(!user->document().problems().text().contains("unknown frame"));
        QVERIFY(user->window().editor().commands.action("view.mute")->isChecked());
    }
};

[[maybe_unused]] static const bool isInterruptionRegistered = registerTest<InterruptionTest>();

} // namespace cel::test

#include "interruption_test.moc"
