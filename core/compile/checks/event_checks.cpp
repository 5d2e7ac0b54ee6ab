#include "compile/checks/event_checks.h"

#include "base/files.h"
#include "model/places.h"

#include <QFileInfo>
#include <QMap>

namespace cel {
namespace {

constexpr qsizetype mostEventsToSuggestFrom = 500;

QMap<QString, Place> firstUses(const Project& project, const QString& projectPath)
{
    QMap<QString, Place> uses;
    const auto note = [&](const QList<Cue>& cues, Id owner, Id part) {
        for (const Cue& cue : cues) {
            if (!uses.contains(cue.name))
                uses.insert(cue.name, {projectPath, places::event(cue.name), owner, part});
        }
    };
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys)
            note(key.events, clip.id, key.id);
    }
    for (const Machine& machine : project.machines) {
        for (const Rule& rule : machine.rules)
            note(rule.events, machine.id, rule.id);
    }
    return uses;
}

} // namespace

void checkEvents(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    if (project.events.isEmpty())
        return;
    QMap<QString, Place> unlisted = firstUses(project, projectPath);
    QStringList unused;
    for (const Event& event : project.events) {
        const Place place = unlisted.value(event.name, {projectPath, places::event(event.name)});
        if (unlisted.remove(event.name) == 0)
            unused.append(event.name);
        if (event.volume < 0 || event.volume > 1)
            diagnostics.error(place, fill(Tr::tr("volume must be from 0 to 1, not %1"), event.volume));
        if (!event.sound.isEmpty() && !QFileInfo(matchCaseOnDisk(event.sound)).isFile())
            diagnostics.warn(place, fill(Tr::tr("the sound %1 is missing"), displayPath(event.sound)));
    }
    // An event need not be listed, so only one that resembles a listed and unused one is suspect.
    unused = unused.mid(0, mostEventsToSuggestFrom);
    for (auto use = unlisted.cbegin(); use != unlisted.cend(); ++use) {
        if (const QString question = suggestion(use.key(), unused); !question.isEmpty())
            diagnostics.warn(*use, fill(Tr::tr("it is not among the project's events%1"), question));
    }
}

} // namespace cel
