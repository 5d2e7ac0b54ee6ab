#include "authoring/cast_table.h"

#include "base/folder_above.h"
#include "base/text.h"
#include "model/clip_words.h"
#include "model/machine_edits.h"

#include <QHash>

namespace cel {
namespace {

using CellKind = CastTable::Cell::Kind;

bool isFiledUnder(const QString& clip, const QString& folder)
{
    return !folder.isEmpty() && clip.size() > folder.size() && clip[folder.size()] == u'/' &&
           clip.startsWith(folder);
}

/// What follows the folder, and the folder's name if that is said again, as in `ogre/ogre_idle`.
QString nameWithinFolder(const QString& clip, const QString& folder)
{
    const QString rest = isFiledUnder(clip, folder) ? clip.sliced(folder.size() + 1) : clip;
    const QString character = folder.section(u'/', -1);
    const bool isSaidAgain = !character.isEmpty() && rest.size() > character.size() + 1 &&
                             rest.startsWith(character, Qt::CaseInsensitive) &&
                             !rest[character.size()].isLetterOrNumber();
    return isSaidAgain ? rest.sliced(character.size() + 1) : rest;
}

QString commonestFolderOf(const QStringList& clips)
{
    QStringList folders;
    std::ranges::transform(clips, std::back_inserter(folders), characterFolderOf);
    return folders.isEmpty()
               ? QString()
               : std::ranges::max(folders, {}, [&](const QString& folder) { return folders.count(folder); });
}

QStringList clipsOfState(const State& state)
{
    return clipsOf(Machine{.states = {state}});
}

class MachineTabler {
public:
    MachineTabler(const Machine& machine, const QList<Clip>& clips) : m_machine(machine)
    {
        for (qsizetype index = 0; index < clips.size(); ++index)
            m_indices.insert(clips[index].name, index);
        for (const State& state : machine.states)
            m_own.append(clipsOfState(state));
    }

    CastTable table()
    {
        CastTable made{.machine = m_machine.id};
        for (const State& state : m_machine.states)
            made.columns.append({state.name, state.id});
        const QString ownFolder = commonestFolderOf(clipsOf(Machine{.states = m_machine.states}));
        made.rows.append({.name = {}, .folder = ownFolder, .isMachinesOwn = true});
        QList<Variant> played{Variant()};
        for (const Variant& variant : m_machine.variants) {
            const QString folder =
                variant.folder.isEmpty() ? commonestFolderOf(clipsOf(variant)) : variant.folder;
            if (!made.rows.first().variant && standsForOwnClips(variant, ownFolder)) {
                made.rows.first() = {variant.name, folder, variant.id, true};
                continue;
            }
            made.rows.append({variant.name, folder, variant.id});
            played.append(variant);
        }
        for (const CastTable::Row& row : std::as_const(made.rows))
            m_folders.append(row.folder);
        for (qsizetype row = 0; row < made.rows.size(); ++row) {
            for (qsizetype state = 0; state < m_own.size(); ++state)
                made.rows[row].cells.append(cellOf(made.rows.at(row), played.at(row), state));
        }
        return made;
    }

private:
    [[nodiscard]] QStringList playedIn(const Variant& variant, qsizetype state) const
    {
        QStringList played = variant.clips.value(m_machine.states[state].name, m_own[state]);
        played.resize(m_own[state].size(), played.value(0));
        return played;
    }

    [[nodiscard]] bool standsForOwnClips(const Variant& variant, const QString& ownFolder) const
    {
        for (qsizetype state = 0; state < m_own.size(); ++state) {
            if (playedIn(variant, state) != m_own[state])
                return false;
        }
        return isFiledUnder(ownFolder + u'/', variant.folder);
    }

    [[nodiscard]] CellKind kindOfStatesClip(const QString& clip, const CastTable::Row& row) const
    {
        const auto holdsIt = [&](const QString& folder) { return isFiledUnder(clip, folder); };
        if (holdsIt(row.folder) && (row.isMachinesOwn || row.folder != m_folders.first()))
            return CellKind::Own;
        if (std::ranges::any_of(m_folders, holdsIt))
            return CellKind::Gap;
        if (row.isMachinesOwn)
            return CellKind::Own;
        return m_folders.first().isEmpty() ? CellKind::Gap : CellKind::Shared;
    }

