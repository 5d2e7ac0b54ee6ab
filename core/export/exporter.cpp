#include "export/exporter.h"

#include "base/files.h"
#include "base/text.h"
#include "base/typed_path.h"
#include "compile/checks/machine_checks.h"
#include "export/densities.h"
#include "export/export_content.h"
#include "export/overwrite_guard.h"
#include "export/real_paths.h"
#include "export/skin_choice.h"
#include "export/target_checks.h"
#include "export/template/export_template.h"

#include <QDir>
#include <QSet>

namespace cel {
namespace {

QString matchCaseAsFarAsItExists(const QString& folder)
{
    for (qsizetype end = folder.size(); end > 0; end = folder.lastIndexOf(u'/', end - 1)) {
        if (const QString found = matchCaseOnDisk(folder.first(end)); QFile::exists(found))
            return found + folder.sliced(end);
    }
    return folder;
}

/// An atlas that cannot be read does not say which images are its pages.
QStringList possiblePagesOf(const Project& project, const Art& art)
{
    QSet<QString> folders;
    for (const Source& source : project.sources) {
        const SourceArt* read = art.source(source.id);
        if (read != nullptr && read->content.kind != SourceKind::Folder && !hasImageName(source.path) &&
            read->diagnostics.hasErrors())
            folders.insert(QFileInfo(source.path).path());
    }
    QStringList pages;
    for (const QString& folder : std::as_const(folders))
        pages += imagesIn(folder);
    return pages;
}

QSet<QString> identitiesOf(const QStringList& files)
{
    RealPaths paths;
    QSet<QString> identities;
    for (const QString& file : files)
        identities.insert(paths.identityOf(file));
    return identities;
}

bool isExcerpt(const ExportTarget& target, const ExportFormat& format, const Project& project)
{
    return !format.packs && !target.only.isEmpty() &&
           std::ranges::none_of(project.exports, [&](const ExportTarget& saved) {
               return saved.format == target.format && saved.name == target.name && saved.only == target.only;
           });
}

/// A format may have given them already.
void addWarningsOfMachines(const Project& project, const QString& projectPath, Diagnostics& found)
{
    Diagnostics warnings;
    checkMachines(project, projectPath, warnings);
    const QList<Diagnostic> given = found.list();
    for (const Diagnostic& warning : warnings.list()) {
        if (!given.contains(warning))
            found.append(warning);
    }
}

/// Pages that are enlarged must fit at their largest.
PackOptions packingOf(const ExportTarget& target, const ExportFormat& format)
{
    PackOptions packing = target.packing;
    if (format.enlargesPages() && !target.densities.isEmpty())
        packing.maxSize = std::max(packing.maxSize / static_cast<int>(target.densities.last()), 1);
    return packing;
}

void noteFullColorPages(const PackedAtlas& atlas, const QString& projectPath, Diagnostics& diagnostics)
{
    QStringList names;
    for (const PackedAtlas::Page& page : atlas.pages + atlas.denserPages) {
        if (page.colors == 0)
            names.append(page.file.name);
    }
    if (!names.isEmpty())
        diagnostics.note({projectPath}, fill(Tr::tr("a page with more than 256 colours, counting those bled "
                                                    "into clear pixels, stays RGBA: %1"),
                                             firstFew(names)));
}

} // namespace

QString exportFolder(const ExportTarget& target, const QString& projectPath)
{
    return matchCaseAsFarAsItExists(
        !target.folder.isEmpty()
            ? withHomeFolder(target.folder)
            : resolvePath(QFileInfo(projectPath).absolutePath(), "export/" + target.format.toLower()));
}

QStringList exportFoldersOf(const Project& project, const QString& projectPath)
{
    QList<ExportTarget> targets = project.exports;
    for (const ExportFormat& format : exportFormats())
        targets.append({format.id});
    QStringList folders;
    for (const ExportTarget& target : std::as_const(targets))
        folders.append(exportFolder(target, projectPath));
    return folders;
}

QList<ExportTarget> exportTargetsOf(const Project& project)
{
    return project.exports.isEmpty() ? QList{ExportTarget()} : project.exports;
}

QStringList inputsOf(const Project& project, const Art& art, const QString& projectPath)
{
    QStringList inputs = QStringList{projectPath} + art.files() + templatesOf(project.exports);
    for (const Event& event : project.events)
        inputs.append(matchCaseOnDisk(event.sound));
    inputs.removeAll(QString());
    inputs.removeDuplicates();
    return inputs;
}

QStringList templatesOf(const QList<ExportTarget>& targets)
{
    QStringList files;
    for (const ExportTarget& target : targets) {
        if (fillsTemplate(target))
            files.append(templatePathOf(target.templateFile));
    }
    files.removeAll(QString());
    return files;
}

std::optional<BuiltExport> buildExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics)
{
    ExportTarget applied = target;
    const std::optional<ExportFormat> format = checkTarget(applied, project, art, projectPath, diagnostics);
    if (!format)
        return std::nullopt;
    std::optional<ExportContent> content =
        contentFor(applied, *format, project, art, projectPath, progress, diagnostics);
    if (!content)
        return std::nullopt;

    if (applied.skinsOnly)
        content->project = skinsAloneOf(content->project);

    Diagnostics found;
    BuiltExport built{.folder = exportFolder(target, projectPath),
                      .projectPath = projectPath,
                      .format = format->id,
                      .only = applied.only,
                      .isExcerpt = isExcerpt(target, *format, project),
                      .inputs = identitiesOf(inputsOf(project, art, projectPath) +
                                             possiblePagesOf(project, art) + templatesOf({target}))};
    const ExportSettings settings{.projectPath = projectPath,
                                  .packing = packingOf(applied, *format),
                                  .folder = built.folder,
                                  .name = target.name,
                                  .packed = &built.atlas,
                                  .isPixelArt = content->isPixelArt,
                                  .isSkinPack = applied.skinsOnly,
                                  .pages = applied.pages,
                                  .denser = content->denser,
                                  .enlargesPages = format->enlargesPages(),
                                  .templateFile = applied.templateFile};
    const ExportJob job{settings, content->project, content->art, progress, found};
    built.files = format->write(job);
    built.files += built.atlas.mapFiles();
    built.files += writeDensities(*format, job, built.files, built.atlas);
    if (target.pages == PageFormat::Palette)
        noteFullColorPages(built.atlas, projectPath, found);
    built.baseName = job.baseName();
    addWarningsOfMachines(content->project, projectPath, found);
    diagnostics.append(found);
    if (found.hasErrors() || progress.cancelled() || !sparesInputs(built, diagnostics))
        return std::nullopt;
    return built;
}

