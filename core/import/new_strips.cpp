#include "import/new_strips.h"

#include "base/files.h"
#include "base/folder_above.h"
#include "base/folders.h"
#include "base/input_limits.h"
#include "base/unique_names.h"
#include "celw/export_record.h"
#include "import/characters.h"
#include "import/grouping_guess.h"
#include "import/image_plan.h"
#include "import/known_layouts.h"
#include "import/pack_names.h"
#include "import/regrouping.h"
#include "import/source_clips.h"
#include "model/edits.h"

#include <QSet>

namespace cel {
namespace {

QString nameOnDisk(const QString& path)
{
    return path.section(u'/', -1);
}

/// By folder, the images among the sources that clips follow.
QMap<QString, QList<Source>> stripsByFolder(const QList<Source>& sources)
{
    QMap<QString, QList<Source>> strips;
    for (const Source& source : sources) {
        if (!source.tags.isEmpty() && !source.frames.isEmpty() &&
            source.frames.first().origin.entry.isEmpty())
            strips[folderAbove(source.path)].append(source);
    }
    return strips;
}

bool isRecorded(const Project& project, const QString& folder)
{
    return std::ranges::count(project.folders, folder, &SourceFolder::path) > 0;
}

void recordFolder(Project& project, const QString& folder, const QStringList& images)
{
    if (!isRecorded(project, folder))
        project.folders.append({folder});
    for (const QString& image : images)
        setKnown(project, folder + u'/' + nameOnDisk(image), true);
}

/// What all the items have, if they agree.
template <class Item, class Get>
auto sharedBy(const QList<Item>& items, const Get& get)
{
    using Value = std::decay_t<std::invoke_result_t<Get, const Item&>>;
    const auto agrees = [&](const Item& it) {
        return std::invoke(get, it) == std::invoke(get, items.first());
    };
    return !items.isEmpty() && std::ranges::all_of(items, agrees)
               ? std::optional<Value>(std::invoke(get, items.first()))
               : std::nullopt;
}

/// The folder of the project that most of them are in.
template <class Item>
QString usualFolderOf(const QList<Item>& items)
{
    QMap<QString, int> counts;
    for (const Item& item : items)
        ++counts[folderAbove(item.name)];
    return counts.isEmpty() ? QString() : std::max_element(counts.cbegin(), counts.cend()).key();
}

/// One new image, and the strips and clips that it joins.
class Newcomer {
public:
    Newcomer(Project& project, const Art& art, const QString& path, const ReadContext& context)
        : m_project(project), m_art(art), m_path(path), m_context(context)
    {
        for (const Source& source : std::as_const(project.sources)) {
            if (folderAbove(source.path) == folderAbove(path) && hasImageName(source.path))
                m_siblings.append(source);
        }
        const QStringList names = namesOf(m_siblings);
        for (const Clip& clip : std::as_const(project.clips)) {
            if (names.contains(clip.link.source))
                m_clips.append(clip);
        }
    }

    std::optional<ArtChange> add()
    {
        if (m_siblings.isEmpty() || kindOfSource(m_path) != SourceKind::Sheet || isRenamedSibling())
            return std::nullopt;
        std::optional<SourceArt> art = read();
        if (!art)
            return std::nullopt;
        Source& source = art->source;
        QList<Clip> clips = clipsOf(*art);
        art->source.frames = recordsOf(art->frames);
        const QStringList tags = namesOf(clips);
        const QString folder = source.grouping.kind == Grouping::Kind::Layout
                                   ? folderForClips(m_project, *art, clips)
                                   : usualFolderOf(m_clips);
        for (Clip& clip : clips)
            clip.name = freeName(m_project.clips, underFolder(folder, clip.name));
        clips = anchored(clips, *art);

        ArtChange change{.source = source.id, .addedClips = namesOf(clips)};
        qsizetype place = placeAmongClips();
        for (qsizetype index = 0; index < clips.size(); ++index) {
            Clip& clip = clips[index];
            source.tags.append(withoutIds(clip));
            source.tags.last().name = tags[index];
            clip.link = {source.name, tags[index]};
            clip.pace = sharedBy(m_clips, &Clip::pace).value_or(clip.pace);
            clip.wrap = chosenWrap().value_or(clip.wrap);
            m_project.clips.insert(place++, clip);
        }
        m_project.sources.insert(placeAmongSources(), source);
        setKnown(m_project, m_path, true);
        return change;
    }

private:
    [[nodiscard]] bool isRenamedSibling() const
    {
        return std::ranges::any_of(m_siblings, [&](Source source) {
            if (FileStatus::of(matchCaseOnDisk(source.path)).exists())
                return false;
            source.path = m_path;
            const SourceArt art = SourceArt::read(source, m_context.images, m_context.progress);
            return !art.frames.isEmpty() &&
                   std::ranges::count(art.frames, Fate::Unchanged, &Frame::fate) == art.frames.size();
        });
    }

