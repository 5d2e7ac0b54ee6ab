#include "formats/sound_copies.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/engines/name_spelling.h"
#include "model/places.h"

#include <QFileInfo>
#include <QMap>

namespace cel {
namespace {

/// A project from someone else could name any file as a sound, and so have it shipped.
bool isSoundSuffix(const QString& suffix)
{
    static const QStringList suffixes{"wav", "wave", "ogg", "oga", "opus", "mp3", "flac",
                                      "aif", "aiff", "aac", "m4a", "caf",  "webm"};
    return suffixes.contains(suffix);
}

} // namespace

SoundCopies copySounds(const QList<Event>& events, const ExportJob& job)
{
    QMap<QString, QString> paths; // By event, in an order that the project's own does not change.
    for (const Event& event : events) {
        if (!event.sound.isEmpty())
            paths.insert(event.name, matchCaseOnDisk(event.sound));
    }
    const QHash<QString, QString> stems = respell(paths.keys(), fileNameRules);
    SoundCopies copies;
    QHash<QString, QString> byPath;
    for (const auto& [event, path] : std::as_const(paths).asKeyValueRange()) {
        const QFileInfo file(path);
        if (!file.isFile())
            continue;
        const QString suffix = file.suffix().toLower();
        if (!isSoundSuffix(suffix)) {
            job.diagnostics.warn(
                {job.projectPath, places::event(event)},
                fill(Tr::tr("%1 is not named as a sound is, so it is left out of the export"),
                     displayPath(path)));
            continue;
        }
        QString& name = byPath[path];
        if (name.isEmpty()) {
            name = fill("%1-sounds/%2.%3", job.baseName(), stems.value(event), suffix);
            copies.files.append({name, readFile(path, job.diagnostics).value_or(QByteArray())});
        }
        copies.byEvent.insert(event, name);
    }
    return copies;
}

} // namespace cel
