#include "export/variant_choice.h"

#include "model/machine_edits.h"
#include "model/places.h"

namespace cel {
namespace {

/// Tells whether a variant, or the machine as it stands, is one of the characters that were chosen.
class CastJudge {
public:
    CastJudge(const Machine& machine, const QSet<QString>& chosen) : m_chosen(chosen)
    {
        const auto count = [this](QStringList clips) {
            clips.removeDuplicates();
            for (const QString& clip : std::as_const(clips))
                ++m_players[clip];
        };
        for (const Variant& variant : machine.variants)
            count(clipsOf(variant));
    }

    [[nodiscard]] bool touches(const QStringList& clips) const
    {
        return std::ranges::any_of(clips, [this](const QString& clip) { return m_chosen.contains(clip); });
    }

    /// By most of its clips. One that several variants play, such as a puff of smoke, counts against none.
    [[nodiscard]] bool isChosen(QStringList clips) const
    {
        clips.removeDuplicates();
        qsizetype balance = 0;
        bool hasItsOwn = false;
        for (const QString& clip : std::as_const(clips)) {
            if (m_players.value(clip) > 1)
                continue;
            hasItsOwn = true;
            balance += m_chosen.contains(clip) ? 1 : -1;
        }
        const auto isAmongChosen = [this](const QString& clip) { return m_chosen.contains(clip); };
        return hasItsOwn ? balance > 0 : !clips.isEmpty() && std::ranges::all_of(clips, isAmongChosen);
    }

private:
    const QSet<QString>& m_chosen;
    QHash<QString, int> m_players;
};

bool isWanted(const Variant& variant, const ItemChoice& choice, const CastJudge& judge, bool keepsOwn)
{
    if (!variant.folder.isEmpty() && choice.covers(variant.folder))
        return true;
    const QStringList bound = clipsOf(variant);
    return bound.isEmpty() ? keepsOwn : judge.isChosen(bound);
}

/// Where others have a clip of their own, a variant that has none brings another character's along.
void warnOfBorrowing(const Variant& variant, const Machine& machine, const QSet<QString>& chosen,
                     const Place& place, Diagnostics& diagnostics)
{
    for (const State& state : machine.states) {
        const QStringList own = clipsOf(state);
        const auto replacesIt = [&](const Variant& other) {
            return other.clips.value(state.name, own) != own;
        };
        if (!variant.clips.contains(state.name) && !chosen.contains(own.first()) &&
            std::ranges::any_of(machine.variants, replacesIt)) {
            diagnostics.warn(
                place.inside(places::variant(variant.name), variant.id),
                fill(Tr::tr("it has no clip for the state \"%1\", so \"%2\" is exported for that"),
                     state.name, own.first()));
        }
    }
}

/// Every variant plays what it did.
void takeClipsOfFirstVariant(Machine& machine)
{
    const Variant first = machine.variants.constFirst();
    for (State& state : machine.states) {
        const QStringList bound = first.clips.value(state.name);
        if (bound.isEmpty())
            continue;
        for (Variant& variant : machine.variants)
            variant.clips.insert(state.name, variant.clips.value(state.name, clipsOf(state)));
        if (state.directions.clips.isEmpty())
            state.clip = bound.first();
        for (qsizetype index = 0; index < state.directions.clips.size(); ++index)
            state.directions.clips[index].clip = bound[index % bound.size()];
    }
}

} // namespace

QSet<Id> chooseVariants(Project& project, QSet<QString>& clips, const ItemChoice& choice,
                        const QString& projectPath, Diagnostics& diagnostics)
{
    const QSet<QString> chosen = clips;
    QSet<Id> recast;
    for (Machine& machine : project.machines) {
        if (machine.variants.isEmpty() || choice.has(machine))
            continue;
        const CastJudge judge(machine, chosen);
        const bool keepsOwn = judge.isChosen(clipsOf(Machine{.states = machine.states}));
        Machine narrow = machine;
        narrow.variants.clear();
        QList<Variant> partlyChosen;
        for (const Variant& variant : std::as_const(machine.variants)) {
            if (isWanted(variant, choice, judge, keepsOwn))
                narrow.variants.append(variant);
            else if (judge.touches(clipsOf(variant)))
                partlyChosen.append(variant);
        }
        if (!keepsOwn && !narrow.variants.isEmpty()) {
            for (const Variant& variant : std::as_const(narrow.variants))
                warnOfBorrowing(variant, machine, chosen,
                                {projectPath, places::machine(machine.name), machine.id}, diagnostics);
            takeClipsOfFirstVariant(narrow);
            recast.insert(machine.id);
        }
        if (keepsOwn || !narrow.variants.isEmpty()) {
            const QStringList played = clipsOf(narrow);
            clips.unite({played.begin(), played.end()});
        }
        // These are left out later, with a warning. Where the choice is of some variants, the rest need none.
        if (keepsOwn && narrow.variants.isEmpty() && machine.cast.pattern.isEmpty())
            narrow.variants = machine.variants;
        else if (!recast.contains(machine.id))
            narrow.variants += partlyChosen;
        machine = narrow;
    }
    return recast;
}

QStringList partsOfVariant(const Project& project, const QString& name)
{
    QStringList parts;
    for (const Machine& machine : project.machines) {
        const Variant* variant = findNamed(machine.variants, name);
        if (variant == nullptr)
            continue;
        if (!variant->folder.isEmpty())
            parts.append(variant->folder);
        else
            parts +=
                variant->clips.isEmpty() ? clipsOf(Machine{.states = machine.states}) : clipsOf(*variant);
    }
    parts.removeDuplicates();
    return parts;
}

} // namespace cel
