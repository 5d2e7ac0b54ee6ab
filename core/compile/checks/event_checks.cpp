#include "compile/checks/event_checks.h"

#include "base/files.h"
#include "compile/checks/state_facts.h"
#include "model/machine_edits.h"
#include "model/mark_edits.h"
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

/// Warns where an event is fired without the point that it is `at`.
class EventPointChecker {
public:
    EventPointChecker(const Project& project, QString projectPath, Diagnostics& diagnostics)
        : m_project(project), m_path(std::move(projectPath)), m_diagnostics(diagnostics)
    {
        for (const Event& event : project.events) {
            if (!event.at.isEmpty())
                m_points.insert(event.name, event.at);
        }
    }

    void run()
    {
        if (m_points.isEmpty())
            return;
        m_clips = clipsByName(m_project);
        for (const Clip& clip : m_project.clips) {
            for (qsizetype key = 0; key < clip.keys.size(); ++key)
                checkKey(clip, key);
        }
        for (const Machine& machine : m_project.machines) {
            for (qsizetype rule = 0; rule < machine.rules.size(); ++rule)
                checkRule(machine, rule);
        }
    }

private:
    void checkKey(const Clip& clip, qsizetype index)
    {
        const Key& key = clip.keys[index];
        for (const Cue& cue : key.events) {
            const QString point = m_points.value(cue.name);
            if (point.isEmpty() || shows(clip, key, {Mark::Kind::Point, point}))
                continue;
            const Place place =
                Place{m_path, places::clip(clip.name), clip.id}.inside(places::key(index), key.id);
            m_diagnostics.warn(
                place.inside(places::event(cue.name)),
                fill(Tr::tr("the key has no point \"%1\", so the effect appears at the anchor"), point));
        }
    }

    // Which key shows when a rule is taken is not known, so only a clip that never has the point is suspect.
    void checkRule(const Machine& machine, qsizetype index)
    {
        const Rule& rule = machine.rules[index];
        for (const Cue& cue : rule.events) {
            const QString point = m_points.value(cue.name);
            const QStringList clips = point.isEmpty() ? QStringList() : clipsWithout(point, machine, rule);
            if (clips.isEmpty())
                continue;
            const Place place =
                Place{m_path, places::machine(machine.name), machine.id}.inside(places::rule(index), rule.id);
            m_diagnostics.warn(
                place.inside(places::event(cue.name)),
                fill(Tr::tr("there is no point \"%1\" in %2, so the effect appears at the anchor"), point,
                     firstFew(clips)));
        }
    }

    [[nodiscard]] QStringList clipsWithout(const QString& point, const Machine& machine,
                                           const Rule& rule) const
    {
        QStringList clips;
        for (const State& state : machine.states) {
            const bool isLeft = covers(rule, state) && (rule.restart || rule.to != state.name);
            for (const PlayedClip& played : isLeft ? clipsPlayedIn(machine, state) : QList<PlayedClip>()) {
                const Clip* clip = m_clips.value(played.name);
                const auto hasIt = [&](const Key& key) {
                    return shows(*clip, key, {Mark::Kind::Point, point});
                };
                if (clip != nullptr && std::ranges::none_of(clip->keys, hasIt))
                    clips.append(places::clip(clip->name));
            }
        }
        clips.removeDuplicates();
        return clips;
    }

    const Project& m_project;
    QString m_path;
    Diagnostics& m_diagnostics;
    QHash<QString, QString> m_points; ///< By event.
    ClipsByName m_clips;
};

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
    EventPointChecker(project, projectPath, diagnostics).run();
    // An event need not be listed, so only one that resembles a listed and unused one is suspect.
    unused = unused.mid(0, mostEventsToSuggestFrom);
    for (auto use = unlisted.cbegin(); use != unlisted.cend(); ++use) {
        if (const QString question = suggestion(use.key(), unused); !question.isEmpty())
            diagnostics.warn(*use, fill(Tr::tr("it is not among the project's events%1"), question));
    }
}

} // namespace cel