QList<BuiltExport> buildExports(const Project& project, const Art& art, const QString& projectPath,
                                const QList<ExportTarget>& targets, Progress& progress,
                                Diagnostics& diagnostics)
{
    QList<BuiltExport> all;
    QSet<QString> told;
    for (const ExportTarget& target : targets) {
        Diagnostics found;
        const std::optional<BuiltExport> built =
            buildExport(project, art, projectPath, target, progress, found);
        // What is wrong with the project is found again for each target.
        const QSet<QString> earlier = told;
        for (const Diagnostic& diagnostic : found.list()) {
            if (!earlier.contains(*told.insert(diagnostic.text())))
                diagnostics.append(diagnostic);
        }
        if (!built)
            return {};
        all.append(*built);
    }
    return all;
}

QList<ExportSummary> runExports(const Project& project, const Art& art, const QString& projectPath,
                                const QList<ExportTarget>& targets, Progress& progress,
                                Diagnostics& diagnostics, Replacing replacing)
{
    const std::optional<ExportPlan> plan =
        planExports(buildExports(project, art, projectPath, targets, progress, diagnostics), replacing,
                    progress, diagnostics);
    return plan && carryOut(*plan, progress, diagnostics) ? plan->summaries : QList<ExportSummary>();
}

} // namespace cel
