#include "driver.h"

#include "model/edits.h"

#include <QListWidget>
#include <QTextDocument>
#include <QToolButton>

namespace cel::test {

class PlainTextTest : public EditorTest {
    Q_OBJECT

    /// What a tooltip of that text shows.
    static QString shown(const QString& tip)
    {
        QTextDocument document;
        document.setHtml(tip);
        return Qt::mightBeRichText(tip) ? document.toPlainText() : tip;
    }

private slots:
    void anExportsFilesKeepTheirNames()
    {
        const QString project = user->sandbox.path("R&D.celw");
        QVERIFY(QFile::rename(user->sandbox.copySample(), project));
        user->window().openOrImport({project});
        user->press("Ctrl+4");
        const auto firstTip = [&] {
            for (const QListWidget* list : user->window().findChildren<QListWidget*>()) {
                if (list->count() > 0 && list->item(0)->toolTip().startsWith("R&"))
                    return shown(list->item(0)->toolTip());
            }
            return QString();
        };
        QTRY_VERIFY(firstTip().startsWith("R&D"));
    }

    void soDoTheStepsOfTheHistory()
    {
        user->openSample();
        const QAction* undo = user->window().editor().commands.action("edit.undo");
        for (const QString name : {"R&D", "<b>big</b> &amp; bad"}) {
            user->document().editClip(name, [](Clip& clip) { ++clip.pace.value; });
            QCOMPARE(shown(undo->toolTip()), "Undo " + name + " (Ctrl+Z)");
            QCOMPARE(ui::Commands::plain(undo->text()), "Undo " + name);
        }
    }

    void anAmpersandOnAButtonTakesNoShortcut()
    {
        user->openSample();
        user->openItem(1, "run");
        user->document().edit("Set", [&](Project& project, Selection&) {
            setEventSound(project, "step",
                          user->sandbox.write("hit&fall.wav", contentsOf(samplePath("step.wav"))));
        });
        QCOMPARE(user->textOf("cue.sound"), "hit&fall.wav");
        QVERIFY(user->find<QToolButton>("cue.sound")->shortcut().isEmpty());
    }
};

[[maybe_unused]] static const bool isPlainTextRegistered = registerTest<PlainTextTest>();

} // namespace cel::test

#include "plain_text_test.moc"
