#include "editing/renaming.h"

#include "base/folder_above.h"
#include "base/name_pattern.h"
#include "editing/art_renaming.h"
#include "editing/folder_renaming.h"
#include "model/character_edits.h"
#include "model/combat_names.h"
#include "model/condition_tokens.h"
#include "model/edits.h"
#include "model/mark_edits.h"
#include "model/mark_uses.h"
#include "model/opponents.h"
#include "model/places.h"
#include "model/window_edits.h"
#include "model/windows.h"

#include <celwright/hits.hpp>

#include <QSet>

namespace cel {
namespace {

QStringList namesInMachine(const Machine& machine, NameKind kind)
{
    switch (kind) {
    case NameKind::State:
        return namesOf(machine.states);
    case NameKind::Group:
        return groupsOf(machine);
    case NameKind::Parameter:
        return namesOf(machine.parameters);
    case NameKind::Variant:
        return namesOf(machine.variants);
    default:
        return namesOf(machine.scenarios);
    }
}

void renameInMachine(Machine& machine, const Renaming& renaming)
{
    const auto idIn = [&](const auto& items) { return idOfNamed(items, renaming.before); };
    switch (renaming.kind) {
    case NameKind::State:
        return renameState(machine, idIn(machine.states), renaming.after);
    case NameKind::Group:
        return renameGroup(machine, renaming.before, renaming.after);
    case NameKind::Parameter:
        return renameParameter(machine, idIn(machine.parameters), renaming.after);
    case NameKind::Variant:
        return renameVariant(machine, idIn(machine.variants), renaming.after);
    default:
        modify(machine.scenarios, idIn(machine.scenarios),
               [&](SavedScenario& it) { it.name = renaming.after; });
    }
}

/// A parameter of that name would be read in its place.
bool readsBuiltIn(const Machine& machine, const QString& name)
{
    return QStringList{"atEnd", "key", "time"}.contains(name) &&
           std::ranges::any_of(machine.rules, [&](const Rule& rule) {
               return std::ranges::any_of(tokenize(rule.when), [&](const Token& token) {
                   return token.kind == Token::Kind::Name && token.text == name;
               });
           });
}

Mark::Kind markKindOf(NameKind kind)
{
    return kind == NameKind::Point ? Mark::Kind::Point : Mark::Kind::Box;
}

bool hasMeaningInFights(NameKind kind, const QString& name)
{
    if (kind == NameKind::Box)
        return name == toQString(rt::hitBoxName) || name == toQString(rt::hurtBoxName);
    return kind == NameKind::Window && name == combat::invincible;
}

QStringList namesInClip(const Clip& clip, NameKind kind)
{
    if (kind == NameKind::Window)
        return windowsOf(clip);
    QList<Mark> marks = marksOf(clip);
    marks.removeIf([&](const Mark& mark) { return mark.kind != markKindOf(kind); });
    return namesOf(marks);
}

QStringList foldersAround(QString name)
{
    QStringList folders;
    while (name.contains(u'/'))
        folders.prepend(name = folderAbove(name));
    return folders;
}

template <class Owners, class Names>
QStringList gatheredNames(const Owners& owners, const Names& namesIn)
{
    QStringList names;
    for (const auto& owner : owners)
        names += namesIn(owner);
    names.removeDuplicates();
    return names;
}

/// Lost and removed frames keep their names.
QStringList takenFrameNames(const Project& project, const Art& art)
{
    QStringList names;
    for (const Source& source : project.sources)
        names += namesOf(source.frames);
    for (const Frame* frame : art.frames())
        names.append(frame->name);
    return names;
}

/// Works on a project that is thrown away after an error.
class Renamer {
public:
    Renamer(Project& project, const Renaming& renaming, const EditContext& context)
        : m_project(project), m_renaming(renaming), m_before(renaming.before), m_after(renaming.after),
          m_context(context)
    {
    }

