#include "document/window_clipboard.h"

#include "document/key_clipboard.h"
#include "document/key_for_key.h"
#include "model/window_edits.h"
#include "model/windows.h"

namespace cel {
namespace {

void putWindows(const Clip& copied, const QList<qsizetype>& selected, Clip& clip)
{
    for (const QString& window : copied.windows)
        giveWindowToClip(clip, window);
    const bool isRun = copied.keys.size() > 1;
    for (qsizetype nth = 0; nth < (isRun ? copied.keys.size() : selected.size()); ++nth) {
        for (const QString& window : copied.keys.value(isRun ? nth : 0).windows)
            setWindowOnKey(clip, window, isRun ? selected.first() + nth : selected[nth], true);
    }
}

} // namespace

QByteArray copyWindows(const Project& project, const Selection& selection, const QStringList& names)
{
    const auto chosenOf = [&](QStringList windows) {
        windows.removeIf([&](const QString& window) { return !names.contains(window); });
        return windows;
    };
    const Clip& clip = *findById(project.clips, selection.clip);
    Clip part{.name = "windows", .windows = chosenOf(clip.windows)};
    for (const qsizetype key : selectedKeyNumbers(project, selection)) {
        const QStringList own = chosenOf(clip.keys[key].windows);
        if (!own.isEmpty() || !part.keys.isEmpty())
            part.keys.append({.frame = "none", .windows = own});
    }
    Project parcel;
    parcel.clips = {part};
    return windowsOf(part).isEmpty() ? QByteArray() : packParcel(parcel);
}

bool pasteWindows(Project& project, const Selection& selection, const QByteArray& copied)
{
    const std::optional<Project> parcel = unpackParcel(copied);
    const QList<qsizetype> selected = selectedKeyNumbers(project, selection);
    if (!parcel || selected.isEmpty())
        return false;
    for (const Id id : selection.clips)
        modify(project.clips, id, [&](Clip& clip) { putWindows(parcel->clips.first(), selected, clip); });
    return true;
}

} // namespace cel
