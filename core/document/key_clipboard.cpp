#include "document/key_clipboard.h"

#include "celw/project_file.h"
#include "document/parcel_sources.h"
#include "model/edits.h"

#include <QDir>

namespace cel {
namespace {

/// Paths are stored relative to a project file, so both ends pretend to the same one.
QString clipboardPath()
{
    return QDir::root().filePath("clipboard.celw");
}

/// Gives the key what it had from its old clip and would not get from its new one.
template <class Shape>
void keepShared(QList<Shape>& own, const QList<Shape>& ofOldClip, const QList<Shape>& ofNewClip)
{
    const QList<Shape> before = own;
    for (const Shape& shape : ofOldClip) {
        if (findNamed(before, shape.name) == nullptr && !ofNewClip.contains(shape))
            own.append(shape);
    }
}

void keepWindows(QStringList& own, const QStringList& ofOldClip, const QStringList& ofNewClip)
{
    for (const QString& window : ofOldClip) {
        if (!own.contains(window) && !ofNewClip.contains(window))
            own.append(window);
    }
}

} // namespace

QByteArray packParcel(const Project& parcel)
{
    return serializeProject(parcel, clipboardPath());
}

std::optional<Project> unpackParcel(const QByteArray& copied)
{
    Diagnostics ignored;
    const std::optional<Project> parcel = parseProject(copied, clipboardPath(), ignored);
    return parcel && parcel->clips.size() == 1 ? parcel : std::nullopt;
}

void adoptSounds(Project& project, const Project& parcel)
{
    for (Event event : parcel.events) {
        // An effect is a clip, which does not come along.
        if (findNamed(project.clips, event.effect) == nullptr) {
            event.effect.clear();
            event.at.clear();
        }
        if (findNamed(project.events, event.name) == nullptr && event != Event{event.name})
            project.events.append(event);
    }
}

QByteArray copyKeys(const Project& project, const Art& art, const Clip& clip, const QList<Id>& keys)
{
    const QSet<Id> chosen(keys.begin(), keys.end());
    Clip part = clip;
    part.keys.removeIf([&](const Key& key) { return !chosen.contains(key.id); });
    QSet<QString> events;
    for (const Key& key : std::as_const(part.keys)) {
        for (const Cue& cue : key.events)
            events.insert(cue.name);
    }
    Project parcel;
    parcel.clips = {part};
    parcel.events = project.events;
    parcel.events.removeIf([&](const Event& event) { return !events.contains(event.name); });
    parcel.sources = sourcesForKeys(part.keys, project, art);
    return packParcel(parcel);
}

QList<Id> pasteKeys(Project& project, const Art& art, Id clip, qsizetype gap, const QByteArray& copied)
{
    const std::optional<Project> parcel = unpackParcel(copied);
    if (!parcel || indexOfId(project.clips, clip) < 0)
        return {};
    const Clip& from = parcel->clips.first();
    const QHash<QString, QString> frames = adoptSources(project, art, parcel->sources, from.keys);
    adoptSounds(project, *parcel);
    QList<Id> ids;
    modify(project.clips, clip, [&](Clip& to) {
        QList<Key> keys = from.keys;
        for (Key& key : keys) {
            ids.append(key.id);
            key.frame = frames.value(key.frame, key.frame);
            if (!key.anchor && from.anchor != to.anchor)
                key.anchor = from.anchor;
            keepShared(key.points, from.points, to.points);
            keepShared(key.boxes, from.boxes, to.boxes);
            keepWindows(key.windows, from.windows, to.windows);
            if (!key.behind && from.behind != to.behind)
                key.behind = from.behind;
        }
        insertKeys(to, keys, gap);
    });
    return ids;
}

} // namespace cel
