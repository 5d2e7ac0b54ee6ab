#include "simulate_fixture.h"

#include "animate/clip_section.h"
#include "animate/key_section.h"
#include "animate/mark_section.h"
#include "document/shown_character.h"
#include "export/target_choice.h"
#include "model/edits.h"
#include "simulate/inspector/parameter_section.h"
#include "simulate/inspector/scenario_page.h"
#include "simulate/inspector/state_section.h"
#include "simulate/inspector/variant_section.h"
#include "slice/slicing_section.h"
#include "slice/source_section.h"

#include <QComboBox>
#include <QStatusBar>

namespace cel::test {

/// Views are refreshed for all that they show, and for nothing else.
class RefreshTest : public SimulateFixture {
    Q_OBJECT

    template <class... Views>
    static bool isOneOf(const QObject* view)
    {
        return ((dynamic_cast<const Views*>(view) != nullptr) || ...);
    }

    /// Which groups of views `action` refreshes.
    QString refreshedBy(const std::function<void()>& action)
    {
        QMap<QString, int> counts;
        QObject listener;
        connect(&user->window().editor(), &ui::Editor::refreshed, &listener, [&](const QObject* view) {
            if (isOneOf<ui::SourceSection, ui::SlicingSection, ui::LayersSection>(view))
                ++counts["source"];
            else if (isOneOf<ui::ClipSection, ui::KeySection>(view))
                ++counts["clip"];
            else if (isOneOf<ui::MarkSection>(view))
                ++counts["mark"];
            else if (isOneOf<ui::ParameterSection, ui::StateSection, ui::RuleList, ui::VariantSection,
                             ui::ScenarioPage>(view))
                ++counts["machine"];
        });
        user->window().findChild<ui::TargetChoice*>()->follow(&listener, [&] { ++counts["export"]; });
        counts.clear();
        action();
        return counts.keys().join(u' ');
    }

    /// What every control of every workspace says.
    QStringList controls()
    {
        QStringList lines;
        for (const QWidget* widget : user->window().findChildren<QWidget*>()) {
            QStringList facts{widget->metaObject()->className(), widget->objectName()};
            for (const char* name : {"text", "currentText", "checked", "enabled", "visible", "toolTip"})
                facts.append(widget->property(name).toString());
            if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
                for (int index = 0; index < box->count(); ++index)
                    facts.append(box->itemText(index));
            }
            lines.append(facts.join(u'|'));
        }
        return lines;
    }

    /// The controls that refreshing every view would change.
    QString staleControls()
    {
        const QStringList before = controls();
        Change all = Change::between({}, user->project());
        all.details = ~Topics();
        emit user->document().changed(all);
        QStringList after = controls();
        for (const QString& line : before)
            after.removeOne(line);
        return after.join(u'\n');
    }

