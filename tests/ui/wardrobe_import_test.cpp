#include "simulate_fixture.h"

#include "support/doll_art.h"

namespace cel::test {

class WardrobeImportTest : public SimulateFixture {
    Q_OBJECT

    QString parts() { return namesOf(user->document().character()->parts).join(u' '); }
    bool isOffering() { return user->window().findChild<QWidget*>("import.offer")->isVisible(); }

private slots:
    void aDroppedLpcFolderWalksInFourDirections()
    {
        user->sandbox.write("lpc/body/walk.png", lpcSheet({9, 4}, 0));
        user->sandbox.write("lpc/hair/long/walk.png", lpcSheet({9, 4}, 50));
        user->drop({user->sandbox.path("lpc")});
        QCOMPARE(parts(), "body hair");
        QCOMPARE(user->undoSteps(), 1);
        user->press("Ctrl+3");
        takeControls();
        QVERIFY(simulation().history().now().character);
        for (const auto& [key, walk] : {std::pair{Qt::Key_Up, "walk_up"},
                                        {Qt::Key_Left, "walk_left"},
                                        {Qt::Key_Down, "walk_down"},
                                        {Qt::Key_Right, "walk_right"}}) {
            hold(key, 20);
            QCOMPARE(clip(), walk);
        }
    }

    void aDollCanBeSeparateClipsInOneClick()
    {
        user->sandbox.write("anna/body.png", bodySheet({4, 1}));
        user->sandbox.write("anna/hair/long.png", bodySheet({4, 1}, 10));
        user->drop({user->sandbox.path("anna")});
        QCOMPARE(user->project().clips.size(), 1);
        user->click("import.offer/file.importAsClips");
        QCOMPARE(user->project().clips.size(), 2);
        QVERIFY(user->project().skins.isEmpty() && user->project().machines.isEmpty());
        user->click("import.offer/file.importAsDoll");
        QCOMPARE(parts(), "body hair");
        user->press("Ctrl+Z");
        QVERIFY(user->project() == Project());
        QVERIFY(!isOffering());
    }

    void aSheetLikeOneWithClipsIsOfferedAsItsSkin()
    {
        user->sandbox.write("green/run.png", bodySheet({4, 1}));
        user->drop({user->sandbox.path("green")});
        QVERIFY(!isOffering());
        user->drop({user->sandbox.write("red.png", bodySheet({4, 1}, 10))});
        QVERIFY(user->project().skins.isEmpty());
        user->click("import.offer/file.importAsSkins");
        QCOMPARE(user->project().skins.at(0).sources.value("run"), "red");
        QCOMPARE(user->undoSteps(), 2);
        user->click("import.dismiss");
        QVERIFY(!isOffering());
    }

    void anAsepriteFileOffersItsLayersAsParts()
    {
        const QString file = user->sandbox.write(
            "knight.aseprite", layeredAseprite({"body", "hat"}, {1, 2}, {ase::tag("run", 0, 1)}));
        user->drop({file});
        user->click("import.dismiss");
        user->drop({file});
        user->click("import.offer/file.importAsParts");
        QCOMPARE(parts(), "body hat");
        QCOMPARE(user->project().clips.size(), 1);
        user->sandbox.write("knight.aseprite",
                            layeredAseprite({"cloak", "body", "hat"}, {1, 2}, {ase::tag("run", 0, 1)}));
        QTRY_COMPARE(parts(), "cloak body hat");
    }
};

[[maybe_unused]] static const bool isWardrobeImportRegistered = registerTest<WardrobeImportTest>();

} // namespace cel::test

#include "wardrobe_import_test.moc"
