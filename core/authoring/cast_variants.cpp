#include "authoring/cast_variants.h"

#include "authoring/cast_member.h"
#include "base/folder_above.h"
#include "base/name_pattern.h"
#include "model/edits.h"
#include "model/opponents.h"

#include <QSet>

namespace cel {
namespace {

QString variantNameFor(const QString& folder)
{
    return folder.section(u'/', -1);
}

/// The project's clips by folder. A folder's names are parsed only when they are asked for.
class ClipFolders {
public:
    explicit ClipFolders(const QList<Clip>& clips)
    {
        for (const Clip& clip : clips) {
            m_names.insert(clip.name);
            for (QString folder = folderAbove(clip.name); !folder.isEmpty() && !clip.keys.isEmpty();
                 folder = folderAbove(folder))
                m_clips[folder].append(clip.name);
        }
    }

    [[nodiscard]] bool hasClip(const QString& name) const { return m_names.contains(name); }
    [[nodiscard]] bool hasFolder(const QString& folder) const { return m_clips.contains(folder); }
    [[nodiscard]] QStringList all() const { return m_clips.keys(); }

    CastMember member(const QString& folder)
    {
        if (!m_members.contains(folder))
            m_members.insert(folder, CastMember(folder, m_clips.value(folder)));
        return m_members.value(folder);
    }

    bool holdsCharacter(const QString& folder)
    {
        return std::ranges::any_of(member(folder).actions(), [](const QString& action) {
            return Cast::roleOf(action).value_or(Role::Jump) <= Role::Run;
        });
    }

    /// A folder within another that matches is part of that one. Those `known` are not asked what they hold.
    QStringList matching(QString text, const QSet<QString>& known = {})
    {
        while (text.endsWith(u'/'))
            text.chop(1);
        const NamePattern pattern(text);
        QStringList folders = pattern.among(all());
        folders.removeIf([&](const QString& folder) {
            const QString above = folderAbove(folder);
            return (!above.isEmpty() && pattern.matches(above)) ||
                   (text == "*" && !known.contains(folder) && !holdsCharacter(folder));
        });
        std::ranges::sort(folders, naturalLess);
        return folders;
    }

private:
    QSet<QString> m_names;
    QHash<QString, QStringList> m_clips;
    QHash<QString, CastMember> m_members;
};

QString folderAmong(const QStringList& folders, const QString& clip)
{
    const auto found =
        std::ranges::find_if(folders, [&](const QString& folder) { return clip.startsWith(folder + u'/'); });
    return found != folders.end() ? *found : QString();
}

class CastFollower {
public:
    CastFollower(Machine& machine, ClipFolders& clips) : m_machine(machine), m_clips(clips)
    {
        QSet<QString> known;
        for (const Variant& variant : std::as_const(machine.variants))
            known.insert(variant.folder);
        m_folders = clips.matching(machine.cast.pattern, known);
    }

    void heedEditOf(const Machine& before)
    {
        for (const Variant& was : before.variants) {
            if (m_folders.contains(was.folder) && !hasVariantOf(was.folder))
                m_machine.cast.leftOut.append(was.folder);
        }
        m_machine.cast.leftOut.removeDuplicates();
        for (const State& state : std::as_const(m_machine.states)) {
            const State* was = findById(before.states, state.id);
            if (was != nullptr && clipsOf(*was) != clipsOf(state))
                unbindWhatFollowed(state.name, clipsOf(*was));
        }
    }

    void follow()
    {
        for (const Variant& variant : QList(m_machine.variants)) {
            if (!variant.folder.isEmpty())
                followFolderOf(variant);
        }
        for (State& state : m_machine.states)
            replaceLostClipsOf(state);
        m_machine.cast.leftOut.removeIf([&](const QString& folder) { return !m_clips.hasFolder(folder); });
        for (const QString& folder : std::as_const(m_folders)) {
            if (!hasVariantOf(folder) && !m_machine.cast.leftOut.contains(folder))
                addVariantOf(folder);
        }
        for (const State& state : std::as_const(m_machine.states))
            fillGapsIn(state);
    }

private:
    [[nodiscard]] bool hasVariantOf(const QString& folder) const
    {
        return std::ranges::count(std::as_const(m_machine.variants), folder, &Variant::folder) > 0;
    }

    QStringList actionsOf(const QStringList& clips)
    {
        QStringList actions;
        for (const QString& clip : clips) {
            const QString own = folderAmong(m_folders, clip);
            const QString folder = own.isEmpty() ? folderAbove(clip) : own;
            const QString action = m_clips.member(folder).actionOf(clip);
            actions.append(action.isEmpty() ? wordsOf(clip.section(u'/', -1)).join(u'_') : action);
        }
        return actions;
    }

    /// Empty unless the folder has a clip for each.
    QStringList clipsFor(const QStringList& actions, const QString& folder)
    {
        const CastMember member = m_clips.member(folder);
        QStringList clips;
        for (const QString& action : actions)
            clips.append(member.clipFor(action));
        return clips.contains(QString()) ? QStringList() : clips;
    }

