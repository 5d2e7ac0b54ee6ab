// The `runtime` format, and `json`, which spells out what the runtime reads from it.
#include "formats/writers.h"

#include "base/text.h"
#include "compile/compile.h"
#include "document/machine_file.h"
#include "formats/packed_atlas.h"
#include "model/spelling.h"
#include "model/timing.h"
#include "simulate/pose_json.h"

#include <celwright/library.hpp>

namespace cel {
namespace {

struct RuntimeExport {
    QByteArray celb;
    QList<OutputFile> pages;
};

std::optional<RuntimeExport> buildRuntime(const ExportJob& job)
{
    Diagnostics found;
    CompiledProject compiled = compileProject(job.project, job.art, job.projectPath, found);
    job.diagnostics.append(found);
    const std::optional<PackedAtlas> atlas = found.hasErrors() ? std::nullopt : packAtlas(job);
    if (!atlas)
        return std::nullopt;

    RuntimeExport result;
    compiled.clearPages();
    for (const PackedAtlas::Page& page : atlas->pages) {
        compiled.addPage(page.file.name, page.size);
        result.pages.append(page.file);
    }
    for (auto spot = atlas->spots.begin(); spot != atlas->spots.end(); ++spot)
        compiled.placeFrame(spot.key(), spot->page, spot->position);
    result.celb = compiled.bytes();
    return result;
}

Json pageJson(const rt::PageInfo& page)
{
    return Json::object()
        .add("file", toQString(page.file))
        .add("size", Json::list({page.width, page.height}));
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

Json cueJson(const Cue& cue)
{
    Json json = Json::object().add("name", cue.name);
    if (const auto* number = std::get_if<double>(&cue.value))
        json.add("value", *number);
    else if (const auto* text = std::get_if<QString>(&cue.value))
        json.add("value", *text);
    return json;
}

Json clipJson(const rt::Library& library, const Clip& clip)
{
    const rt::ClipId id = library.findClip(clip.name.toStdString());
    const rt::ClipInfo& info = library.clips()[id.index];
    Json keys = Json::list().inLines();
    for (const rt::StepInfo& step : info.steps.first(info.keyCount)) {
        const rt::Pose pose = library.pose(id, step.key);
        keys.items.push_back(Json::object()
                                 .add("frame", toQString(pose.frameName()))
                                 .add("ms", static_cast<double>(step.duration.count()) / flicksPerMs)
                                 .add("flicks", step.duration.count())
                                 .add("anchor", Json::list({pose.anchor().x, pose.anchor().y}))
                                 .add("flip", pose.flipped())
                                 .addUnlessEmpty("events", Json::listOf(clip.keys[step.key].events, cueJson))
                                 .addUnlessEmpty("points", pointsJson(pose))
                                 .addUnlessEmpty("boxes", boxesJson(pose)));
    }
    return Json::object()
        .add("name", clip.name)
        .add("wrap", wrapSpelling.of(info.wrap))
        .add("loopFrom", info.loopFrom)
        .add("keys", keys);
}

} // namespace

QList<OutputFile> writeRuntime(const ExportJob& job)
{
    const std::optional<RuntimeExport> built = buildRuntime(job);
    if (!built)
        return {};
    return built->pages + QList<OutputFile>{{job.baseName() + ".celb", built->celb}};
}

QList<OutputFile> writeRuntimeJson(const ExportJob& job)
{
    const std::optional<RuntimeExport> built = buildRuntime(job);
    if (!built)
        return {};
    const rt::Library library = rt::Library::load(built->celb.data(), built->celb.size());
    const auto clipOfLibrary = [&](const Clip& clip) { return clipJson(library, clip); };
    Json root = Json::object().inLines();
    root.add("celwrightExport", 1)
        .add("pages", Json::listOf(library.pages(), pageJson).inLines())
        .add("frames", Json::listOf(library.frames(), frameJson).inLines())
        .add("clips", Json::listOf(job.project.clips, clipOfLibrary).inLines())
        .add("machines", Json::listOf(job.project.machines, machineJson).inLines());
    return built->pages + QList<OutputFile>{{job.baseName() + ".celwright.json", writeJson(root) + '\n'}};
}

} // namespace cel
