#include "import/import_plan.h"

#include "base/text.h"
#include "imaging/grid_detection.h"
#include "import/clip_proposal.h"

#include <QDir>
#include <QSet>
#include <QtConcurrentMap>

namespace cel {
namespace {

constexpr int deepestFolder = 4;

struct Sheet {
    QString path;
    QSize size;
    GridGuess guess;

    [[nodiscard]] qint64 area() const { return qint64{size.width()} * size.height(); }
    [[nodiscard]] bool isCut() const { return guess.cell != size; }
};

/// A file that cannot be read has no size; reading it as a source will say why.
Sheet examine(const QString& path, const ImportOptions& options, ImageCache& images)
{
    Diagnostics ignored;
    const QImage image = loadSourceImage({.keyColor = options.keyColor}, path, images, ignored);
    if (image.isNull())
        return {path, {}, {}};
    return {path, image.size(), guessGrid(image, QFileInfo(path).completeBaseName())};
}

PlannedSource planSheet(const Sheet& sheet, const ImportOptions& options)
{
    Slicing slicing = options.slicing.value_or(sheet.isCut() ? Slicing::grid(sheet.guess.cell) : Slicing());
    slicing.skipEmpty = slicing.mode == Slicing::Mode::Grid && !options.keepEmpty;
    const QFileInfo file(sheet.path);
    return {sheet.path, withoutSizeHint(file.completeBaseName()), file.absoluteDir().dirName(), slicing,
            options.keyColor};
}

PlannedSource planAtlas(const QString& path, const ImportOptions& options)
{
    const QString name = QFileInfo(path).completeBaseName();
    return {path, name, name, {}, options.keyColor};
}

bool areStrips(const QList<Sheet>& sheets)
{
    QStringList names;
    qint64 cutArea = 0;
    qint64 area = 0;
    bool sameSize = true;
    for (const Sheet& sheet : sheets) {
        names.append(QFileInfo(sheet.path).fileName());
        cutArea += sheet.isCut() ? sheet.area() : 0;
        area += sheet.area();
        sameSize = sameSize && sheet.size == sheets.first().size && !sheet.guess.named;
    }
    const bool isSequence = sheets.size() > 1 && sameSize && proposeClips(names).size() == 1;
    return !isSequence && 2 * cutArea > area;
}

/// One character's strips share a cell size, which mends a wrong guess at one of them.
void agreeOnCell(QList<Sheet>& sheets)
{
    QHash<QSize, qint64> votes;
    QSize winner;
    for (const Sheet& sheet : std::as_const(sheets)) {
        if (!sheet.isCut())
            continue;
        const qint64 total = votes[sheet.guess.cell] += sheet.area();
        winner = total > votes.value(winner) ? sheet.guess.cell : winner;
    }
    for (Sheet& sheet : sheets) {
        if (!sheet.guess.named && winner.isValid() && sheet.size.height() == winner.height() &&
            sheet.size.width() % winner.width() == 0)
            sheet.guess.cell = winner;
    }
}

QList<PlannedSource> planImages(const QDir& folder, const QStringList& files, const ImportOptions& options,
                                ReadContext context)
{
    context.progress.expect(files.size());
    auto sheets = QtConcurrent::blockingMapped<QList<Sheet>>(files, [&](const QString& file) {
        context.progress.step();
        return context.progress.cancelled() ? Sheet() : examine(file, options, context.images);
    });
    if (!options.slicing && !areStrips(sheets))
        return {{folder.path(),
                 folder.dirName(),
                 QFileInfo(folder.path()).dir().dirName(),
                 {},
                 options.keyColor}};
    agreeOnCell(sheets);
    QList<PlannedSource> plan;
    for (const Sheet& sheet : std::as_const(sheets))
        plan.append(planSheet(sheet, options));
    return plan;
}

QStringList sortedEntries(const QDir& folder, QDir::Filters filters)
{
    QStringList names = folder.entryList(filters, QDir::Unsorted);
    names.removeAll("__MACOSX");
    std::sort(names.begin(), names.end(), naturalLess);
    for (QString& name : names)
        name = folder.filePath(name);
    return names;
}

QStringList foldersWithin(const QString& root, int depth = 0)
{
    QStringList folders{root};
    for (const QString& inner : sortedEntries(root, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (depth < deepestFolder)
            folders += foldersWithin(inner, depth + 1);
    }
    return folders;
}

/// The atlases and animations among the files, less those that another of them takes in. `used` gets
/// all that they read.
QStringList describedSources(const QStringList& files, ReadContext context, QSet<QString>& used)
{
    QList<QStringList> reads;
    for (const QString& file : files) {
        Diagnostics ignored;
        if (!context.progress.cancelled() && kindOfSource(file) != SourceKind::Sheet)
            reads.append(readSource({.path = file}, {context.images, context.progress, ignored}).files);
    }
    std::stable_sort(reads.begin(), reads.end(),
                     [](const QStringList& a, const QStringList& b) { return a.size() > b.size(); });
    QStringList sources;
    for (const QStringList& read : std::as_const(reads)) {
        if (!used.contains(read.first()))
            sources.append(read.first());
        used.unite({read.begin(), read.end()});
    }
    std::sort(sources.begin(), sources.end(), naturalLess);
    return sources;
}

QList<PlannedSource> planFolder(const QString& root, const ImportOptions& options, ReadContext context)
{
    const QStringList folders = foldersWithin(root);
    QStringList files;
    for (const QString& folder : folders)
        files += sortedEntries(folder, QDir::Files);
    QList<PlannedSource> plan;
    QSet<QString> used;
    for (const QString& path : describedSources(files, context, used))
        plan.append(planAtlas(path, options));

    for (const QString& folder : folders) {
        QStringList images = imagesIn(folder);
        const bool holdsOthers =
            images.removeIf([&](const QString& image) { return used.contains(image); }) > 0;
        if (!images.isEmpty() && !holdsOthers) {
            plan += planImages(folder, images, options, context);
        } else if (!images.isEmpty()) {
            context.diagnostics.note(
                {folder},
                fill(Tr::tr(
                         "the folder holds an atlas or an animation, so its other images (%1) are left out"),
                     countOfFiles(images.size())));
        }
    }
    return plan;
}

} // namespace

QList<PlannedSource> planImport(const QString& input, const ImportOptions& options, ReadContext context)
{
    const QString path = QDir::cleanPath(QFileInfo(input).absoluteFilePath());
    switch (kindOfSource(path)) {
    case SourceKind::Atlas:
    case SourceKind::Animation:
        return {planAtlas(path, options)};
    case SourceKind::Sheet:
        return {planSheet(examine(path, options, context.images), options)};
    default:
        const QList<PlannedSource> plan = planFolder(path, options, context);
        if (plan.isEmpty())
            context.diagnostics.error({path}, Tr::tr("the folder holds no images"));
        return plan;
    }
}

} // namespace cel