    static QList<Document::Edit> everyKindOfChange()
    {
        return {
            [](Project& p, Selection& s) { s.clip = findNamed(p.clips, QStringLiteral("attack"))->id; },
            [](Project& p, Selection& s) { s.keys = {findById(p.clips, s.clip)->keys.last().id}; },
            [](Project& p, Selection& s) { s.clips.append(p.clips.first().id); },
            [](Project& p, Selection&) {
                p.clips.first().pace = {Pace::Unit::Ticks, 7};
            },
            [](Project& p, Selection&) { p.tickRate = 25; },
            [](Project&, Selection& s) {
                s.mark = {Mark::Kind::Box, "body"};
            },
            [](Project& p, Selection&) {
                p.marks.append(MarkStyle{"body", qRgb(1, 2, 3)});
            },
            [](Project& p, Selection& s) {
                modify(p.clips, s.clip, [](Clip& clip) { clip.keys.last().events.append(Cue{"clang"}); });
                p.machines.first().rules.first().events.append(Cue{"clang"});
                s.part = p.machines.first().rules.first().id;
            },
            [](Project& p, Selection&) {
                p.events.append(Event{"clang", "/sounds/clang.wav"});
            },
            [](Project& p, Selection& s) { s.part = p.machines.first().parameters.first().id; },
            [](Project& p, Selection& s) { s.part = p.machines.first().states.first().id; },
            [](Project& p, Selection&) { p.machines.first().states.first().speed = 3; },
            [](Project& p, Selection&) { p.clips.append(Clip{.name = "unused"}); },
            [](Project& p, Selection&) { renameClip(p, p.clips.last().id, "spare"); },
            [](Project& p, Selection& s) { renameClip(p, s.clip, "slash"); },
            [](Project& p, Selection& s) { s.frames = {p.clips.first().keys.first().frame}; },
            [](Project& p, Selection& s) { s.source = p.sources.last().id; },
            [](Project& p, Selection&) { p.sources.last().keyColor = qRgb(255, 0, 255); },
            [](Project& p, Selection&) { p.exports = {ExportTarget{.name = "small"}}; },
            [](Project& p, Selection& s) { addCharacterOfClip(p, s); },
            [](Project& p, Selection&) {
                p.characters.first().parts.append(CharacterPart{.name = "hat", .follows = "body"});
            },
            [](Project& p, Selection&) { p.machines.first().variants.append(Variant{.name = "other"}); },
            [](Project& p, Selection&) { p.skins.append(Skin{.name = "body/red"}); },
            [](Project& p, Selection& s) { s.skin = p.skins.first().id; },
            [](Project& p, Selection&) { p.skins.first().sources.insert("hero", "coin"); },
            [](Project& p, Selection& s) { removeById(p.clips, s.clip); },
            [](Project& p, Selection&) { p.machines.clear(); },
            [](Project& p, Selection&) { p.sources.clear(); },
        };
    }

private slots:
    void anEditRefreshesOnlyTheViewsThatShowIt()
    {
        user->openSample();
        user->openItem(1, "run");
        Document& document = user->document();
        const auto editing = [&](const Document::Edit& edit) {
            return refreshedBy([&] { document.edit("Edit", edit); });
        };
        QCOMPARE(refreshedBy([&] { user->click("key.flip"); }), "clip mark");
        QCOMPARE(refreshedBy([&] { user->press("Ctrl+Z"); }), "clip mark");
        QCOMPARE(editing([](Project& p, Selection&) { p.clips.last().keys.first().hold = 5; }), "mark");
        QCOMPARE(editing([](Project& p, Selection&) { p.clips.append(Clip{.name = "new"}); }),
                 "machine mark");
        QCOMPARE(editing([](Project& p, Selection&) { p.machines.first().rules.removeLast(); }), "machine");
        QCOMPARE(editing([](Project& p, Selection&) { p.exports = {ExportTarget{.name = "a"}}; }), "export");
        QCOMPARE(editing([](Project& p, Selection&) {
                     p.marks.append(MarkStyle{"new", qRgb(1, 2, 3)});
                 }),
                 "mark");
        QCOMPARE(editing([](Project& p, Selection&) { p.tickRate = 30; }), "clip");
        QCOMPARE(editing([](Project& p, Selection&) { p.sources.first().keyColor = qRgb(1, 2, 3); }),
                 "clip export mark source");
    }

    void selectingRefreshesOnlyTheViewsThatShowIt()
    {
        user->openSample();
        QCOMPARE(refreshedBy([&] { user->openItem(1, "run"); }), "clip mark");
        QCOMPARE(refreshedBy([&] { user->click("clip.next"); }), "clip mark");
        openMachine();
        QCOMPARE(refreshedBy([&] { user->click(graph(), node("run")); }), "machine");
    }

    void pointingAtPixelsLaysNothingOut()
    {
        struct LayoutCounter : QObject {
            int count = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                count += event->type() == QEvent::LayoutRequest ? 1 : 0;
                return false;
            }
        } layouts;
        user->openSample();
        QWidget* canvas = user->find("animate.canvas");
        user->hover(canvas, {5, 5});
        const QString before = user->textOf("status.pixel");
        user->window().statusBar()->installEventFilter(&layouts);
        user->hover(canvas, {5, 100});
        QVERIFY(user->textOf("status.pixel") != before);
        QCOMPARE(layouts.count, 0);
    }

    void noViewIsLeftStale_data()
    {
        QTest::addColumn<int>("workspace");
        for (const ui::WorkspaceKind kind :
             {ui::WorkspaceKind::Slice, ui::WorkspaceKind::Animate, ui::WorkspaceKind::Simulate,
              ui::WorkspaceKind::Export, ui::WorkspaceKind::Cast})
            QTest::addRow("%d", static_cast<int>(kind)) << static_cast<int>(kind);
    }

    void noViewIsLeftStale()
    {
        QFETCH(int, workspace);
        openMachine();
        user->window().editor().setWorkspace(static_cast<ui::WorkspaceKind>(workspace));
        Document& document = user->document();
        for (const Document::Edit& edit : everyKindOfChange()) {
            document.edit("Edit", edit);
            QCOMPARE(staleControls(), "");
        }
        while (document.undoStack().canUndo()) {
            document.undoStack().undo();
            QCOMPARE(staleControls(), "");
        }
    }
};

[[maybe_unused]] static const bool isRefreshRegistered = registerTest<RefreshTest>();

} // namespace cel::test

#include "refresh_test.moc"
