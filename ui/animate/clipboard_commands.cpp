#include "animate/animate_commands.h"
#include "document/key_clipboard.h"
#include "document/key_for_key.h"
#include "document/mark_clipboard.h"
#include "document/window_clipboard.h"
#include "model/behind_edits.h"
#include "model/window_edits.h"
#include "model/windows.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace cel::ui {
namespace {

struct ClipboardCommands {
    Q_DECLARE_TR_FUNCTIONS(ClipboardCommands)
};

const QString keysMimeType = QStringLiteral("application/x-celwright-keys");
const QString markMimeType = QStringLiteral("application/x-celwright-mark");
const QString cuesMimeType = QStringLiteral("application/x-celwright-events");
const QString windowsMimeType = QStringLiteral("application/x-celwright-windows");

void putOnClipboard(const QString& mimeType, const QByteArray& bytes)
{
    auto* data = new QMimeData;
    data->setData(mimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
}

void copyTarget(const Document& document, const EditTarget& target)
{
    const Project& project = document.project();
    switch (target.kind) {
    case EditTarget::Kind::Keys:
    case EditTarget::Kind::Behind:
        putOnClipboard(keysMimeType,
                       copyKeys(project, document.art(), *document.clip(), document.selection().keys));
        break;
    case EditTarget::Kind::Mark:
        putOnClipboard(markMimeType, copySelectedMark(project, document.art(), document.selection()));
        break;
    case EditTarget::Kind::Cue:
        putOnClipboard(cuesMimeType, copyCues(project, document.key()->events.mid(target.cue, 1)));
        break;
    case EditTarget::Kind::Window:
        putOnClipboard(windowsMimeType, copyWindows(project, document.selection(), {target.window}));
        break;
    }
}

bool pasteAfterSelection(Project& project, const Art& art, Selection& selection, const QByteArray& copied)
{
    const QList<Key> keys = findById(project.clips, selection.clip)->keys;
    const qsizetype gap = selection.keys.isEmpty() ? 0 : indexOfId(keys, selection.keys.constLast()) + 1;
    const QList<Id> pasted = pasteKeys(project, art, selection.clip, gap, copied);
    if (!pasted.isEmpty())
        selection.keys = pasted;
    return !pasted.isEmpty();
}

void pasteCopied(const AnimateContext& context)
{
    const auto copiedAs = [](const QString& mimeType) {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        return data != nullptr ? data->data(mimeType) : QByteArray();
    };
    Document& document = context.document();
    bool isPasted = false;
    if (const QByteArray mark = copiedAs(markMimeType); !mark.isEmpty()) {
        context.playback.setPlaying(false);
        document.edit(ClipboardCommands::tr("Paste Point or Box"),
                      [&](Project& project, Selection& selection) {
                          isPasted = pasteMark(project, document.art(), selection, mark);
                      });
        context.options.setHidden(document.selection().mark, false);
    } else if (const QByteArray cues = copiedAs(cuesMimeType); !cues.isEmpty()) {
        context.playback.setPlaying(false);
        document.edit(ClipboardCommands::tr("Paste Events"), [&](Project& project, Selection& selection) {
            isPasted = pasteCues(project, selection, cues);
        });
    } else if (const QByteArray windows = copiedAs(windowsMimeType); !windows.isEmpty()) {
        context.playback.setPlaying(false);
        document.edit(ClipboardCommands::tr("Paste Windows"), [&](Project& project, Selection& selection) {
            isPasted = pasteWindows(project, selection, windows);
        });
    } else {
        const QByteArray keys = copiedAs(keysMimeType);
        document.edit(ClipboardCommands::tr("Paste Keys"), [&](Project& project, Selection& selection) {
            isPasted = pasteAfterSelection(project, document.art(), selection, keys);
        });
    }
    if (!isPasted)
        emit context.editor.told(
            document.key() != nullptr
                ? ClipboardCommands::tr(
                      "There is nothing to paste. Copy keys, a point, a box, a window or an event first.")
                : ClipboardCommands::tr("Only keys can be pasted in a clip that has none. Copy some first."));
}

// A whole clip's window goes from the whole clip, as a box does.
void deleteWindow(Document& document, const QString& window)
{
    document.edit(ClipboardCommands::tr("Delete Window"), [&](Project& project, Selection& selection) {
        editSameKeys(project, selection, [&](Clip& clip, qsizetype key) {
            clip.windows.removeAll(window);
            setWindowOnKey(clip, window, key, false);
        });
    });
}

} // namespace

void deleteTarget(const AnimateContext& context, const EditTarget& target)
{
    switch (target.kind) {
    case EditTarget::Kind::Keys:
        deleteKeys(context);
        break;
    case EditTarget::Kind::Mark:
        context.editor.commands.action("mark.delete")->trigger();
        break;
    case EditTarget::Kind::Cue:
        context.edit(ClipboardCommands::tr("Remove Event"), [&](Clip& clip, Selection& selection) {
            modify(clip.keys, selection.keys.constFirst(), [&](Key& key) {
                if (target.cue < key.events.size())
                    key.events.removeAt(target.cue);
            });
        });
        break;
    case EditTarget::Kind::Window:
        deleteWindow(context.document(), target.window);
        break;
    case EditTarget::Kind::Behind:
        context.document().edit(ClipboardCommands::tr("Put in Front"),
                                [&](Project& project, Selection& selection) {
                                    editSameKeys(project, selection, [&](Clip& clip, qsizetype key) {
                                        setBehindOnKey(clip, target.behind, key, false);
                                    });
                                });
        break;
    }
}

void addClipboardCommands(const AnimateContext& context, const std::function<EditTarget()>& target)
{
    constexpr auto edit = Commands::Menu::Edit;
    Commands& commands = context.editor.commands;
    commands.addSeparator(edit);
    context.add(edit, {"edit.cut", ClipboardCommands::tr("Cu&t"), {}, {QKeySequence::Cut}},
                [context, target] {
                    copyTarget(context.document(), target());
                    deleteTarget(context, target());
                });
    context.add(edit, {"edit.copy", ClipboardCommands::tr("&Copy"), {}, {QKeySequence::Copy}},
                [context, target] { copyTarget(context.document(), target()); });
    commands.add(
        edit, {"edit.copyEvents", ClipboardCommands::tr("Copy the Key’s Events")},
        [&document = context.document()] {
            putOnClipboard(cuesMimeType, copyCues(document.project(), document.key()->events));
        },
        [context] { return context.showsKeys() && !context.document().key()->events.isEmpty(); });
    commands.add(
        edit, {"edit.copyWindows", ClipboardCommands::tr("Copy the Selected Keys’ Windows")},
        [&document = context.document()] {
            putOnClipboard(windowsMimeType, copyWindows(document.project(), document.selection(),
                                                        windowsOf(*document.clip())));
        },
        [context] { return context.showsKeys() && !windowsOf(*context.document().clip()).isEmpty(); });
    commands.add(
        edit, {"edit.paste", ClipboardCommands::tr("&Paste"), {}, {QKeySequence::Paste}},
        [context] { pasteCopied(context); }, [context] { return context.showsClip(); });
}

} // namespace cel::ui