    [[nodiscard]] CastTable::Cell cellOf(const CastTable::Row& row, const Variant& variant,
                                         qsizetype state) const
    {
        CastTable::Cell cell{CellKind::Own};
        const QStringList played = playedIn(variant, state);
        // Naming all of the state's own clips is a choice, and no oversight.
        const bool isChosen = played == m_own[state] && variant.clips.contains(m_machine.states[state].name);
        for (qsizetype way = 0; way < played.size(); ++way) {
            cell.clips.append(m_indices.value(played[way], -1));
            if (played[way] == m_own[state][way])
                cell.kind = std::max(cell.kind, kindOfStatesClip(played[way], row));
        }
        if (isChosen)
            cell.kind = std::min(cell.kind, CellKind::Shared);
        if (cell.clips.contains(-1))
            cell.kind = CellKind::Gap;
        return cell;
    }

    const Machine& m_machine;
    QHash<QString, qsizetype> m_indices;
    QList<QStringList> m_own; ///< By state.
    QStringList m_folders;    ///< By row.
};

/// `chosen` for each direction, or its sibling whose name ends as that direction's `own` clip does.
QStringList clipsForEachWay(const QString& chosen, QStringList own, const QList<Clip>& clips)
{
    const auto beginAlike = [&] {
        return std::ranges::all_of(own,
                                   [&](const QString& name) { return name.startsWith(own.first().left(1)); });
    };
    while (!own.first().isEmpty() && beginAlike()) {
        for (QString& name : own)
            name.remove(0, 1);
    }
    qsizetype ending = 0;
    for (const QString& name : std::as_const(own))
        ending = chosen.endsWith(name) ? std::max(ending, name.size()) : ending;
    for (QString& name : own) {
        const QString sibling = chosen.chopped(ending) + name;
        name = findNamed(clips, sibling) != nullptr ? sibling : chosen;
    }
    return own;
}

using ColumnAndWay = std::pair<qsizetype, qsizetype>;

/// Where each of the row's own clips belongs. One that also stands in for other states belongs to the state
/// that it is named for, or else to the first.
QMap<qsizetype, ColumnAndWay> homesOfClips(const CastTable& table, qsizetype row, const QList<Clip>& clips)
{
    const CastTable::Row& character = table.rows[row];
    const auto isAnothers = [&](const QString& clip) {
        return !isFiledUnder(clip, character.folder) &&
               std::ranges::any_of(
                   table.rows, [&](const CastTable::Row& other) { return isFiledUnder(clip, other.folder); });
    };
    QMap<qsizetype, ColumnAndWay> homes;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        const CastTable::Cell& cell = character.cells[column];
        for (qsizetype way = 0; way < cell.clips.size(); ++way) {
            const qsizetype clip = cell.clips[way];
            const bool isBorrowed =
                cell.kind != CellKind::Own && clip == table.rows.first().cells[column].clips.value(way);
            if (clip < 0 || isBorrowed || isAnothers(clips[clip].name))
                continue;
            const bool isNamedFor = nameWithinFolder(clips[clip].name, character.folder)
                                        .contains(table.columns[column].name, Qt::CaseInsensitive);
            if (!homes.contains(clip) || (isNamedFor && homes[clip].first != column))
                homes.insert(clip, {column, way});
        }
    }
    return homes;
}

QMap<QString, qsizetype> clipsByNameWithin(const QString& folder, const QList<Clip>& clips)
{
    QMap<QString, qsizetype> named;
    for (qsizetype index = 0; index < clips.size(); ++index) {
        if (isFiledUnder(clips[index].name, folder) && characterFolderOf(clips[index].name) == folder)
            named.insert(nameWithinFolder(clips[index].name, folder).toCaseFolded(), index);
    }
    return named;
}

} // namespace

qsizetype CastTable::Cell::shownClip() const
{
    const auto found = std::ranges::find_if(clips, [](qsizetype clip) { return clip >= 0; });
    return found != clips.end() ? *found : -1;
}

CastTable CastTable::ofMachine(const Machine& machine, const QList<Clip>& clips)
{
    return MachineTabler(machine, clips).table();
}