    QStringList run()
    {
        if (m_after.trimmed().isEmpty() || m_after.contains(QChar::Null))
            refuse(fill(Tr::tr("the %1 needs a name"), kindWord()));
        else
            renameByKind();
        if (!m_context.diagnostics.hasErrors())
            followExportChoices();
        return m_done;
    }

private:
    void renameByKind()
    {
        switch (m_renaming.kind) {
        case NameKind::Clip:
            return renameItem(m_project.clips, renameClip);
        case NameKind::Machine:
            return renameItem(m_project.machines, renameMachine);
        case NameKind::Skin:
            return renameItem(m_project.skins, renameSkin);
        case NameKind::Character:
            return renameItem(m_project.characters, renameCharacter);
        case NameKind::Folder:
            return renameClipFolder();
        case NameKind::Frame:
            return renameOneFrame();
        case NameKind::Source:
            return renameOneSource();
        case NameKind::Event:
            return renameOneEvent();
        case NameKind::Point:
        case NameKind::Box:
        case NameKind::Window:
            return renameInClips();
        case NameKind::Part:
            return renameInCharacters();
        default:
            return renameInMachines();
        }
    }

    [[nodiscard]] QString kindWord() const { return nameKindSpelling.of(m_renaming.kind); }

    void refuse(const QString& cause, const QString& owner = {}) const
    {
        m_context.diagnostics.error(owner.isEmpty() ? m_context.place : m_context.place.inside(owner), cause);
    }

    void refuseAsTaken(const QString& kind, const QString& name, const QString& owner = {}) const
    {
        refuse(fill(Tr::tr("there is already a %1 \"%2\""), kind, name), owner);
    }

    void tell(const QString& owner = {})
    {
        m_done.append(
            owner.isEmpty()
                ? fill(Tr::tr("Renamed %1 \"%2\" to \"%3\""), kindWord(), m_before, m_after)
                : fill(Tr::tr("Renamed %1 \"%2\" to \"%3\" in %4"), kindWord(), m_before, m_after, owner));
    }

    /// False if there is nothing to do, or after an error.
    [[nodiscard]] bool isAmong(const QStringList& names) const
    {
        if (!names.contains(m_before))
            refuse(fill(Tr::tr("there is no %1 \"%2\""), kindWord(), m_before) + suggestion(m_before, names));
        return names.contains(m_before) && m_before != m_after;
    }

    /// The same, for a name that the whole project shares.
    [[nodiscard]] bool isInProject(const QStringList& names) const
    {
        if (!m_renaming.within.isEmpty())
            refuse(fill(
                Tr::tr("%1 \"%2\" belongs to the whole project, so it cannot be renamed in a part of it"),
                kindWord(), m_before));
        return m_renaming.within.isEmpty() && isAmong(names);
    }

    [[nodiscard]] bool isFree(const QStringList& taken, const QString& owner = {}) const
    {
        if (taken.contains(m_after))
            refuseAsTaken(kindWord(), m_after, owner);
        return !taken.contains(m_after);
    }

    [[nodiscard]] bool isFreeOrJoined(const QStringList& taken) const
    {
        const bool mayTake = m_renaming.joins || !taken.contains(m_after);
        if (!mayTake)
            refuse(fill(Tr::tr("%1 \"%2\" is in use already; to make the two one, join them"), kindWord(),
                        m_after));
        return mayTake;
    }

    /// Those within the pattern that have the name. `all` gets every name that those within it have.
    template <class Owner, class Names>
    QList<Owner> ownersAmong(QList<Owner> owners, NameKind ownerKind, const Names& namesIn,
                             QStringList& all) const
    {
        owners.removeIf([&](const Owner& it) { return m_renaming.machine && it.id != m_renaming.machine; });
        if (const QString& within = m_renaming.within; !within.isEmpty()) {
            const QStringList known = namesOf(owners);
            owners.removeIf(
                [pattern = NamePattern(within)](const Owner& it) { return !pattern.matches(it.name); });
            if (owners.isEmpty()) {
                refuse(fill(Tr::tr("there is no %1 \"%2\""), nameKindSpelling.of(ownerKind), within) +
                       suggestion(within, known));
                return {};
            }
        }
        all = gatheredNames(owners, namesIn);
        owners.removeIf([&](const Owner& owner) { return !namesIn(owner).contains(m_before); });
        return isAmong(all) ? owners : QList<Owner>();
    }

    template <class Item>
    void renameItem(const QList<Item>& items, void (*edit)(Project&, Id, const QString&))
    {
        if (!isInProject(namesOf(items)) || !isFree(namesOf(items)))
            return;
        edit(m_project, idOfNamed(items, m_before), m_after);
        tell();
    }

    void renameClipFolder()
    {
        for (QString* folder : {&m_before, &m_after}) {
            while (folder->endsWith(u'/'))
                folder->chop(1);
        }
        if (!isInProject(namesOfKind(NameKind::Folder, m_project, m_context.art)))
            return;
        if (const QString taken = nameInTheWayOfFolder(m_project, FolderKind::Clips, m_before, m_after);
            !taken.isEmpty())
            return refuseAsTaken(nameKindSpelling.of(NameKind::Clip), taken);
        renameFolder(m_project, FolderKind::Clips, m_before, m_after);
        tell();
    }