    void unbindWhatFollowed(const QString& state, const QStringList& formerClips)
    {
        // A rename has been followed already.
        if (!std::ranges::all_of(formerClips, [&](const QString& clip) { return m_clips.hasClip(clip); }))
            return;
        const QStringList actions = actionsOf(formerClips);
        for (Variant& variant : m_machine.variants) {
            if (!variant.folder.isEmpty() && variant.clips.value(state) == clipsFor(actions, variant.folder))
                variant.clips.remove(state);
        }
    }

    void followFolderOf(Variant variant)
    {
        variant.clips.removeIf([&](QMap<QString, QStringList>::iterator bound) {
            return !std::ranges::all_of(*bound, [&](const QString& clip) { return m_clips.hasClip(clip); });
        });
        if (!m_clips.hasFolder(variant.folder) && variant.clips.isEmpty()) {
            removeById(m_machine.variants, variant.id);
            return;
        }
        const QString former = variant.folder;
        if (!m_clips.hasFolder(former)) {
            const QString moved = folderAmong(m_folders, variant.clips.constBegin()->value(0));
            variant.folder = hasVariantOf(moved) ? QString() : moved;
        }
        modify(m_machine.variants, variant.id, [&](Variant& it) { it = variant; });
        const QString name = variantNameFor(variant.folder);
        if (variant.name == variantNameFor(former) && !name.isEmpty() &&
            findNamed(m_machine.variants, name) == nullptr)
            renameVariant(m_machine, variant.id, name);
    }

    /// When the member whose clips are the machine's own is deleted, another's take their place.
    void replaceLostClipsOf(State& state)
    {
        const QStringList own = clipsOf(state);
        if (std::ranges::any_of(own, [&](const QString& clip) { return m_clips.hasClip(clip); }))
            return;
        for (const Variant& variant : std::as_const(m_machine.variants)) {
            const QStringList bound = variant.clips.value(state.name);
            if (variant.folder.isEmpty() || bound.size() != own.size())
                continue;
            if (state.directions.clips.isEmpty())
                state.clip = bound.first();
            for (qsizetype way = 0; way < state.directions.clips.size(); ++way)
                state.directions.clips[way].clip = bound[way];
            return;
        }
    }

    /// One that was made by hand for the folder is taken over.
    void addVariantOf(const QString& folder)
    {
        const QString name = variantNameFor(folder);
        const Variant* namesake = findNamed(m_machine.variants, name);
        if (namesake != nullptr && namesake->folder.isEmpty()) {
            modify(m_machine.variants, namesake->id, [&](Variant& variant) { variant.folder = folder; });
            return;
        }
        const auto next = std::ranges::find_if(std::as_const(m_machine.variants), [&](const Variant& other) {
            return naturalLess(folder, other.folder);
        });
        m_machine.variants.insert(
            next,
            {.name = freeName(m_machine.variants, namesake != nullptr ? folder : name), .folder = folder});
    }

    void fillGapsIn(const State& state)
    {
        QStringList actions;
        for (Variant& variant : m_machine.variants) {
            if (variant.folder.isEmpty() || variant.clips.contains(state.name))
                continue;
            if (actions.isEmpty())
                actions = actionsOf(clipsOf(state));
            if (const QStringList clips = clipsFor(actions, variant.folder); !clips.isEmpty())
                variant.clips.insert(state.name, clips);
        }
    }

