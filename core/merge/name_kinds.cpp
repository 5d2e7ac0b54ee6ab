#include "merge/name_kinds.h"

#include "art/recolor_edits.h"
#include "import/sheet_clips.h"
#include "model/character_edits.h"
#include "model/condition_tokens.h"
#include "model/edits.h"
#include "model/mark_edits.h"
#include "model/opponents.h"
#include "model/places.h"
#include "model/window_edits.h"

namespace cel {
namespace {

using RenameOne = std::function<void(Project&, const QString& before, const QString& after)>;

auto oneByOne(const RenameOne& rename)
{
    return [rename](Project& project, const NewNames& names) {
        for (auto name = names.begin(); name != names.end(); ++name)
            rename(project, name.key(), *name);
    };
}

template <class Item, class TraitsOf>
QList<NameTraits> traitsOfEach(const QList<Item>& items, const TraitsOf& traitsOf)
{
    QList<NameTraits> all;
    for (const Item& item : items) {
        const QStringList traits = traitsOf(item);
        all.append({item.name, {traits.begin(), traits.end()}});
    }
    return all;
}

/// For names that are no items, and are known by where they are used.
class UsedNames {
public:
    void add(const QString& name, const QString& use) { m_uses[name].insert(use); }

    [[nodiscard]] QList<NameTraits> list() const
    {
        QList<NameTraits> all;
        for (auto uses = m_uses.begin(); uses != m_uses.end(); ++uses)
            all.append({uses.key(), *uses});
        return all;
    }

private:
    QMap<QString, QSet<QString>> m_uses;
};

QStringList pairsOf(const QMap<QString, QString>& map)
{
    QStringList pairs;
    for (auto pair = map.begin(); pair != map.end(); ++pair)
        pairs.append(pair.key() + u'\n' + *pair);
    return pairs;
}

template <class Item, class TraitsOf>
RenamableKind kindOfItems(QString (*describe)(const QString&), QList<Item> Project::*items, TraitsOf traitsOf,
                          void (*rename)(Project&, Id, const QString&))
{
    return {describe, [=](const Project& project) { return traitsOfEach(project.*items, traitsOf); },
            oneByOne([=](Project& project, const QString& before, const QString& after) {
                rename(project, idOfNamed(project.*items, before), after);
            })};
}

QStringList traitsOfSource(const Source& source)
{
    QStringList parts = QStringList{source.path, source.layer, source.recolors} + source.only;
    for (const QRgb color : source.colors)
        parts.append(QString::number(color));
    return {parts.join(u'\n')};
}

QList<NameTraits> framesByOrigin(const Project& project)
{
    QList<NameTraits> frames;
    for (const Source& source : project.sources) {
        frames += traitsOfEach(source.frames, [&](const FrameRecord& record) {
            const Origin& origin = record.origin;
            return QStringList{fill("%1\n%2\n%3 %4 %5", source.name, origin.entry, origin.rect.x(),
                                    origin.rect.y(), QString::number(record.hash))};
        });
    }
    return frames;
}

QList<NameTraits> framesByUse(const Project& project)
{
    UsedNames frames;
    for (const Clip& clip : project.clips) {
        for (qsizetype index = 0; index < clip.keys.size(); ++index)
            frames.add(clip.keys[index].frame, clip.name + u'\n' + QString::number(index));
    }
    for (const Source& source : project.sources) {
        for (const FrameRecord& record : source.frames)
            frames.add(record.name, {});
    }
    return frames.list();
}

bool recordsAllFrames(const Project* project)
{
    return std::ranges::none_of(
        project->sources, [](const Source& it) { return it.recolors.isEmpty() && it.frames.isEmpty(); });
}

/// A project that was written by hand has no records until it is first saved.
RenamableKind frameKind(const Project& base, const QList<const Project*>& later)
{
    if (recordsAllFrames(&base) || std::ranges::none_of(later, recordsAllFrames))
        return {places::frame, framesByOrigin, renameFrames};
    const auto namesIn = [&base](const Project& project) {
        // Without records, a key that shows another frame cannot be told from a rename.
        return framesByUse(recordsAllFrames(&project) ? project : base);
    };
    return {places::frame, namesIn, renameFrames};
}

QString useIn(const Rule& rule)
{
    return rule.from.join(u'\n') + "\n\n" + rule.to;
}

QList<NameTraits> eventsByUse(const Project& project)
{
    UsedNames events;
    for (const Event& event : project.events)
        events.add(event.name, event.sound + u'\n' + event.effect);
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys) {
            for (const Cue& cue : key.events)
                events.add(cue.name, clip.name + u'\n' + key.frame);
        }
    }
    for (const Machine& machine : project.machines) {
        for (const Rule& rule : machine.rules) {
            for (const Cue& cue : rule.events)
                events.add(cue.name, useIn(rule));
        }
    }
    return events.list();
}

/// `namesOn` takes a clip or a key.
template <class NamesOn>
auto usesInClips(NamesOn namesOn)
{
    return [namesOn](const Project& project) {
        UsedNames used;
        for (const Clip& clip : project.clips) {
            for (const QString& name : namesOn(clip))
                used.add(name, clip.name);
            for (const Key& key : clip.keys) {
                for (const QString& name : namesOn(key))
                    used.add(name, clip.name + u'\n' + key.frame);
            }
        }
        return used.list();
    };
}

auto renamesMarks(Mark::Kind kind)
{
    return oneByOne([kind](Project& project, const QString& before, const QString& after) {
        for (Clip& clip : project.clips)
            renameMark(clip, idsOf(clip.keys), {kind, before}, after);
        if (kind == Mark::Kind::Point)
            followCarryingPoint(project, before, after);
    });
}