    [[nodiscard]] std::optional<SourceArt> read() const
    {
        QList<const SourceArt*> siblings;
        for (const Source& source : m_siblings)
            siblings.append(m_art.source(source.id));
        const std::optional<PlannedSource> plan = planBeside(m_path, siblings, m_context);
        if (!plan)
            return std::nullopt;
        const Source source{.name = freeName(m_project.sources, underFolder(usualFolderOf(m_siblings),
                                                                            withoutRpgMarks(plan->name))),
                            .path = m_path,
                            .slicing = plan->slicing,
                            .keyColor = plan->background.keyColor(),
                            .otherKeyColors = plan->background.colors.mid(1),
                            .keyTolerance = plan->background.tolerance};
        SourceArt art = SourceArt::read(source, m_context.images, m_context.progress);
        if (art.frames.isEmpty() || art.diagnostics.hasErrors())
            return std::nullopt;
        UniqueNames names;
        for (const Source& other : std::as_const(m_project.sources)) {
            for (const FrameRecord& record : other.frames)
                names.reserve(record.name);
        }
        for (Frame& frame : art.frames)
            frame.name = names.takeOrNest(frame.name, plan->owner);
        art.source.grouping = groupingFor(art);
        return art;
    }

    /// One that the user gave all its siblings, or else a guess.
    [[nodiscard]] Grouping groupingFor(const SourceArt& art) const
    {
        const std::optional<Grouping> shared = sharedBy(m_siblings, &Source::grouping);
        const SourceArt& sibling = *m_art.source(m_siblings.first().id);
        return shared && *shared != guessGrouping(sibling) ? *shared : guessGrouping(art);
    }

    /// A character's anchors agree with its other clips. Anything else takes the preset that the user gave
    /// them all.
    [[nodiscard]] QList<Clip> anchored(const QList<Clip>& clips, const SourceArt& art) const
    {
        QList<SourceArt> sources{art};
        for (const Source& source : m_siblings)
            sources.append(*m_art.source(source.id));
        QList<Clip> all = m_clips + clips;
        QList<Id> ids;
        for (const Clip& clip : clips)
            ids.append(clip.id);
        const QList<Id> stood = standOnFeet(all, ids, Art::of(sources), Standing::Characters);
        const std::optional<Anchor> shared = sharedBy(m_clips, &Clip::anchor);
        QList<Clip> result = all.last(clips.size());
        for (Clip& clip : result) {
            if (!stood.contains(clip.id) && shared && isUsersChoice(&Clip::anchor) &&
                shared->kind != Anchor::Kind::Custom)
                clip.anchor = *shared;
        }
        return result;
    }

    /// Whether the user has changed this member in any sibling clip.
    template <class Value>
    [[nodiscard]] bool isUsersChoice(Value Clip::*member) const
    {
        return std::ranges::any_of(m_clips, [&](const Clip& clip) {
            const Clip* tag = findNamed(findNamed(m_siblings, clip.link.source)->tags, clip.link.tag);
            return tag != nullptr && tag->*member != clip.*member;
        });
    }

    [[nodiscard]] std::optional<Wrap> chosenWrap() const
    {
        return m_clips.size() > 1 && isUsersChoice(&Clip::wrap) ? sharedBy(m_clips, &Clip::wrap)
                                                                : std::nullopt;
    }

    /// The index at which the new image keeps its siblings in file order.
    template <class Item, class PathOf>
    [[nodiscard]] qsizetype placeAmong(const QList<Item>& all, const QList<Item>& siblings,
                                       const PathOf& pathOf) const
    {
        for (const Item& sibling : siblings) {
            if (imagesAmong({pathOf(sibling), m_path}).constFirst() == m_path)
                return indexOfId(all, sibling.id);
        }
        return siblings.isEmpty() ? all.size() : indexOfId(all, siblings.last().id) + 1;
    }

    [[nodiscard]] qsizetype placeAmongSources() const
    {
        return placeAmong(m_project.sources, m_siblings, [](const Source& source) { return source.path; });
    }

    [[nodiscard]] qsizetype placeAmongClips() const
    {
        return placeAmong(m_project.clips, m_clips,
                          [this](const Clip& clip) { return findNamed(m_siblings, clip.link.source)->path; });
    }

