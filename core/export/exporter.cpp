#include "export/exporter.h"

#include "base/files.h"
#include "base/text.h"
#include "export/export_content.h"
#include "export/staging.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>

namespace cel {
namespace {

/// Gives the same text for all spellings of one path, whether or not it exists yet.
class Identities {
public:
    QString of(const QString& path)
    {
        const QFileInfo file(path);
        if (file.isSymLink())
            return resolved(file.absoluteFilePath());
        // Following links is slow, and thousands of frames may share a folder.
        QString& folder = m_folders[file.absolutePath()];
        if (folder.isEmpty())
            folder = resolved(file.absolutePath());
        return QDir::cleanPath(folder + u'/' + file.fileName().toCaseFolded());
    }

private:
    static QString resolved(const QString& path)
    {
        std::error_code error;
        const auto real = std::filesystem::weakly_canonical(QFile(path).filesystemFileName(), error);
        return QDir::cleanPath(error ? path : QString::fromStdU16String(real.u16string())).toCaseFolded();
    }

    QHash<QString, QString> m_folders;
};

bool sparesInputs(const BuiltExport& built, const QStringList& inputs, Diagnostics& diagnostics)
{
    Identities identities;
    QSet<QString> guarded;
    for (const QString& input : inputs)
        guarded.insert(identities.of(input));

    for (const OutputFile& file : built.files) {
        const QString path = QDir(built.folder).filePath(file.name);
        if (guarded.contains(identities.of(path))) {
            diagnostics.error({path}, Tr::tr("this is a source of the project, and the export would "
                                             "overwrite it; choose another folder"));
            return false;
        }
        if (hasImageName(path) && guarded.contains(identities.of(QFileInfo(path).path()))) {
            diagnostics.error({path}, Tr::tr("its folder is a source of the project, so it would become "
                                             "a frame; choose another folder"));
            return false;
        }
    }
    return true;
}

bool nameIsValid(const QString& name, const QString& projectPath, Diagnostics& diagnostics)
{
    static const QRegularExpression illegal(R"([\x00-\x1f<>:"/\\|?*]|^\.)");
    const bool isValid = !name.contains(illegal);
    if (!isValid) {
        diagnostics.error({projectPath},
                          fill(Tr::tr("an export cannot be named \"%1\": a file's name may not start "
                                      "with a dot, or hold any of %2"),
                               name, R"(/\<>:"|?*)"));
    }
    return isValid;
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
    Identities m_identities;
    QHash<QString, QByteArray> m_contents;
};

} // namespace

QString exportFolder(const ExportTarget& target, const QString& projectPath)
{
    if (!target.folder.isEmpty())
        return target.folder;
    return resolvePath(QFileInfo(projectPath).absolutePath(), "export/" + target.format.toLower());
}

QList<ExportTarget> exportTargetsOf(const Project& project)
{
    return project.exports.isEmpty() ? QList{ExportTarget()} : project.exports;
}

QStringList inputsOf(const Project& project, const Art& art, const QString& projectPath)
{
    QStringList inputs = QStringList{projectPath} + art.files();
    for (const Event& event : project.events)
        inputs.append(event.sound);
    inputs.removeAll(QString());
    inputs.removeDuplicates();
    return inputs;
}

std::optional<BuiltExport> buildExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics)
{
    const std::optional<ExportFormat> format = findExportFormat(target.format);
    if (!format) {
        QStringList ids;
        for (const ExportFormat& known : exportFormats())
            ids.append(known.id);
        diagnostics.error({projectPath}, fill(Tr::tr("there is no export format \"%1\""), target.format) +
                                             suggestion(target.format, ids));
        return std::nullopt;
    }
    if (!nameIsValid(target.name, projectPath, diagnostics))
        return std::nullopt;
    ExportTarget applied = target;
    if (!format->packs)
        applied.packing = {};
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
        !sparesInputs(built, inputsOf(project, art, projectPath), diagnostics))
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