void renameWindowEverywhere(Project& project, const QString& before, const QString& after)
{
    QList<Id> clips;
    for (const Clip& clip : std::as_const(project.clips))
        clips.append(clip.id);
    renameWindow(project, clips, before, after);
}

QList<NameTraits> statesByClip(const Machine& machine)
{
    return traitsOfEach(machine.states, [](const State& state) { return clipsOf(state); });
}

QList<NameTraits> groupsByState(const Machine& machine)
{
    UsedNames groups;
    for (const State& state : machine.states) {
        if (!state.group.isEmpty())
            groups.add(state.group, state.name);
    }
    return groups.list();
}

QList<NameTraits> parametersByUse(const Machine& machine)
{
    return traitsOfEach(machine.parameters, [&](const Parameter& parameter) {
        QStringList traits{QString::number(static_cast<int>(parameter.type))};
        for (const Rule& rule : machine.rules) {
            if (std::ranges::count(tokenize(rule.when), QStringView(parameter.name), &Token::text) > 0)
                traits.append(useIn(rule));
        }
        return traits;
    });
}

QList<NameTraits> variantsByClip(const Machine& machine)
{
    return traitsOfEach(machine.variants, [](const Variant& it) { return clipsOf(it); });
}

QList<NameTraits> scenariosByInput(const Machine& machine)
{
    return traitsOfEach(machine.scenarios, [](const SavedScenario& scenario) {
        QStringList traits{QString::number(scenario.ticks)};
        for (const RecordedInput& input : scenario.inputs)
            traits.append(QString::number(input.tick) + u'\n' + (input.set.keys() + input.fire).join(u'\n'));
        return traits;
    });
}

void renameScenarioIn(Machine& machine, Id scenario, const QString& name)
{
    modify(machine.scenarios, scenario, [&](SavedScenario& renamed) { renamed.name = name; });
}

using RenameInMachine = std::function<void(Machine&, const QString& before, const QString& after)>;

template <class Item>
RenameInMachine byId(QList<Item> Machine::*items, void (*rename)(Machine&, Id, const QString&))
{
    return [=](Machine& machine, const QString& before, const QString& after) {
        rename(machine, idOfNamed(machine.*items, before), after);
    };
}

QString describeGroup(const QString& name)
{
    return fill(Tr::tr("group \"%1\""), name);
}

QList<RenamableKind> kindsInMachine(const QString& name)
{
    const auto kind = [&](QString (*describe)(const QString&), QList<NameTraits> (*namesIn)(const Machine&),
                          const RenameInMachine& rename) {
        return RenamableKind{describe,
                             [=](const Project& project) {
                                 const Machine* machine = findNamed(project.machines, name);
                                 return machine != nullptr ? namesIn(*machine) : QList<NameTraits>();
                             },
                             oneByOne([=](Project& project, const QString& before, const QString& after) {
                                 editMachine(project, idOfNamed(project.machines, name),
                                             [&](Machine& machine) { rename(machine, before, after); });
                             }),
                             places::machine(name)};
    };
    return {kind(places::state, statesByClip, byId(&Machine::states, renameState)),
            kind(describeGroup, groupsByState, renameGroup),
            kind(places::parameter, parametersByUse, byId(&Machine::parameters, renameParameter)),
            kind(places::variant, variantsByClip, byId(&Machine::variants, renameVariant)),
            kind(places::scenario, scenariosByInput, byId(&Machine::scenarios, renameScenarioIn))};
}

RenamableKind partKind(const QString& name)
{
    const auto characterIn = [name](const Project& project) {
        const Character* character = findNamed(project.characters, name);
        return character != nullptr ? *character : Character();
    };
    const auto traitsOf = [](const CharacterPart& part) {
        return QStringList{QStringList{part.machine, part.clip, part.skin, part.at}.join(u'\n')};
    };
    return {places::part,
            [=](const Project& project) { return traitsOfEach(characterIn(project).parts, traitsOf); },
            oneByOne([=](Project& project, const QString& before, const QString& after) {
                const Character character = characterIn(project);
                renamePart(project, character.id, idOfNamed(character.parts, before), after);
            }),
            places::character(name)};
}

} // namespace

void forEachNameKind(const Project& base, const QList<const Project*>& later,
                     const std::function<void(const RenamableKind&)>& visit)
{
    visit({places::source, [](const Project& it) { return traitsOfEach(it.sources, traitsOfSource); },
           renameSources});
    visit(frameKind(base, later));
    visit(kindOfItems(places::clip, &Project::clips, framesOfClip, renameClip));
    visit(kindOfItems(
        places::skin, &Project::skins,
        [](const Skin& it) { return pairsOf(it.sources) + pairsOf(it.frames); }, renameSkin));
    visit(kindOfItems(
        places::machine, &Project::machines,
        [](const Machine& it) { return clipsOf(Machine{.states = it.states}); }, renameMachine));
    for (const QString& machine : namesOf(base.machines))
        std::ranges::for_each(kindsInMachine(machine), visit);
    visit(kindOfItems(
        places::character, &Project::characters, [](const Character& it) { return namesOf(it.parts); },
        renameCharacter));
    for (const QString& character : namesOf(base.characters))
        visit(partKind(character));
    visit({places::event, eventsByUse, oneByOne(renameEvent)});
    visit({places::point, usesInClips([](const auto& it) { return namesOf(it.points); }),
           renamesMarks(Mark::Kind::Point)});
    visit({places::box, usesInClips([](const auto& it) { return namesOf(it.boxes); }),
           renamesMarks(Mark::Kind::Box)});
    visit({places::window, usesInClips([](const auto& it) { return it.windows; }),
           oneByOne(renameWindowEverywhere)});
}

} // namespace cel