CastTable CastTable::ofFolders(const QList<Clip>& clips)
{
    // Both by folded name, since artists differ about capitals.
    QHash<QString, QHash<QString, qsizetype>> folders;
    QHash<QString, qsizetype> holders;
    CastTable table;
    for (qsizetype index = 0; index < clips.size(); ++index) {
        const QString folder = characterFolderOf(clips[index].name);
        const QString name = nameWithinFolder(clips[index].name, folder);
        if (folders[folder].contains(name.toCaseFolded()))
            continue;
        folders[folder].insert(name.toCaseFolded(), index);
        if (holders[name.toCaseFolded()]++ == 0)
            table.columns.append({name});
    }
    const auto isUsual = [&](const QString& name) { return 2 * holders.value(name) >= folders.size(); };
    std::ranges::stable_partition(table.columns,
                                  [&](const Column& column) { return isUsual(column.name.toCaseFolded()); });
    QStringList folded;
    for (const Column& column : std::as_const(table.columns))
        folded.append(column.name.toCaseFolded());
    QStringList names = folders.keys();
    std::ranges::sort(names, naturalLess);
    for (const QString& folder : std::as_const(names)) {
        const QHash<QString, qsizetype> held = folders.value(folder);
        const bool isOfCast = std::any_of(held.keyBegin(), held.keyEnd(), isUsual);
        Row& row = table.rows.emplace_back(Row{folder, folder});
        for (const QString& name : std::as_const(folded)) {
            const CellKind lack = isOfCast && isUsual(name) ? CellKind::Gap : CellKind::Absent;
            row.cells.append(held.contains(name) ? Cell{CellKind::Own, {held[name]}} : Cell{lack});
        }
    }
    return table;
}

QString characterFolderOf(const QString& clip)
{
    QString folder = folderAbove(clip);
    while (folder.contains(u'/') && isOnlyMoves(folder.section(u'/', -1)))
        folder = folderAbove(folder);
    return folder;
}

void bindCell(Project& project, const CastTable& table, qsizetype row, qsizetype column, const QString& clip)
{
    const CastTable::Row& character = table.rows.at(row);
    if (clip.isEmpty() && character.isMachinesOwn)
        return;
    modify(project.machines, table.machine, [&](Machine& machine) {
        State& state = machine.states[column];
        const QStringList bound = clipsForEachWay(clip, clipsOfState(state), project.clips);
        modify(machine.variants, character.variant, [&](Variant& variant) {
            if (clip.isEmpty())
                variant.clips.remove(state.name);
            else
                variant.clips.insert(state.name, bound);
        });
        if (!character.isMachinesOwn)
            return;
        if (state.directions.clips.isEmpty())
            state.clip = clip;
        for (qsizetype way = 0; way < state.directions.clips.size(); ++way)
            state.directions.clips[way].clip = bound.at(way);
    });
}

QString clipNameForCell(const CastTable& table, qsizetype row, qsizetype column)
{
    const QString& folder = table.rows.at(row).folder;
    return (folder.isEmpty() ? folder : folder + u'/') + table.columns.at(column).name;
}

QList<ClipMatch> matchClips(const CastTable& table, qsizetype row, qsizetype model, const QList<Clip>& clips)
{
    const QMap<qsizetype, ColumnAndWay> homes = homesOfClips(table, row, clips);
    const QMap<qsizetype, ColumnAndWay> models = homesOfClips(table, model, clips);
    QList<ClipMatch> matches;
    for (auto home = homes.begin(); home != homes.end(); ++home) {
        const auto [column, way] = *home;
        const qsizetype like = table.rows[model].cells[column].clips.value(way, -1);
        if (models.contains(like) && models[like].first == column && !models.contains(home.key()))
            matches.append({home.key(), like, column});
    }
    if (!table.machine)
        return matches;
    const QMap<QString, qsizetype> own = clipsByNameWithin(table.rows[row].folder, clips);
    const QMap<QString, qsizetype> namesakes = clipsByNameWithin(table.rows[model].folder, clips);
    for (auto clip = own.begin(); clip != own.end(); ++clip) {
        if (!homes.contains(*clip) && namesakes.value(clip.key(), *clip) != *clip)
            matches.append({*clip, namesakes[clip.key()], -1});
    }
    return matches;
}

} // namespace cel