    void renameOneFrame()
    {
        const QStringList names = takenFrameNames(m_project, m_context.art);
        if (!isInProject(names) || !isFree(names))
            return;
        renameFramesKeepingSkins(m_project, {{m_before, m_after}}, m_context.art, m_context.images);
        const auto hasIt = [&](const Source& it) {
            return it.recolors.isEmpty() && findNamed(it.frames, m_after) != nullptr;
        };
        if (std::ranges::none_of(std::as_const(m_project.sources), hasIt))
            return refuse(
                Tr::tr("it is named after the frame that it recolours or is laid over; rename that one"),
                places::frame(m_before));
        chooseSuccessors(m_project, m_before, {m_after});
        tell();
    }

    void renameOneSource()
    {
        if (!isInProject(namesOf(m_project.sources)) || !isFree(namesOf(m_project.sources)))
            return;
        const Source source = *findNamed(m_project.sources, m_before);
        if (!source.tags.isEmpty() && m_context.art.source(source.id)->diagnostics.hasErrors())
            return refuse(Tr::tr("clips follow it, so it cannot be renamed until its art can be read"),
                          places::source(m_before));
        const QHash<QString, QString> frames = framesRenamedWith(source, m_after, m_project, m_context.art);
        const QSet<QString> wanted(frames.begin(), frames.end());
        for (const QString& name : takenFrameNames(m_project, m_context.art)) {
            if (wanted.contains(name) && !frames.contains(name))
                return refuseAsTaken(nameKindSpelling.of(NameKind::Frame), name);
        }
        renameSource(m_project, source.id, m_after, m_context.art, m_context.images);
        // A target may have chosen its frames, by their folder or one by one.
        chooseSuccessors(m_project, m_before, {m_after});
        for (const ExportTarget& target : QList(m_project.exports)) {
            for (const QString& chosen : target.only)
                chooseSuccessors(m_project, chosen, {frames.value(chosen, chosen)});
        }
        tell();
    }

    void renameOneEvent()
    {
        const QStringList names = eventNames(m_project);
        if (!isInProject(names) || !isFreeOrJoined(names))
            return;
        renameEvent(m_project, m_before, m_after);
        tell();
    }

    void renameInClips()
    {
        const NameKind kind = m_renaming.kind;
        QStringList all;
        const QList<Clip> clips = ownersAmong(
            m_project.clips, NameKind::Clip, [&](const Clip& clip) { return namesInClip(clip, kind); }, all);
        if (clips.isEmpty() || !isFreeOrJoined(all))
            return;
        QList<Id> ids;
        for (const Clip& clip : clips)
            ids.append(clip.id);
        if (kind != NameKind::Window)
            renameMarksInClips(m_project, ids, {markKindOf(kind), m_before}, m_after);
        else if (!renameWindow(m_project, ids, m_before, m_after))
            return refuseAsUnreadable();
        if (hasMeaningInFights(kind, m_before))
            m_context.diagnostics.warn(
                m_context.place,
                fill(Tr::tr("fights go by the name \"%1\", so these no longer count in them"), m_before));
        tell(countOfClips(clips.size()));
    }

    void renameInCharacters()
    {
        const auto partsIn = [](const Character& character) { return namesOf(character.parts); };
        QStringList all;
        for (const Character& character :
             ownersAmong(m_project.characters, NameKind::Character, partsIn, all)) {
            if (!isFree(partsIn(character), places::character(character.name)))
                return;
            renamePart(m_project, character.id, idOfNamed(character.parts, m_before), m_after);
            tell(places::character(character.name));
        }
    }

    void renameInMachines()
    {
        const auto namesIn = [&](const Machine& machine) { return namesInMachine(machine, m_renaming.kind); };
        QStringList all;
        const QList<Machine> machines = ownersAmong(m_project.machines, NameKind::Machine, namesIn, all);
        for (const Machine& machine : machines) {
            if (!suitsMachine(machine))
                return;
            editMachine(m_project, machine.id, [&](Machine& edited) { renameInMachine(edited, m_renaming); });
            tell(places::machine(machine.name));
        }
        if (m_renaming.kind == NameKind::Parameter && !machines.isEmpty() &&
            !followRenamedTrigger(m_project, m_before, m_after))
            m_context.diagnostics.warn(
                m_context.place,
                fill(Tr::tr("blows still fire \"%1\", since other machines have that trigger"), m_before));
    }

