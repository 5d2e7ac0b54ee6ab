#include "animate/animate_commands.h"
#include "art/anchor_edits.h"
#include "model/edits.h"

namespace cel::ui {
namespace {

struct KeyCommands {
    Q_DECLARE_TR_FUNCTIONS(KeyCommands)
};

constexpr auto keyMenu = Commands::Menu::Key;

/// One key alone cannot be reversed or aligned, so it stands for the whole clip.
QList<Id> selectedOrAll(const Clip& clip, const Selection& selection)
{
    return selection.keys.size() > 1 ? selection.keys : idsOf(clip.keys);
}

void removeSelected(Clip& clip, Selection& selection)
{
    const qsizetype first = indexOfId(clip.keys, selection.keys.constFirst());
    removeKeys(clip, selection.keys);
    selection.keys = {clip.keys.value(std::min(first, clip.keys.size() - 1)).id};
}

void duplicateSelected(Clip& clip, Selection& selection)
{
    const qsizetype gap = indexOfId(clip.keys, selection.keys.constLast()) + 1;
    QList<Key> copies;
    for (Id& id : selection.keys) {
        copies.append(*findById(clip.keys, id));
        id = copies.last().id = Id::next();
    }
    insertKeys(clip, copies, gap);
}

void addOrderCommands(const AnimateContext& context)
{
    context.add(keyMenu,
                {"key.duplicate", KeyCommands::tr("&Duplicate Keys"), "plus", {QKeySequence("Ctrl+D")}},
                [context] { context.edit(KeyCommands::tr("Duplicate Keys"), duplicateSelected); });
    context.add(keyMenu, {"key.delete", KeyCommands::tr("De&lete Keys")}, [context] { deleteKeys(context); });
    context.add(keyMenu, {"key.reverse", KeyCommands::tr("&Reverse Keys"), {}, {QKeySequence("Shift+R")}},
                [context] {
                    context.edit(KeyCommands::tr("Reverse Keys"), [](Clip& clip, Selection& selection) {
                        reverseKeys(clip, selectedOrAll(clip, selection));
                    });
                });
    context.add(keyMenu,
                {"key.earlier", KeyCommands::tr("Move Keys &Earlier"), {}, {QKeySequence("Alt+Left")}},
                [context] {
                    context.edit(KeyCommands::tr("Move Keys"), [](Clip& clip, Selection& selection) {
                        moveKeys(clip, selection.keys, indexOfId(clip.keys, selection.keys.constFirst()) - 1);
                    });
                });
    context.add(keyMenu, {"key.later", KeyCommands::tr("Move Keys La&ter"), {}, {QKeySequence("Alt+Right")}},
                [context] {
                    context.edit(KeyCommands::tr("Move Keys"), [](Clip& clip, Selection& selection) {
                        moveKeys(clip, selection.keys, indexOfId(clip.keys, selection.keys.constLast()) + 2);
                    });
                });
    context.add(keyMenu,
                {"key.loopFrom", KeyCommands::tr("L&oop from This Key"), "loop", {QKeySequence("Shift+L")}},
                [context] {
                    context.edit(KeyCommands::tr("Set Loop Start"), [](Clip& clip, Selection& selection) {
                        clip.wrap = Wrap::Loop;
                        clip.loopFrom = static_cast<int>(indexOfId(clip.keys, selection.keys.constFirst()));
                    });
                });
}

/// The key under the playhead holds one end, as in a text.
void extendSelection(const AnimateContext& context, int way)
{
    context.playback.setPlaying(false);
    const QList<Id> keys = idsOf(context.document().clip()->keys);
    const qsizetype held = context.editedKey();
    context.document().select([&](Selection& selection) {
        const qsizetype first = keys.indexOf(selection.keys.constFirst());
        const qsizetype end = std::clamp<qsizetype>(
            (first < held ? first : keys.indexOf(selection.keys.constLast())) + way, 0, keys.size() - 1);
        selection.keys = keys.sliced(std::min(held, end), std::abs(end - held) + 1);
    });
}

void shiftEvents(const AnimateContext& context, int way)
{
    const qsizetype from = context.editedKey();
    context.edit(KeyCommands::tr("Move Events"), [&](Clip& clip, Selection& selection) {
        const QList<Cue> cues = std::exchange(clip.keys[from].events, {});
        Key& to = clip.keys[std::clamp<qsizetype>(from + way, 0, clip.keys.size() - 1)];
        to.events += cues;
        selection.keys = {to.id};
    });
}

void addSidewaysCommands(const AnimateContext& context)
{
    context.add(
        keyMenu,
        {"key.selectEarlier", KeyCommands::tr("Extend Selection Left"), {}, {QKeySequence("Shift+Left")}},
        [context] { extendSelection(context, -1); });
    context.add(
        keyMenu,
        {"key.selectLater", KeyCommands::tr("Extend Selection Right"), {}, {QKeySequence("Shift+Right")}},
        [context] { extendSelection(context, 1); });
    const auto hasEvents = [context] {
        return context.showsKeys() && !context.document().key()->events.isEmpty();
    };
    context.editor.commands.add(
        keyMenu, {"key.eventsEarlier", KeyCommands::tr("Move Events to Previous Key")},
        [context] { shiftEvents(context, -1); }, hasEvents);
    context.editor.commands.add(
        keyMenu, {"key.eventsLater", KeyCommands::tr("Move Events to Next Key")},
        [context] { shiftEvents(context, 1); }, hasEvents);
}

void align(const AnimateContext& context, Alignment alignment)
{
    const qsizetype reference = context.editedKey();
    const int steps = context.document().undoStack().index();
    context.edit(KeyCommands::tr("Align Keys"), [&](Clip& clip, Selection& selection) {
        alignKeys(clip, selectedOrAll(clip, selection), reference, context.document().art(), alignment);
    });
    emit context.editor.told(context.document().undoStack().index() == steps
                                 ? KeyCommands::tr("The keys are aligned already.")
                                 : KeyCommands::tr("Aligned with key %1.").arg(reference));
}

} // namespace

void deleteKeys(const AnimateContext& context)
{
    if (context.showsKeys())
        context.edit(KeyCommands::tr("Delete Keys"), removeSelected);
}

void addKeyCommands(const AnimateContext& context)
{
    addOrderCommands(context);
    addSidewaysCommands(context);
    context.editor.commands.addSeparator(keyMenu);
    context.add(keyMenu, {"key.flip", KeyCommands::tr("&Flip Keys"), "flip", {QKeySequence("H")}}, [context] {
        const bool flip = !context.document().key()->flip;
        context.document().editKeys(KeyCommands::tr("Flip Key"), [flip](Key& key) { key.flip = flip; });
    });
    context.add(
        keyMenu,
        {"key.alignFeet", KeyCommands::tr("&Align Keys by Their Feet"), "align", {QKeySequence("Shift+A")}},
        [context] { align(context, Alignment::Feet); });
    context.add(
        keyMenu,
        {"key.alignCentre", KeyCommands::tr("Align Keys by Their &Centres"), {}, {QKeySequence("Shift+C")}},
        [context] { align(context, Alignment::Centre); });
    context.editor.commands.addSeparator(keyMenu);
}

} // namespace cel::ui
