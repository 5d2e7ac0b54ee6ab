#include "compile/checks/variant_checks.h"

#include "base/folder_above.h"
#include "model/clip_words.h"
#include "model/machine_edits.h"
#include "model/mark_edits.h"
#include "model/places.h"

#include <celwright/hits.hpp>

#include <QSet>

namespace cel {
namespace {

/// Whose clip it is: its folder, and the words that come before its move.
QStringList creatureOf(const QString& clip)
{
    const QStringList words = wordsInName(clip);
    const qsizetype inFolder = wordsInName(folderAbove(clip)).size();
    const qsizetype move = indexOfMove(words);
    return words.first(move >= 0 ? move : inFolder);
}

/// What one variant plays in one state.
struct Portrayal {
    const Variant* variant = nullptr; ///< Null for the machine's own clips.
    const Clip* clip = nullptr;
    bool hits = false;
    QSet<QString> events{};

    [[nodiscard]] bool playsOnce() const { return clip->wrap == Wrap::Once; }
};

class VariantChecker {
public:
    VariantChecker(const Machine& machine, const QHash<QString, const Clip*>& clips,
                   const QString& projectPath, Diagnostics& diagnostics)
        : m_machine(machine), m_clips(clips), m_place{projectPath, places::machine(machine.name), machine.id},
          m_diagnostics(diagnostics)
    {
    }

    void check()
    {
        for (const Variant& variant : m_machine.variants)
            checkStaysItself(variant);
        for (const State& state : m_machine.states) {
            const QList<Portrayal> all = portrayalsOf(state);
            checkWraps(state, all);
            checkBlows(state, all);
        }
    }

private:
    static QString ownClipOf(const State& state) { return clipsOf(Machine{.states = {state}}).constFirst(); }

    /// One that changes a few moves of the same creature leaves the rest on purpose, as does any that plays
    /// a shared effect.
    void checkStaysItself(const Variant& variant)
    {
        const State* initial = findNamed(m_machine.states, initialStateOf(m_machine));
        if (initial == nullptr)
            return;
        const QStringList machines = creatureOf(ownClipOf(*initial));
        const QString first = variant.clips.value(initial->name).value(0);
        if (variant.folder.isEmpty() && (first.isEmpty() || creatureOf(first) == machines))
            return;
        for (const State& state : m_machine.states) {
            const QString clip = ownClipOf(state);
            if (!variant.clips.contains(state.name) && (creatureOf(clip) == machines || isOfCast(clip)))
                m_diagnostics.warn(
                    m_place.inside(places::variant(variant.name), state.id),
                    fill(Tr::tr("it has no clip for the state \"%1\", so it turns into another "
                                "creature there, playing \"%2\""),
                         state.name, clip));
        }
    }

    [[nodiscard]] bool isOfCast(const QString& clip) const
    {
        return std::ranges::any_of(m_machine.variants, [&](const Variant& variant) {
            return !variant.folder.isEmpty() && clip.startsWith(variant.folder + u'/');
        });
    }

    /// One for each clip, however many variants or directions play it.
    [[nodiscard]] QList<Portrayal> portrayalsOf(const State& state) const
    {
        QList<Portrayal> all;
        QSet<const Clip*> seen;
        const auto add = [&](const Variant* variant, const QString& name) {
            const Clip* clip = m_clips.value(name);
            if (clip == nullptr || seen.contains(clip))
                return;
            seen.insert(clip);
            Portrayal& portrayal = all.emplace_back(Portrayal{variant, clip});
            portrayal.hits = marksOf(*clip).contains({Mark::Kind::Box, toQString(rt::hitBoxName)});
            for (const Key& key : clip->keys) {
                for (const Cue& cue : key.events)
                    portrayal.events.insert(cue.name);
            }
        };
        for (const Variant& variant : m_machine.variants) {
            for (const QString& name : variant.clips.value(state.name))
                add(&variant, name);
        }
        if (!all.isEmpty()) {
            for (const QString& name : clipsOf(Machine{.states = {state}}))
                add(nullptr, name);
        }
        return all;
    }

    void checkWraps(const State& state, const QList<Portrayal>& all)
    {
        const qsizetype once = std::ranges::count_if(all, &Portrayal::playsOnce);
        const qsizetype others = all.size() - 1;
        const bool shouldEnd = wrapByName(state.name) == Wrap::Once;
        for (const Portrayal& it : all) {
            if (it.clip->keys.size() < 2)
                continue;
            if (!it.playsOnce() && state.isFinal && (shouldEnd || 2 * once > others))
                warn(state, it, Tr::tr("\"%1\" loops, so it would die over and over; make it play once"));
            else if (!it.playsOnce() && 2 * once > others && (others > 1 || shouldEnd))
                warn(state, it, Tr::tr("\"%1\" loops, where the other variants' clips play once"));
            else if (it.playsOnce() && !shouldEnd && others > 1 && 2 * (once - 1) < others)
                warn(state, it, Tr::tr("\"%1\" plays once and stops, where the other variants' clips loop"));
        }
    }

    /// A clip with an event that is its own, such as a shot, has another way to do its job.
    void checkBlows(const State& state, const QList<Portrayal>& all)
    {
        if (state.isFinal || 2 * std::ranges::count_if(all, &Portrayal::playsOnce) < all.size())
            return;
        const auto isUsual = [&](qsizetype count) { return count > 0 && 2 * count >= all.size() - 1; };
        QMap<QString, qsizetype> events;
        for (const Portrayal& it : all) {
            for (const QString& event : it.events)
                ++events[event];
        }
        const bool mostHit = isUsual(std::ranges::count_if(all, &Portrayal::hits));
        for (const Portrayal& it : all) {
            if (std::ranges::any_of(it.events,
                                    [&](const QString& name) { return !isUsual(events[name] - 1); }))
                continue;
            if (mostHit && !it.hits)
                warn(state, it, Tr::tr("\"%1\" has no hit box, where the other variants' clips have one"));
            for (auto event = events.cbegin(); event != events.cend(); ++event) {
                if (isUsual(*event) && !it.events.contains(event.key()))
                    warn(state, it,
                         Tr::tr("\"%1\" lacks the event \"%2\", which the other variants' clips have"),
                         event.key());
            }
        }
    }

    template <class... More>
    void warn(const State& state, const Portrayal& portrayal, const QString& pattern, const More&... more)
    {
        Place place =
            portrayal.variant != nullptr ? m_place.inside(places::variant(portrayal.variant->name)) : m_place;
        place = place.inside(places::state(state.name));
        place.owner = portrayal.clip->id;
        m_diagnostics.warn(place, fill(pattern, portrayal.clip->name, more...));
    }

    const Machine& m_machine;
    const QHash<QString, const Clip*>& m_clips;
    Place m_place;
    Diagnostics& m_diagnostics;
};

} // namespace

void checkVariants(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    QHash<QString, const Clip*> clips;
    for (const Clip& clip : project.clips)
        clips.insert(clip.name, &clip);
    for (const Machine& machine : project.machines) {
        if (!machine.variants.isEmpty())
            VariantChecker(machine, clips, projectPath, diagnostics).check();
    }
}

} // namespace cel
