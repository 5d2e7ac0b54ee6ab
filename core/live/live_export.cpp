#include "live/live_export.h"

#include "base/text.h"
#include "compile/compile.h"
#include "export/export_content.h"
#include "export/runtime_files.h"
#include "export/target_checks.h"

namespace cel {
namespace {

/// None after an error, or if those pages lack a frame that is now shown.
QList<OutputFile> filesOnOldPages(const Project& project, const QString& projectPath,
                                  const LiveExport& before, Progress& progress, Diagnostics& diagnostics)
{
    ExportTarget target = before.target;
    const std::optional<ExportFormat> format =
        checkTarget(target, project, before.art, projectPath, diagnostics);
    const std::optional<ExportContent> content =
        format ? contentFor(target, *format, project, before.art, projectPath, progress, diagnostics)
               : std::nullopt;
    if (!content)
        return {};
    CompiledProject compiled = compileProject(content->project, content->art, projectPath, diagnostics);
    const PackedAtlas& atlas = before.atlas;
    const auto isPacked = [&](const Frame* it) {
        return it->image.isBlank() || atlas.spots.contains(it->name);
    };
    if (diagnostics.hasErrors() || !std::ranges::all_of(content->art.frames(), isPacked))
        return {};

    const ExportSettings settings{projectPath, target.packing, exportFolder(target, projectPath),
                                  target.name};
    const RuntimeFiles files =
        runtimeFilesOf(std::move(compiled), atlas, ListedSounds::Used,
                       {settings, content->project, content->art, progress, diagnostics});
    return QList<OutputFile>{{before.files.first().name, files.celb}} + files.pages + files.sounds.files +
           atlas.mapFiles();
}

} // namespace

std::optional<ExportTarget> liveTargetOf(const Project& project, const QString& projectPath,
                                         const QString& exportName)
{
    for (const ExportTarget& target : project.exports + QList{ExportTarget()}) {
        const ExportSettings settings{.projectPath = projectPath, .name = target.name};
        if (target.format.compare(ExportTarget().format, Qt::CaseInsensitive) == 0 && !target.skinsOnly &&
            (exportName.isEmpty() || exportName == settings.baseName()))
            return target;
    }
    return std::nullopt;
}

LiveExport buildLiveExport(const Project& project, const Art& art, const QString& projectPath,
                           ExportTarget target, const LiveExport& before, Progress& progress,
                           Diagnostics& diagnostics)
{
    target.densities.clear();
    if (!before.files.isEmpty() && before.art.frames() == art.frames() && before.skins == project.skins &&
        before.target == target) {
        LiveExport again = before;
        again.files = filesOnOldPages(project, projectPath, before, progress, diagnostics);
        if (!again.files.isEmpty() || diagnostics.hasErrors())
            return again;
    }
    std::optional<BuiltExport> built = buildExport(project, art, projectPath, target, progress, diagnostics);
    if (!built)
        return {};
    std::ranges::stable_partition(built->files,
                                  [](const OutputFile& it) { return it.name.endsWith(".celb"); });
    return {built->files, built->atlas, art, project.skins, target};
}

QByteArrayList editMessages(const QList<OutputFile>& before, const QList<OutputFile>& after)
{
    QHash<QString, QByteArray> known;
    for (const OutputFile& file : before)
        known.insert(file.name, file.bytes);
    QByteArrayList messages;
    QByteArrayList names{"export"};
    for (const OutputFile& file : after) {
        names.append(file.name.toUtf8());
        if (const auto old = known.constFind(file.name); old == known.cend() || *old != file.bytes)
            messages.append(QByteArrayList{"file", names.last(), file.bytes}.join('\0'));
    }
    if (!after.isEmpty() && (!messages.isEmpty() || before.size() != after.size()))
        messages.append(names.join('\0'));
    return messages;
}

} // namespace cel
