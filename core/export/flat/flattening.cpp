#include "export/flat/flattening.h"

#include "export/flat/flat_clips.h"
#include "export/flat/skinned_clips.h"
#include "export/skin_choice.h"
#include "model/character_edits.h"
#include "model/condition_tokens.h"
#include "model/machine_edits.h"
#include "model/places.h"
#include "model/windows.h"

namespace cel {
namespace {

/// A character, dressed, and those of its clips that are wanted.
struct CastMember {
    Character character;
    QList<Lead> leads;
};

QList<CastMember> castOf(const Project& project, const ExportTarget& target, const ItemChoice& choice)
{
    QList<Character> characters = project.characters;
    if (!target.character.isEmpty())
        characters.removeIf([&](const Character& it) { return it.name != target.character; });
    else if (std::ranges::any_of(characters, [&](const Character& it) { return choice.has(it); }))
        characters.removeIf([&](const Character& it) { return !choice.has(it); });
    const QSet<QString> wanted = clipsChosen(project, choice);
    QList<CastMember> cast;
    for (Character& character : characters) {
        for (CharacterPart& part : character.parts)
            part.skin = target.outfit.value(part.name, part.skin);
        QList<Lead> leads = leadsOf(character, project);
        leads.removeIf([&](const Lead& lead) { return !wanted.contains(lead.clip); });
        if (choice.has(character) || !leads.isEmpty())
            cast.append({character, leads});
    }
    return cast;
}

/// The character and all that it needs, so that no fault elsewhere is in its way.
ExportContent ownContentOf(const Character& character, ExportContent whole)
{
    whole.project.machines = machinesOf(character, whole.project);
    whole.project.characters = {character};
    whole.project.skins.removeIf([&](const Skin& skin) {
        return std::ranges::count(character.parts, skin.name, &CharacterPart::skin) == 0;
    });
    Diagnostics ignored;
    return narrowed(whole, {.choice = {.items = {character.id}}}, {}, ignored);
}

bool sharesClips(const CastMember& member, const QList<CastMember>& cast)
{
    return std::ranges::any_of(cast, [&](const CastMember& other) {
        return &other != &member && std::ranges::find_first_of(member.leads, other.leads, {}, &Lead::clip,
                                                               &Lead::clip) != member.leads.end();
    });
}

bool readsKeyNumbers(const Machine& machine)
{
    return std::ranges::any_of(machine.rules, [](const Rule& rule) {
        return std::ranges::any_of(tokenize(rule.when),
                                   [](const Token& token) { return token.text == u"key"; });
    });
}

/// Puts flat clips in the place of characters.
class Flattener {
public:
    Flattener(const ExportContent& whole, const ExportTarget& target, const QString& projectPath,
              Progress& progress, Diagnostics& diagnostics)
        : m_whole(whole), m_target(target), m_path(projectPath), m_progress(progress),
          m_diagnostics(diagnostics)
    {
    }

    bool add(const CastMember& member, bool inOwnFolder)
    {
        const Character& character = member.character;
        const ExportContent own = ownContentOf(character, m_whole);
        const auto isTaken = [this](const QString& name) {
            return m_whole.art.frame(name) != nullptr || m_frameNames.contains(name);
        };
        std::optional<FlatClips> flat =
            flatClipsOf({own, member.leads, m_target.pixelArt, isTaken, m_path, m_progress, m_diagnostics});
        if (!flat)
            return false;
        for (const CharacterPart& part : character.parts) {
            m_usedClips += clipsOf(part, character, m_whole.project);
            m_usedMachines.append(part.machine);
        }
        std::optional<Machine> machine = machineFor(character, *flat);
        if (inOwnFolder)
            moveToFolder(flat->clips, machine, character.name);
        m_clips += flat->clips;
        if (machine)
            m_machines.append(*machine);
        for (const Frame& frame : std::as_const(flat->frames))
            m_frameNames.insert(frame.name);
        m_composed.frames += flat->frames;
        return true;
    }

    /// The whole project with them. `narrowing` comes to choose them, and to spare what they were made from.
    ExportContent finish(Narrowing& narrowing)
    {
        Project project = m_whole.project;
        project.characters.clear();
        project.machines.removeIf([this](const Machine& it) { return m_usedMachines.contains(it.name); });
        removeUsedClips(project, narrowing.spare);
        project.clips = m_clips + project.clips;
        project.machines = m_machines + project.machines;
        closeWindowsThatAreGone(project, windowsOf(m_whole.project));
        for (const Clip& clip : std::as_const(m_clips))
            narrowing.choice.items.insert(clip.id);

        m_composed.content.cuts.resize(m_composed.frames.size());
        project.sources.append(m_composed.source);
        return {project, Art::of(artOfSources(m_whole.project, m_whole.art) << m_composed)};
    }

private:
    /// The main part's, if it can play the flat clips as it played its own.
    std::optional<Machine> machineFor(const Character& character, const FlatClips& flat)
    {
        const Project& project = m_whole.project;
        const Machine* machine =
            findNamed(project.machines, character.parts[mainPartOf(character, project)].machine);
        if (machine == nullptr || !std::ranges::all_of(clipsOf(*machine), [&](const QString& clip) {
                return findNamed(flat.clips, clip) != nullptr;
            }))
            return std::nullopt;
        if (flat.keysDiffer && readsKeyNumbers(*machine)) {
            m_diagnostics.note(
                {m_path, places::machine(machine->name), machine->id},
                Tr::tr("it is left out, since it reads the numbers of keys that flattening has split"));
            return std::nullopt;
        }
        return *machine;
    }

