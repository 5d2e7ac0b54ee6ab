#include "simulate_fixture.h"

#include "image/frame_image.h"

namespace cel::test {

class ImportDefaultsTest : public SimulateFixture {
    Q_OBJECT

    static constexpr QRgb coat = 0xFFFF00FE;

    /// Two cells with a block 8 × 12 px, whose bottom centre is at `feet`.
    void writeStrip(const QString& name, QSize size, QPoint feet)
    {
        QImage block = clearImage({8, 12});
        block.fill(coat);
        QImage strip = clearImage({2 * size.width(), size.height()});
        for (const int left : {0, size.width()})
            copyPixels(block, strip, feet + QPoint(left - 4, -12));
        user->sandbox.write(name + "_strip2.png", strip);
    }

    void dropFox()
    {
        writeStrip("fox/run", {32, 32}, {16, 30});
        writeStrip("fox/attack", {64, 48}, {20, 40});
        user->drop({user->sandbox.path("fox")});
    }

    QRect coatOnStage()
    {
        pauseAtStart();
        const QImage stage = user->find("simulate.stage")->grab().toImage();
        QRect drawn;
        for (int y = 0; y < stage.height(); ++y) {
            for (int x = 0; x < stage.width(); ++x)
                drawn |= stage.pixel(x, y) == coat ? QRect(x, y, 1, 1) : QRect();
        }
        return drawn;
    }

private slots:
    void aDroppedCharacterStandsAndTheEditorSaysWhatItChose()
    {
        QString told;
        const QObject listener;
        connect(&user->window().editor(), &ui::Editor::told, &listener,
                [&](const QString& text) { told = text; });
        dropFox();
        QVERIFY(told.contains("at the feet: attack, run") && told.contains("once, by name: attack"));
        QCOMPARE(user->project().clips[0].wrap, Wrap::Once);
        user->press("Ctrl+Z");
        QVERIFY(user->project().clips.isEmpty());
    }

    void theFeetButtonMeasuresEachSizeOfCell()
    {
        dropFox();
        user->openItem(1, "attack");
        user->openItem(1, "run", Qt::ControlModifier);
        user->choose("clip.anchor", "Top left");
        user->click("clip.anchorAtFeet");
        QCOMPARE(user->project().clips[0].anchor, Anchor::at({20, 40}));
        QCOMPARE(user->project().clips[1].anchor, Anchor::at({16, 30}));
        user->press("Ctrl+Z");
        QCOMPARE(user->project().clips[0].anchor, Anchor{Anchor::Kind::TopLeft});
    }

    void theStageDrawsTheAnchorAtTheBodyAsAGameDoes()
    {
        dropFox();
        user->click("view.simulate");
        user->click("template.platformer");
        user->press("Esc");
        const QRect standing = coatOnStage();
        user->openItem(1, "run");
        user->fill("clip.anchor.y", "28");
        user->click("view.simulate");
        QVERIFY(!standing.isEmpty());
        QCOMPARE(coatOnStage(), standing.translated(0, 2 * standing.height() / 12));
    }

    void aClipCutFromACharactersSheetStands()
    {
        writeStrip("walk", {32, 32}, {16, 30});
        user->drop({user->sandbox.path("walk_strip2.png")});
        user->pickCommand("One Clip per Row");
        QCOMPARE(user->clip().anchor, Anchor::at({16, 30}));
    }
};

[[maybe_unused]] static const bool isImportDefaultsRegistered = registerTest<ImportDefaultsTest>();

} // namespace cel::test

#include "import_defaults_test.moc"
