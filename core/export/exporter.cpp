#include "export/exporter.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/export_format.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace cel {
namespace {

/// The same for all spellings of one path, whether or not it exists yet.
QString identityOf(const QString& path)
{
    std::error_code error;
    const auto resolved =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return QDir::cleanPath(error ? path : QString::fromStdU16String(resolved.u16string())).toCaseFolded();
}

bool sparesSources(const QList<OutputFile>& files, const QDir& folder, const ExportJob& job)
{
    QStringList inputs = job.art.files() << job.projectPath;
    for (const Event& event : job.project.events)
        inputs.append(event.sound);
    QSet<QString> guarded;
    for (const QString& input : std::as_const(inputs)) {
        if (!input.isEmpty())
            guarded.insert(identityOf(input));
    }

    for (const OutputFile& file : files) {
        const QString path = folder.filePath(file.name);
        if (guarded.contains(identityOf(path))) {
            job.diagnostics.error({path}, Tr::tr("this is a source of the project, and the export would "
                                                 "overwrite it; choose another folder"));
            return false;
        }
        if (hasImageName(path) && guarded.contains(identityOf(QFileInfo(path).path()))) {
            job.diagnostics.error({path}, Tr::tr("its folder is a source of the project, so it would become "
                                                 "a frame; choose another folder"));
            return false;
        }
    }
    return true;
}

/// Files written under hidden names, to be put in place together. Those that are not, it removes.
class Staging {
public:
    explicit Staging(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}
    Q_DISABLE_COPY_MOVE(Staging)
    ~Staging()
    {
        for (const QString& path : std::as_const(m_paths))
            QFile::remove(stagedPath(path));
    }

    bool add(const QString& path, const QByteArray& bytes)
    {
        QFile old(path);
        if (old.size() == bytes.size() && old.open(QIODevice::ReadOnly) && old.readAll() == bytes)
            return true;
        if (QFileInfo(path).isDir())
            return fail(path, Tr::tr("a folder has that name"));
        if (!makeFolderFor(path, m_diagnostics))
            return false;
        m_paths.append(path);
        QFile file(stagedPath(path));
        return (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()) ||
               fail(path, file.errorString());
    }

    bool commit()
    {
        for (; !m_paths.isEmpty(); m_paths.removeFirst()) {
            const QString& path = m_paths.constFirst();
            std::error_code error;
            // Unlike QFile's, this rename replaces the old file in one step.
            std::filesystem::rename(QFile(stagedPath(path)).filesystemFileName(),
                                    QFile(path).filesystemFileName(), error);
            if (error)
                return fail(path, QString::fromStdString(error.message()));
        }
        return true;
    }

private:
    static QString stagedPath(const QString& path)
    {
        const QFileInfo info(path);
        return info.dir().filePath(fill(".%1.%2.tmp", info.fileName(), QCoreApplication::applicationPid()));
    }

    bool fail(const QString& path, const QString& cause)
    {
        m_diagnostics.error({path}, fill(Tr::tr("cannot be written: %1"), cause));
        return false;
    }

    Diagnostics& m_diagnostics;
    QStringList m_paths;
};

std::optional<ExportSummary> writeFiles(const QList<OutputFile>& files, const QDir& folder,
                                        const ExportJob& job)
{
    ExportSummary summary{folder.path(), {}};
    Staging staging(job.diagnostics);
    for (const OutputFile& file : files) {
        if (job.progress.cancelled() || !staging.add(folder.filePath(file.name), file.bytes))
            return std::nullopt;
        summary.files.append(file.name);
    }
    return staging.commit() ? std::optional(summary) : std::nullopt;
}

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

std::optional<ExportSummary> runExport(const Project& project, const Art& art, const QString& projectPath,
                                       const ExportTarget& target, Progress& progress,
                                       Diagnostics& diagnostics)
{
    const std::optional<ExportFormat> format = findExportFormat(target.format);
    if (!format) {
        diagnostics.error({projectPath}, fill(Tr::tr("there is no export format \"%1\""), target.format));
        return std::nullopt;
    }
    Diagnostics found;
    const ExportJob job{project, art, projectPath, target.packing, progress, found};
    const QDir folder(exportFolder(target, projectPath));
    const QList<OutputFile> files = format->write(job);
    std::optional<ExportSummary> summary;
    if (!found.hasErrors() && sparesSources(files, folder, job))
        summary = writeFiles(files, folder, job);
    diagnostics.append(found);
    return summary;
}

} // namespace cel