    void moveToFolder(QList<Clip>& clips, std::optional<Machine>& machine, const QString& folder) const
    {
        const Project& project = m_whole.project;
        for (Clip& clip : clips) {
            const QString name = uniqueName(folder + u'/' + clip.name, [&](const QString& it) {
                return findNamed(project.clips, it) != nullptr || findNamed(m_clips, it) != nullptr;
            });
            if (machine)
                replaceClip(*machine, clip.name, name);
            clip.name = name;
        }
        if (machine) {
            machine->id = Id::next();
            machine->name = uniqueName(folder + u'/' + machine->name, [&](const QString& it) {
                return findNamed(project.machines, it) != nullptr;
            });
        }
    }

    /// One stays if another machine plays it or an event spawns it, unless a flat clip has its name.
    void removeUsedClips(Project& project, SpareFrames& spare) const
    {
        QSet<QString> gone(m_usedClips.begin(), m_usedClips.end());
        for (const Machine& machine : std::as_const(project.machines)) {
            for (const QString& clip : clipsOf(machine))
                gone.remove(clip);
        }
        for (const Event& event : std::as_const(project.events))
            gone.remove(event.effect);
        for (const Clip& clip : m_clips)
            gone.insert(clip.name);
        for (const Clip& clip : std::as_const(project.clips)) {
            if (gone.contains(clip.name))
                spare.frames += framesShownBy({clip});
        }
        project.clips.removeIf([&](const Clip& clip) { return gone.contains(clip.name); });

        // The rest of a sheet that is only ever seen dressed is of no use either.
        const QSet<QString> skinned = sourcesWithSkins(project);
        for (const QString& frame : std::as_const(spare.frames)) {
            const SourceArt* art = m_whole.art.source(m_whole.art.sourceOf(frame));
            if (art != nullptr && skinned.contains(art->source.name))
                spare.sources.insert(art->source.name);
        }
    }

    static QSet<QString> sourcesWithSkins(const Project& project)
    {
        QSet<QString> sources;
        for (const Skin& skin : project.skins)
            sources += QSet<QString>(skin.sources.keyBegin(), skin.sources.keyEnd());
        return sources;
    }

    const ExportContent& m_whole;
    const ExportTarget& m_target;
    const QString& m_path;
    Progress& m_progress;
    Diagnostics& m_diagnostics;
    QList<Clip> m_clips;
    QList<Machine> m_machines;
    SourceArt m_composed;
    QSet<QString> m_frameNames;
    QStringList m_usedClips;
    QStringList m_usedMachines;
};

std::optional<ExportContent> withFlatCharacters(const ExportContent& whole, const ExportTarget& target,
                                                Narrowing& narrowing, const QString& projectPath,
                                                Progress& progress, Diagnostics& diagnostics)
{
    const QList<CastMember> cast = castOf(whole.project, target, narrowing.choice);
    if (!target.character.isEmpty() && cast.isEmpty()) {
        diagnostics.error({projectPath, places::character(target.character)},
                          Tr::tr("none of its clips is in the chosen folders"));
        return std::nullopt;
    }
    Flattener flattener(whole, target, projectPath, progress, diagnostics);
    QStringList names;
    for (const CastMember& member : cast) {
        if (!flattener.add(member, sharesClips(member, cast)))
            return std::nullopt;
        names.append(member.character.name);
    }
    if (!target.character.isEmpty())
        narrowing = {};
    else if (!cast.isEmpty())
        diagnostics.note({projectPath},
                         fill(Tr::tr("the format has no characters, so these are flattened into clips, "
                                     "in the skins that they start with: %1"),
                              firstFew(names)));
    else if (narrowing.choice.isAll)
        diagnostics.note({projectPath},
                         fill(Tr::tr("the format has no skins, so these are left out; choose one to "
                                     "export the clips in it: %1"),
                              firstFew(namesOf(whole.project.skins))));
    return flattener.finish(narrowing);
}

} // namespace

std::optional<ExportContent> flattened(const ExportContent& whole, const ExportTarget& target,
                                       const QString& projectPath, Progress& progress,
                                       Diagnostics& diagnostics)
{
    Narrowing narrowing = Narrowing::of(target);
    std::optional<ExportContent> content = whole;
    if (target.character.isEmpty() && target.skins) {
        undress(content->project);
        content = narrowed(*content, narrowing, projectPath, diagnostics);
        content->project.characters.clear();
        narrowing.choice = {.isAll = true};
        content = withSkinnedClips(*content, narrowing.spare, projectPath, diagnostics);
    } else {
        content = withFlatCharacters(whole, target, narrowing, projectPath, progress, diagnostics);
    }
    if (!content)
        return std::nullopt;
    for (Clip& clip : content->project.clips) {
        clip.behind.clear();
        for (Key& key : clip.keys)
            key.behind.reset();
    }
    narrowing.skins = QStringList();
    return narrowed(*content, narrowing, projectPath, diagnostics);
}

} // namespace cel