    Project& m_project;
    const Art& m_art;
    const QString& m_path;
    const ReadContext& m_context;
    QList<Source> m_siblings;
    QList<Clip> m_clips; ///< Those that follow the siblings.
};

} // namespace

QStringList newImagesOf(const Project& project)
{
    if (project.folders.isEmpty())
        return {};
    QSet<QString> met;
    for (const Source& source : project.sources)
        met.insert(foldedName(source.path));
    QStringList images;
    for (const SourceFolder& folder : project.folders) {
        for (const QString& name : folder.known)
            met.insert(foldedName(folder.path + u'/' + name));
        // An export may be written beside the art.
        for (const ExportRecord& record : exportRecordsIn(matchCaseOnDisk(folder.path))) {
            for (const RecordedFile& file : record.files)
                met.insert(foldedName(folder.path + u'/' + file.name));
        }
        for (const QString& image : artImagesIn(matchCaseOnDisk(folder.path))) {
            const QString path = folder.path + u'/' + nameOnDisk(image);
            if (!met.contains(foldedName(path)))
                images.append(path);
        }
    }
    return images;
}

QStringList pathsForNewStrips(const Project& project)
{
    QStringList paths = newImagesOf(project);
    for (const SourceFolder& folder : project.folders)
        paths.append(matchCaseOnDisk(folder.path));
    return paths;
}

QList<ArtChange> addNewStrips(Project& project, const Art& art, ImageCache& images, Progress& progress)
{
    QStringList paths = newImagesOf(project);
    if (paths.isEmpty())
        return {};
    Art current = Art::load(project, images, progress, art);
    const QStringList pages = current.files();
    paths.removeIf([&](const QString& path) { return pages.contains(path); });
    QList<ArtChange> changes;
    Diagnostics unwanted;
    const ReadContext context{images, progress, unwanted};
    for (const QString& path : std::as_const(paths)) {
        current = Art::load(project, images, progress, current);
        if (progress.cancelled())
            break;
        if (const auto change = unlessOutOfMemory(
                path, unwanted, [&] { return Newcomer(project, current, path, context).add(); }))
            changes.append(*change);
    }
    return changes;
}

void recordImportedFolders(Project& project, const QStringList& inputs, const QList<Id>& sources)
{
    QStringList roots;
    for (const QString& input : inputs)
        roots.append(matchCaseOnDisk(QDir::cleanPath(QFileInfo(input).absoluteFilePath())) + u'/');
    const QSet<Id> ids(sources.begin(), sources.end());
    QList<Source> imported = project.sources;
    imported.removeIf([&](const Source& source) { return !ids.contains(source.id); });
    for (const Source& source : std::as_const(imported))
        setKnown(project, source.path, true);
    const QMap<QString, QList<Source>> strips = stripsByFolder(imported);
    for (auto folder = strips.begin(); folder != strips.end(); ++folder) {
        const QStringList images = artImagesIn(folder.key());
        const auto holdsIt = [&](const QString& root) { return (folder.key() + u'/').startsWith(root); };
        const bool areAllPicked = images.size() > 1 && images.size() == folder->size();
        if (areAllPicked || std::ranges::any_of(std::as_const(roots), holdsIt))
            recordFolder(project, folder.key(), images);
    }
}

void recordUnrecordedFolders(Project& project, Diagnostics& diagnostics)
{
    const QMap<QString, QList<Source>> strips = stripsByFolder(project.sources);
    for (auto folder = strips.begin(); folder != strips.end(); ++folder) {
        const auto isOld = [](const Source& source) { return source.edition == 1; };
        if (isRecorded(project, folder.key()) || std::ranges::none_of(*folder, isOld))
            continue;
        const QStringList images = artImagesIn(matchCaseOnDisk(folder.key()));
        // One file, or a few out of many, were picked by hand.
        if (images.isEmpty() || folder->size() == 1 || 2 * folder->size() <= images.size())
            continue;
        recordFolder(project, folder.key(), {});
        QStringList others;
        for (const QString& image : newImagesOf(project)) {
            if (folderAbove(image) == folder.key() && kindOfSource(image) == SourceKind::Sheet)
                others.append(nameOnDisk(image));
        }
        recordFolder(project, folder.key(), images);
        if (!others.isEmpty()) {
            diagnostics.note({folder.key()},
                             fill(Tr::tr("these images are not in the project; import any that you want: %1"),
                                  firstFew(others)));
        }
    }
}

} // namespace cel
