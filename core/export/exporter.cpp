#include "export/exporter.h"

#include "base/files.h"
#include "base/text.h"
#include "export/export_content.h"
#include "export/overwrite_guard.h"
#include "export/staging.h"
#include "export/target_checks.h"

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

/// It is not removed, since nothing proves that an export wrote it.
void noteLeftOverPage(const BuiltExport& built, const QString& baseName, Diagnostics& diagnostics)
{
    const QString next = QDir(built.folder).filePath(fill("%1-%2.png", baseName, built.atlas.pages.size()));
    if (!built.atlas.pages.isEmpty() && QFile::exists(next))
        diagnostics.note({next}, Tr::tr("the export now has fewer pages, and does not use this one"));
}

/// Stages the files of several exports, which may share a file only if they agree on it.
class Writer {
public:
    explicit Writer(Diagnostics& diagnostics) : m_diagnostics(diagnostics), m_staging(diagnostics) {}

    std::optional<ExportSummary> add(const BuiltExport& built, const Progress& progress)
    {
        ExportSummary summary{built.folder, {}};
        const qsizetype before = m_staging.size();
        for (const OutputFile& file : built.files) {
            if (progress.cancelled() || !add(QDir(built.folder).filePath(file.name), file.bytes))
                return std::nullopt;
            summary.files.append(file.name);
        }
        summary.changed = m_staging.size() - before;
        return summary;
    }

    bool commit() { return m_staging.commit(); }

private:
    bool add(const QString& path, const QByteArray& bytes)
    {
        const QString identity = m_identities.of(path);
        const auto earlier = m_contents.constFind(identity);
        if (earlier == m_contents.cend()) {
            m_contents.insert(identity, bytes);
            return m_staging.add(path, bytes);
        }
        if (*earlier != bytes)
            m_diagnostics.error({path},
                                Tr::tr("two targets would write this file; give one another folder or name"));
        return *earlier == bytes;
    }

    Diagnostics& m_diagnostics;
    Staging m_staging;
    PathIdentities m_identities;
    QHash<QString, QByteArray> m_contents;
};

} // namespace

QString exportFolder(const ExportTarget& target, const QString& projectPath)
{
    return matchCaseAsFarAsItExists(
        !target.folder.isEmpty()
            ? target.folder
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
    QStringList inputs = QStringList{projectPath} + art.files();
    for (const Event& event : project.events)
        inputs.append(matchCaseOnDisk(event.sound));
    inputs.removeAll(QString());
    inputs.removeDuplicates();
    return inputs;
}

std::optional<BuiltExport> buildExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics)
{
    ExportTarget applied = target;
    const std::optional<ExportFormat> format = checkTarget(applied, project, art, projectPath, diagnostics);
    if (!format)
        return std::nullopt;
    const std::optional<ExportContent> content =
        contentFor(applied, project, art, projectPath, progress, diagnostics);
    if (!content)
        return std::nullopt;

    Diagnostics found;
    BuiltExport built{exportFolder(target, projectPath), {}, {}};
    const ExportJob job{.project = content->project,
                        .art = content->art,
                        .projectPath = projectPath,
                        .packing = applied.packing,
                        .progress = progress,
                        .diagnostics = found,
                        .folder = built.folder,
                        .name = target.name,
                        .packed = &built.atlas};
    built.files = format->write(job);
    diagnostics.append(found);
    if (found.hasErrors() || progress.cancelled() ||
        !sparesArt(built, inputsOf(project, art, projectPath) + possiblePagesOf(project, art), diagnostics))
        return std::nullopt;
    noteLeftOverPage(built, job.baseName(), diagnostics);
    return built;
}

QList<ExportSummary> runExports(const Project& project, const Art& art, const QString& projectPath,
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

    Writer writer(diagnostics);
    QList<ExportSummary> summaries;
    for (const BuiltExport& built : std::as_const(all)) {
        const std::optional<ExportSummary> summary = writer.add(built, progress);
        if (!summary)
            return {};
        summaries.append(*summary);
    }
    return writer.commit() ? summaries : QList<ExportSummary>();
}

} // namespace cel
