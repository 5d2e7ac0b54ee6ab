// The `runtime` format, and `json`, which spells out what the runtime reads from it.
#include "export/writers/writers.h"

#include "base/text.h"
#include "compile/compile.h"
#include "compile/compiler.h"
#include "export/narrowing.h"
#include "export/runtime_files.h"
#include "export/writers/export_json.h"

#include <celwright/library.hpp>

namespace cel {
namespace {

CompiledProject compileSkinPack(const ExportJob& job, Diagnostics& diagnostics)
{
    diagnostics.append(job.art.diagnostics(job.projectPath));
    if (job.project.skins.isEmpty())
        diagnostics.error({job.projectPath}, Tr::tr("the pack would hold no skins"));
    Compiler compiler(job.project, job.art, job.projectPath, diagnostics);
    for (const Skin& skin : job.project.skins)
        compiler.addSkin(skin);
    return compiler.finish();
}

/// The job's art has the frames that the skins replace too, and the game has those already.
std::optional<PackedAtlas> packCounterparts(const ExportJob& job, const rt::Library& pack)
{
    QList<SourceArt> sources = artOfSources(job.project, job.art);
    for (SourceArt& art : sources)
        keepFrames(art, [&](const QString& frame) {
            return static_cast<bool>(pack.findFrame(frame.toStdString()));
        });
    const Art art = Art::of(sources);
    return packAtlas(job.with(job.project, art));
}

std::optional<RuntimeFiles> buildRuntime(const ExportJob& job, ListedSounds sounds)
{
    Diagnostics found;
    CompiledProject compiled = job.isSkinPack ? compileSkinPack(job, found)
                                              : compileProject(job.project, job.art, job.projectPath, found);
    job.diagnostics.append(found);
    if (found.hasErrors())
        return std::nullopt;
    const std::optional<PackedAtlas> atlas =
        job.isSkinPack ? packCounterparts(job, compiled.library()) : packAtlas(job);
    if (!atlas)
        return std::nullopt;
    return runtimeFilesOf(std::move(compiled), *atlas, sounds, job);
}

Json pageJson(const rt::PageInfo& page)
{
    return Json::object()
        .add("file", toQString(page.file))
        .add("size", Json::list({page.width, page.height}));
}

Json pagesJson(const rt::Library& library, const QList<PerMap<OutputFile>>& maps)
{
    Json pages = Json::listOf(library.pages(), pageJson).inLines();
    for (qsizetype page = 0; page < maps.size(); ++page) {
        for (const MapKind kind : mapKinds) {
            if (const QString& file = maps[page][kind].name; !file.isEmpty())
                pages.items[page].add(kind == MapKind::Normal ? "normalMap" : "emissionMap", file);
        }
    }
    return pages;
}

Json frameJson(const rt::FrameInfo& frame)
{
    return Json::object()
        .add("name", toQString(frame.name))
        .add("page", frame.page)
        .add("rect", Json::list({frame.source.x, frame.source.y, frame.source.w, frame.source.h}))
        .add("offset", Json::list({frame.offsetX, frame.offsetY}))
        .add("size", Json::list({frame.width, frame.height}));
}

} // namespace

QList<OutputFile> writeRuntime(const ExportJob& job)
{
    const std::optional<RuntimeFiles> built = buildRuntime(job, ListedSounds::Used);
    if (!built)
        return {};
    return built->pages + QList<OutputFile>{{job.baseName() + ".celb", built->celb}} + built->sounds.files;
}

QList<OutputFile> writeRuntimeJson(const ExportJob& job)
{
    const std::optional<RuntimeFiles> built = buildRuntime(job, ListedSounds::All);
    if (!built)
        return {};
    const rt::Library library = rt::Library::load(built->celb.data(), built->celb.size());
    Json atlas = Json::object()
                     .add("pages", pagesJson(library, built->maps))
                     .add("frames", Json::listOf(library.frames(), frameJson).inLines());
    return built->pages + exportJsonFiles(job, library, built->sounds, std::move(atlas));
}

} // namespace cel