    Machine& m_machine;
    ClipFolders& m_clips;
    QStringList m_folders;
};

bool haveSameClipNames(const Project& a, const Project& b)
{
    return std::ranges::equal(a.clips, b.clips, [](const Clip& x, const Clip& y) {
        return x.name == y.name && x.keys.isEmpty() == y.keys.isEmpty();
    });
}

QSet<Role> rolesOf(const CastMember& member)
{
    QSet<Role> roles;
    for (const QString& action : member.actions()) {
        if (const std::optional<Role> role = Cast::roleOf(action))
            roles.insert(*role);
    }
    return roles;
}

/// The clips to build a cast's machine from, by action: those of its fullest member, with others' for what
/// that one lacks. Roles that most members lack are left out, or they would all turn into the one that has
/// it.
QMap<QString, QString> typicalClipsOf(QList<CastMember> members)
{
    QHash<Role, qsizetype> counts;
    for (const CastMember& member : std::as_const(members)) {
        for (const Role role : rolesOf(member))
            ++counts[role];
    }
    counts.removeIf([&](QHash<Role, qsizetype>::iterator count) { return 2 * *count < members.size(); });
    QSet<Role> wanted(counts.keyBegin(), counts.keyEnd());
    const auto fullest = std::ranges::max_element(
        members, {}, [&](const CastMember& it) { return (rolesOf(it) & wanted).size(); });
    std::rotate(members.begin(), fullest, fullest + 1);

    QMap<QString, QString> clips;
    for (const CastMember& member : std::as_const(members)) {
        const bool isFirst = clips.isEmpty();
        for (const QString& action : member.actions()) {
            const std::optional<Role> role = Cast::roleOf(action);
            if (role ? wanted.contains(*role) || counts.isEmpty() : isFirst)
                clips.insert(action, member.clipFor(action));
        }
        wanted -= rolesOf(member);
        if (wanted.isEmpty())
            break;
    }
    return clips;
}

} // namespace

QStringList foldersMatching(const QList<Clip>& clips, const QString& pattern)
{
    return ClipFolders(clips).matching(pattern);
}

QString likelyCastPattern(const QList<Clip>& clips, const QString& clip)
{
    ClipFolders folders(clips);
    QMap<QString, qsizetype> counts;
    QSet<QString> direct;
    for (const Clip& each : clips) {
        const QString folder = folderAbove(each.name);
        // As in `ogre/walk/left`.
        const bool isMove =
            Cast::roleOf(folder.section(u'/', -1)) && !Cast::roleOf(each.name.section(u'/', -1));
        direct.insert(isMove ? folderAbove(folder) : folder);
    }
    for (const QString& folder : std::as_const(direct)) {
        if (folders.holdsCharacter(folder))
            ++counts[folderAbove(folder).isEmpty() ? "*" : folderAbove(folder) + "/*"];
    }
    counts.removeIf([](QMap<QString, qsizetype>::iterator count) { return *count < 2; });
    const QStringList patterns = counts.keys();
    const auto rank = [&](const QString& pattern) {
        return std::pair(NamePattern(pattern).matches(folderAbove(clip)), counts.value(pattern));
    };
    return patterns.isEmpty() ? QString() : std::ranges::max(patterns, {}, rank);
}

MachineTemplate likelyCastTemplate(const QList<Clip>& clips, const QString& pattern)
{
    ClipFolders folders(clips);
    const CastMember first = folders.member(folders.matching(pattern).value(0));
    return Cast::allOf(clipsNamed(first.actions())).value(0).facingsFor(Role::Run).size() > 2
               ? MachineTemplate::TopDown
               : MachineTemplate::Platformer;
}

TemplateResult applyCastTemplate(MachineTemplate kind, const Project& project, const QString& pattern)
{
    ClipFolders folders(project.clips);
    QList<CastMember> members;
    for (const QString& folder : folders.matching(pattern))
        members.append(folders.member(folder));
    const QMap<QString, QString> typical = typicalClipsOf(members);
    Project model;
    model.tickRate = project.tickRate;
    for (auto action = typical.begin(); action != typical.end(); ++action)
        model.clips.emplace_back(*findNamed(project.clips, *action)).name = action.key();

    TemplateResult made = applyTemplate(kind, model);
    Machine& machine = made.machine;
    for (auto action = typical.begin(); action != typical.end(); ++action)
        replaceClip(machine, action.key(), *action);
    for (State& state : machine.states)
        state.clip = state.directions.clips.isEmpty() ? state.clip : state.name;
    const QString above = variantNameFor(folderAbove(pattern));
    machine.name = freeName(project.machines, above.isEmpty() || above.contains(u'*') ? "cast" : above);
    machine.cast.pattern = pattern;
    CastFollower(machine, folders).follow();
    noteClipsToMend(made, project);
    return made;
}

void setCastPattern(Project& project, Id machine, const QString& pattern)
{
    ClipFolders folders(project.clips);
    const QStringList members = pattern.isEmpty() ? QStringList() : folders.matching(pattern);
    editMachine(project, machine, [&](Machine& edited) {
        edited.cast.pattern = pattern;
        edited.cast.leftOut.clear();
        if (pattern.isEmpty()) {
            for (Variant& variant : edited.variants)
                variant.folder.clear();
            return;
        }
        edited.variants.removeIf([&](const Variant& variant) {
            return !variant.folder.isEmpty() && !members.contains(variant.folder);
        });
        CastFollower(edited, folders).follow();
    });
}

void followCasts(Project& project)
{
    followCasts(project, {});
}

void followCasts(Project& project, const Project& before)
{
    std::optional<ClipFolders> folders;
    for (const Machine& machine : QList(project.machines)) {
        const Machine* was = findById(before.machines, machine.id);
        if (machine.cast.pattern.isEmpty() ||
            (was != nullptr && was->states == machine.states && was->variants == machine.variants &&
             was->cast == machine.cast && haveSameClipNames(project, before)))
            continue;
        ClipFolders& known = folders ? *folders : folders.emplace(project.clips);
        editMachine(project, machine.id, [&](Machine& edited) {
            CastFollower follower(edited, known);
            if (was != nullptr && was->cast.pattern == machine.cast.pattern)
                follower.heedEditOf(*was);
            follower.follow();
        });
    }
}

} // namespace cel
