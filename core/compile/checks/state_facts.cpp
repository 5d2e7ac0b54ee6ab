#include "compile/checks/state_facts.h"

#include "compile/compiler.h"

#include <limits>

namespace cel {
namespace {

StateFacts factsOfClips(const QStringList& names, const QHash<QString, const Clip*>& clips)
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

} // namespace

QList<StateFacts> factsOf(const Machine& machine, const QHash<QString, const Clip*>& clips)
{
    QSet<QString> givenPhase;
    for (const Rule& rule : machine.rules) {
        if (rule.keepPhase)
            givenPhase.insert(rule.to);
    }
    QList<StateFacts> all;
    for (const State& state : machine.states) {
        QStringList names = clipsOf(state);
        for (const Variant& variant : machine.variants)
            names += variant.clips.value(state.name);
        StateFacts& facts = all.emplace_back(factsOfClips(names, clips));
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
