#include "compile/checks/state_facts.h"

#include "compile/compiler.h"
#include "model/machine_edits.h"

#include <limits>
#include <utility>

namespace cel {
namespace {

StateFacts factsOfClips(const QStringList& names, const ClipsByName& clips)
{
    StateFacts facts;
    for (const QString& name : names) {
        const Clip* clip = clips.value(name);
        const bool isKnown = clip != nullptr && !clip->keys.isEmpty();
        const int last = isKnown ? static_cast<int>(clip->keys.size()) - 1 : std::numeric_limits<int>::max();
        facts.atAnyTime.lastKey = std::max(facts.atAnyTime.lastKey, last);
        if (isKnown && clip->wrap == Wrap::Once) {
            const auto others = facts.whenFinished.value_or(ConditionSolver::Situation{last, last});
            facts.whenFinished = {std::min(others.firstKey, last), std::max(others.lastKey, last), true};
        }
    }
    return facts;
}

using KeyRun = ConditionSolver::KeyRun;

KeyRun runOfKey(const Clip& clip, int key, const QStringList& windows)
{
    KeyRun run{key, key, false, QBitArray(windows.size())};
    for (const QString& window : clip.windows + clip.keys[key].windows) {
        if (const qsizetype index = windows.indexOf(window); index >= 0)
            run.open.setBit(index);
    }
    return run;
}

void addRun(QList<KeyRun>& runs, const KeyRun& run)
{
    if (!runs.contains(run))
        runs.append(run);
}

void addRunsOf(const Clip& clip, const QStringList& windows, StateFacts& facts)
{
    const int last = static_cast<int>(clip.keys.size()) - 1;
    KeyRun run = runOfKey(clip, 0, windows);
    addRun(facts.firstKeys, run);
    for (int key = 1; key <= last; ++key) {
        if (const KeyRun next = runOfKey(clip, key, windows); next.open == run.open)
            run.lastKey = key;
        else
            addRun(facts.atAnyTime.runs, std::exchange(run, next));
    }
    addRun(facts.atAnyTime.runs, run);

    KeyRun end = runOfKey(clip, clip.wrap == Wrap::PingPong ? std::min(last, 1) : last, windows);
    end.atEnd = true;
    addRun(facts.atAnyTime.runs, end);
    if (clip.wrap == Wrap::Once)
        addRun(facts.whenFinished->runs, end);
}

void addRuns(const QStringList& names, const ClipsByName& clips, const QStringList& windows,
             StateFacts& facts)
{
    const auto isKnown = [&](const QString& name) {
        return clips.contains(name) && !clips.value(name)->keys.isEmpty();
    };
    if (windows.isEmpty() || !std::ranges::all_of(names, isKnown))
        return;
    for (const QString& name : names)
        addRunsOf(*clips.value(name), windows, facts);
}

} // namespace

ClipsByName clipsByName(const Project& project)
{
    ClipsByName clips;
    for (const Clip& clip : project.clips)
        clips.insert(clip.name, &clip);
    return clips;
}

QList<PlayedClip> clipsPlayedIn(const Machine& machine, const State& state)
{
    QList<PlayedClip> played;
    QSet<QString> listed;
    const auto add = [&](const QString& variant, const QStringList& names) {
        for (const QString& name : names) {
            if (!listed.contains(name))
                played.append({variant, name});
            listed.insert(name);
        }
    };
    add({}, clipsOf(state));
    for (const Variant& variant : machine.variants)
        add(variant.name, variant.clips.value(state.name));
    return played;
}

QList<StateFacts> factsOf(const Machine& machine, const ClipsByName& clips, const QStringList& windows)
{
    QSet<QString> givenPhase;
    for (const Rule& rule : machine.rules) {
        if (rule.keepPhase)
            givenPhase.insert(rule.to);
    }
    QList<StateFacts> all;
    for (const State& state : machine.states) {
        const QStringList names = namesOf(clipsPlayedIn(machine, state));
        StateFacts& facts = all.emplace_back(factsOfClips(names, clips));
        addRuns(names, clips, windows, facts);
        // At speed 0, a clip can be at its end only if a keepPhase rule puts it there.
        if (state.speed == 0 && !givenPhase.contains(state.name)) {
            facts.atAnyTime.atEnd = false;
            if (facts.whenFinished)
                facts.whenFinished = facts.atAnyTime;
        }
    }
    return all;
}

} // namespace cel
