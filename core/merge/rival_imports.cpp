#include "merge/rival_imports.h"

#include "art/recolor_edits.h"
#include "base/folder_above.h"
#include "import/pack_names.h"
#include "merge/name_kinds.h"
#include "model/edits.h"

namespace cel {
namespace {

/// A source that only one side has imported, and the clips that came of it.
struct NewImport {
    Source source;
    QStringList clips{};

    [[nodiscard]] QString diskFolder() const { return folderAbove(source.path); }
};

QSet<QString> setOfTexts(const QStringList& texts)
{
    return {texts.begin(), texts.end()};
}

QList<NewImport> importsOf(const Versions<Project>& projects, Side side)
{
    const QSet<QString> oldSources = setOfTexts(namesOf(projects.base.sources));
    const QSet<QString> oldClips = setOfTexts(namesOf(projects.base.clips));
    QSet<QStringList> sharedFiles;
    for (const Source& source : projects.of(otherThan(side)).sources)
        sharedFiles.insert(QStringList{source.path} + source.only);

    QList<NewImport> imports;
    QHash<QString, qsizetype> byFrame;
    for (const Source& source : projects.of(side).sources) {
        if (source.frames.isEmpty() || !source.recolors.isEmpty() || oldSources.contains(source.name) ||
            sharedFiles.contains(QStringList{source.path} + source.only))
            continue;
        for (const FrameRecord& record : source.frames)
            byFrame.insert(record.name, imports.size());
        imports.append({source});
    }
    for (const Clip& clip : projects.of(side).clips) {
        if (!oldClips.contains(clip.name) && !clip.keys.isEmpty() &&
            byFrame.contains(clip.keys.first().frame))
            imports[byFrame.value(clip.keys.first().frame)].clips.append(clip.name);
    }
    return imports;
}

/// Each with a mark of its kind.
QStringList namesTakenBy(const NewImport& import)
{
    QStringList names{u's' + import.source.name};
    for (const FrameRecord& record : import.source.frames)
        names.append(u'f' + record.name);
    for (const QString& clip : import.clips)
        names.append(u'c' + clip);
    return names;
}

/// The first pair that have a name in common.
std::optional<std::pair<NewImport, NewImport>> firstRivals(const QList<NewImport>& ours,
                                                           const QList<NewImport>& theirs)
{
    QHash<QString, const NewImport*> taken;
    for (const NewImport& import : theirs) {
        for (const QString& name : namesTakenBy(import))
            taken.insert(name, &import);
    }
    for (const NewImport& import : ours) {
        for (const QString& name : namesTakenBy(import)) {
            if (taken.contains(name))
                return std::pair(import, *taken.value(name));
        }
    }
    return std::nullopt;
}

/// The name of the innermost folder on disk that sets `own` apart.
QString folderApart(const NewImport& own, const NewImport& rival)
{
    QStringList mine = own.diskFolder().split(u'/');
    QStringList other = rival.diskFolder().split(u'/');
    while (!mine.isEmpty() && !other.isEmpty() && mine.last() == other.last()) {
        mine.removeLast();
        other.removeLast();
    }
    return mine.isEmpty() || mine.last().startsWith(u'.') ? QString() : mine.last();
}

/// `folder` goes within the one that the source is in already.
void nestImport(Project& project, const NewImport& import, const QString& folder,
                const QSet<QString>& rivalNames)
{
    const QString outer = folderAbove(import.source.name);
    const auto nested = [&](const QString& name) {
        const bool isWithin = !outer.isEmpty() && name.startsWith(outer + u'/');
        return isWithin ? underFolder(underFolder(outer, folder), name.sliced(outer.size() + 1))
                        : underFolder(folder, name);
    };
    const bool isOwnFolder = folder == import.source.name.section(u'/', -1);
    const QStringList frames = namesOf(import.source.frames);
    if (!isOwnFolder ||
        std::ranges::any_of(frames, [&](const QString& it) { return rivalNames.contains(u'f' + it); })) {
        NewNames names;
        for (const QString& frame : frames)
            names.insert(frame, nested(frame));
        renameFrames(project, names);
    }
    if (!isOwnFolder)
        renameSources(project, {{import.source.name, freeName(project.sources, nested(import.source.name))}});
    for (const QString& clip : import.clips)
        renameClip(project, idOfNamed(project.clips, clip), freeName(project.clips, nested(clip)));
}

/// A strip goes with the others of its folder on disk, and a file of many clips under its own name.
QString nestRival(Project& project, const QList<NewImport>& imports, const NewImport& own,
                  const NewImport& rival)
{
    const QSet<QString> rivalNames = setOfTexts(namesTakenBy(rival));
    const bool areNamesakes = own.source.name == rival.source.name;
    if (own.diskFolder() == rival.diskFolder() ||
        (!areNamesakes && own.clips.size() + rival.clips.size() > 2)) {
        const QString folder =
            areNamesakes ? own.source.path.section(u'/', -1) : own.source.name.section(u'/', -1);
        nestImport(project, own, folder, rivalNames);
        return folder;
    }
    QString folder = folderApart(own, rival);
    for (const NewImport& import : folder.isEmpty() ? QList<NewImport>() : imports) {
        if (import.diskFolder() == own.diskFolder())
            nestImport(project, import, folder, rivalNames);
    }
    return folder;
}

} // namespace

QStringList separateRivalImports(Versions<Project>& projects)
{
    QStringList folders;
    QSet<Id> tried;
    for (;;) {
        const QList<NewImport> ours = importsOf(projects, Side::Ours);
        const QList<NewImport> theirs = importsOf(projects, Side::Theirs);
        // What no folder can set apart is left to conflict.
        QList<NewImport> untried = ours;
        untried.removeIf([&](const NewImport& it) { return tried.contains(it.source.id); });
        const auto rivals = firstRivals(untried, theirs);
        if (!rivals)
            break;
        const auto& [our, their] = *rivals;
        tried.insert(our.source.id);
        const Versions<Project> before = projects;
        const QStringList made{nestRival(projects.ours, ours, our, their),
                               nestRival(projects.theirs, theirs, their, our)};
        if (made.first() == made.last())
            projects = before;
        else
            folders += made;
    }
    folders.removeAll(QString());
    return folders;
}

} // namespace cel
