#include "import/import_plan.h"

#include "base/files.h"
#include "base/folders.h"
#include "imaging/parallel.h"
#include "import/clip_proposal.h"
#include "import/image_plan.h"

#include <QDir>
#include <QSet>

namespace cel {
namespace {

constexpr int deepestFolder = 4;

PlannedSource planAtlas(const QString& path, const ImportOptions& options)
{
    const QString name = QFileInfo(path).completeBaseName();
    return {path, name, name, {}, options.keyColor};
}

/// Each folder comes before those within it.
void listFolders(const QString& root, int depth, const ImportOptions& options, Diagnostics& diagnostics,
                 QList<std::pair<QString, QStringList>>& filesByFolder)
{
    const FolderListing listing = listFolder(root);
    filesByFolder.append({root, listing.files});
    for (const QString& inner : depth < deepestFolder ? listing.folders : QStringList()) {
        if (options.exportFolders.contains(inner))
            diagnostics.note({inner}, Tr::tr("it is left out, since the project is exported to it"));
        else
            listFolders(inner, depth + 1, options, diagnostics, filesByFolder);
    }
}

/// An atlas or an animation, as reading it went.
struct Described {
    QStringList files; ///< Its own first.
    Diagnostics diagnostics;
    std::pair<qsizetype, bool> rank;
};

/// Of two files that take each other in, the one named after the art is the better source.
std::pair<qsizetype, bool> rankOf(const QStringList& files)
{
    const QString stem = QFileInfo(files.first()).completeBaseName();
    const auto isItsPage = [&](const QString& file) {
        return hasImageName(file) && QFileInfo(file).completeBaseName() == stem;
    };
    return {files.size(), std::any_of(files.begin(), files.end(), isItsPage)};
}

/// The atlases and animations among the files, less those that another of them takes in, and those that
/// cannot be read: a project's folder often holds a stray one. `used` gets all that they read.
QStringList describedSources(const QStringList& files, const ReadContext& context, QSet<QString>& used)
{
    const QList<SourceKind> kinds = mappedInParallel(files, [&](const QString& file) {
        return context.progress.cancelled() ? SourceKind::Sheet : kindOfSource(file);
    });
    QList<Described> all;
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (context.progress.cancelled() || context.scope->isSpent() || kinds[i] == SourceKind::Sheet)
            continue;
        const QString& file = files[i];
        Described& read = all.emplace_back();
        read.files =
            readSource({.path = file}, {context.images, context.progress, read.diagnostics, context.scope})
                .files;
        read.rank = rankOf(read.files);
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Described& a, const Described& b) { return a.rank > b.rank; });
    QStringList sources;
    for (const Described& read : std::as_const(all)) {
        const QString& path = read.files.first();
        if (!used.contains(path) && read.diagnostics.hasErrors()) {
            context.diagnostics.warn({path},
                                     fill(Tr::tr("it is left out, since it cannot be read: %1"),
                                          read.diagnostics.text(Severity::Error).section(u'\n', 0, 0)));
        } else if (!used.contains(path)) {
            sources.append(path);
        }
        used.unite({read.files.begin(), read.files.end()});
    }
    std::sort(sources.begin(), sources.end(), naturalLess);
    return sources;
}

QList<PlannedSource> planFolder(const QString& root, const ImportOptions& options, const ReadContext& context)
{
    QList<std::pair<QString, QStringList>> filesByFolder;
    listFolders(root, 0, options, context.diagnostics, filesByFolder);
    QStringList files;
    for (const auto& folder : std::as_const(filesByFolder))
        files += folder.second;
    QList<PlannedSource> plan;
    QSet<QString> used;
    const QStringList described = describedSources(files, context, used);
    if (!context.spend(0, 0, {root}))
        return {};
    for (const QString& path : described)
        plan.append(planAtlas(path, options));

    const QSet<QString> sources(described.begin(), described.end());
    for (const auto& [folder, itsFiles] : std::as_const(filesByFolder)) {
        QStringList images = imagesAmong(itsFiles);
        // Strips often come with an animated preview, which is no reason to leave them out.
        images.removeIf([&](const QString& image) { return sources.contains(image); });
        const bool holdsPages =
            images.removeIf([&](const QString& image) { return used.contains(image); }) > 0;
        if (context.scope->isSpent())
            break;
        if (!images.isEmpty() && !holdsPages) {
            plan += planImages(folder, images, options, context);
        } else if (!images.isEmpty()) {
            context.diagnostics.note(
                {folder}, fill(Tr::tr("the folder holds an atlas, so its other images (%1) are left out"),
                               countOfFiles(images.size())));
        }
    }
    return plan;
}

QList<PlannedSource> planInput(const QString& path, const ImportOptions& options, const ReadContext& context)
{
    const SourceKind kind = kindOfSource(path);
    switch (options.slicing && kind == SourceKind::Atlas && hasImageName(path) ? SourceKind::Sheet : kind) {
    case SourceKind::Atlas:
    case SourceKind::Animation:
        if (options.slicing)
            context.diagnostics.warn({path}, Tr::tr("it has frames of its own, so it is not cut as asked"));
        return {planAtlas(path, options)};
    case SourceKind::Sheet:
        return planImage(path, options, context);
    default:
        const QList<PlannedSource> plan = planFolder(path, options, context);
        if (plan.isEmpty() && !context.scope->isSpent())
            context.diagnostics.error({path}, Tr::tr("the folder holds no art that can be read"));
        return plan;
    }
}

QList<PlannedSource> planSiblings(const QStringList& images, const ImportOptions& options,
                                  const ReadContext& context)
{
    const QDir folder = QFileInfo(images.first()).dir();
    QList<PlannedSource> plan = planImages(folder, images, options, context);
    if (plan.isEmpty() || plan.first().path != folder.path() ||
        imagesIn(folder.path()).size() == images.size())
        return plan;
    PlannedSource& frames = plan.first();
    for (const QString& image : images)
        frames.only.append(QFileInfo(image).fileName());
    if (const QList<ClipHint> clips = proposeClips(frames.only);
        clips.size() == 1 && !clips.first().name.isEmpty())
        frames.owner = std::exchange(frames.name, clips.first().name);
    return plan;
}

} // namespace

QList<PlannedSource> planImport(const QStringList& inputs, const ImportOptions& options,
                                const ReadContext& context)
{
    // Each group is one input, or the plain images of one folder.
    QList<QStringList> groups;
    QHash<QString, qsizetype> groupOfFolder;
    QStringList paths;
    for (const QString& input : inputs)
        paths.append(matchCaseOnDisk(QDir::cleanPath(QFileInfo(input).absoluteFilePath())));
    paths.removeDuplicates();
    for (const QString& path : std::as_const(paths)) {
        const QFileInfo file(path);
        const bool isImage = file.isFile() && hasImageName(path) && kindOfSource(path) == SourceKind::Sheet;
        const qsizetype group = isImage ? groupOfFolder.value(file.path(), groups.size()) : groups.size();
        if (isImage)
            groupOfFolder.insert(file.path(), group);
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].append(path);
    }
    QList<PlannedSource> plan;
    for (const QStringList& group : std::as_const(groups)) {
        if (!context.scope->isSpent())
            plan += group.size() > 1 ? planSiblings(group, options, context)
                                     : planInput(group.first(), options, context);
    }
    return plan;
}

} // namespace cel
