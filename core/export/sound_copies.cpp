#include "export/sound_copies.h"

#include "base/files.h"
#include "base/text.h"
#include "export/writers/name_spelling.h"
#include "model/places.h"

#include <QDir>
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
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (!isSoundSuffix(suffix)) {
            job.diagnostics.warn(
                {job.projectPath, places::event(event)},
                fill(Tr::tr("%1 is not named as a sound is, so it is left out of the export"),
                     displayPath(path)));
            continue;
        }
        if (!byPath.contains(path)) {
            const QString name = fill("%1-sounds/%2.%3", job.baseName(), stems.value(event), suffix);
            // Where the sound is missing, the last export's copy may be the only one left.
            const QString source = QFileInfo(path).isFile() ? path : QDir(job.folder).filePath(name);
            if (!QFileInfo(source).isFile())
                continue;
            copies.files.append({name, readFile(source, job.diagnostics).value_or(QByteArray())});
            byPath.insert(path, name);
        }
        copies.byEvent.insert(event, byPath.value(path));
    }
    return copies;
}

} // namespace cel