    void refuseAsUnreadable() const
    {
        refuse(
            fill(Tr::tr("no condition could read \"%1\"; use letters, digits and _, and begin with a letter"),
                 m_after));
    }

    [[nodiscard]] bool suitsMachine(const Machine& machine) const
    {
        const NameKind kind = m_renaming.kind;
        const QString owner = places::machine(machine.name);
        const bool isOrigin = kind == NameKind::State || kind == NameKind::Group;
        const NameKind rival = kind == NameKind::State ? NameKind::Group : NameKind::State;
        if (isOrigin && m_after == anyState)
            refuse(Tr::tr("\"*\" means any state, so it cannot name a state or a group"), owner);
        else if (isOrigin && namesInMachine(machine, rival).contains(m_after))
            refuseAsTaken(nameKindSpelling.of(rival), m_after, owner);
        else if (kind == NameKind::Parameter && !isParameterName(m_after))
            refuseAsUnreadable();
        else if (kind == NameKind::Parameter && readsBuiltIn(machine, m_after))
            refuse(fill(Tr::tr("its conditions already read \"%1\" in another sense"), m_after), owner);
        else
            return isFree(namesInMachine(machine, kind), owner);
        return false;
    }

    /// A target's choice that held nothing but what was renamed would now be an error.
    void followExportChoices()
    {
        using enum NameKind;
        if (m_project.exports.isEmpty() ||
            !QList{Clip, Folder, Frame, Source, Machine, Variant, Character, Skin}.contains(m_renaming.kind))
            return;
        Progress unwatched;
        const Art art = Art::load(m_project, m_context.images, unwatched, m_context.art);
        QStringList parts = namesOf(m_project.clips) + namesOf(m_project.machines) +
                            namesOf(m_project.characters) + takenFrameNames(m_project, art);
        parts += namesOfKind(Variant, m_project, art);
        const auto follow = [&](QStringList& chosen, const QStringList& names) {
            const auto holdsAny = [&](const QString& folder) {
                return std::ranges::any_of(names,
                                           [&](const QString& name) { return isAtOrUnder(name, folder); });
            };
            for (QString& folder : chosen) {
                if (isAtOrUnder(m_before, folder) && !holdsAny(folder) && holdsAny(m_after))
                    folder = m_after;
            }
        };
        for (ExportTarget& target : m_project.exports) {
            if (m_renaming.kind != Skin)
                follow(target.only, parts);
            else if (target.skins)
                follow(*target.skins, namesOf(m_project.skins));
        }
    }

    Project& m_project;
    const Renaming& m_renaming;
    QString m_before;
    QString m_after;
    const EditContext& m_context;
    QStringList m_done;
};

} // namespace

QStringList namesOfKind(NameKind kind, const Project& project, const Art& art)
{
    switch (kind) {
    case NameKind::Clip:
        return namesOf(project.clips);
    case NameKind::Folder:
        return gatheredNames(namesOf(project.clips), foldersAround);
    case NameKind::Frame:
        return gatheredNames(art.frames(), [](const Frame* frame) { return frame->name; });
    case NameKind::Source:
        return namesOf(project.sources);
    case NameKind::Event:
        return eventNames(project);
    case NameKind::Point:
    case NameKind::Box:
    case NameKind::Window:
        return gatheredNames(project.clips, [kind](const Clip& clip) { return namesInClip(clip, kind); });
    case NameKind::Machine:
        return namesOf(project.machines);
    case NameKind::Skin:
        return namesOf(project.skins);
    case NameKind::Character:
        return namesOf(project.characters);
    case NameKind::Part:
        return gatheredNames(project.characters, [](const Character& it) { return namesOf(it.parts); });
    default:
        return gatheredNames(project.machines,
                             [kind](const Machine& it) { return namesInMachine(it, kind); });
    }
}

QStringList renameByName(Project& project, const Renaming& renaming, const EditContext& context)
{
    Diagnostics found;
    Project edited = project;
    const EditContext own{context.art, context.images, context.place, found};
    QStringList done = Renamer(edited, renaming, own).run();
    context.diagnostics.append(found);
    if (found.hasErrors())
        return {};
    project = edited;
    return done;
}

} // namespace cel
