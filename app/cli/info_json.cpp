#include "info_json.h"

#include "art/counterparts.h"
#include "authoring/frame_data.h"
#include "celw/character_file.h"
#include "celw/export_target_file.h"
#include "celw/machine_file.h"
#include "celw/source_file.h"
#include "compile/compile.h"
#include "model/character_edits.h"
#include "model/edits.h"
#include "model/timing.h"
#include "simulate/pose_json.h"

#include <QFileInfo>

#include <cmath>

namespace cel::cli {
namespace {

/// Puts a member in its place, or else last.
void setMember(Json& object, const QString& key, Json value)
{
    value.key = key;
    const auto old = std::ranges::find(object.items, key, &Json::key);
    if (old != object.items.end())
        *old = std::move(value);
    else
        object.items.push_back(std::move(value));
}

Json cueInfo(const Cue& cue)
{
    Json json = Json::object().add("name", cue.name);
    if (!std::holds_alternative<std::monostate>(cue.value))
        json.add("value", valueJson(cue.value));
    return json;
}

/// `library` holds the clip as `id`.
Json clipInfo(const Clip& clip, const Project& project, const rt::Library& library, rt::ClipId id)
{
    Json keys = Json::list();
    for (const Key& key : clip.keys) {
        const rt::Pose pose = library.pose(id, keys.items.size());
        Json& json = keys.items.emplace_back(Json::object());
        json.add("frame", key.frame)
            .add("ms", millisecondsOf(key, clip, project))
            .add("anchor", Json::list({pose.anchor().x, pose.anchor().y}))
            .add("flip", pose.flipped())
            .addUnlessEmpty("events", Json::listOf(key.events, cueInfo))
            .addUnlessEmpty("points", pointsJson(pose))
            .addUnlessEmpty("boxes", boxesJson(pose))
            .addUnlessEmpty("windows", windowsJson(pose));
        if (pose.move() != rt::Vec2{})
            json.add("move", Json::list({pose.move().x, pose.move().y}));
        json.addUnlessEmpty("behind", encode(behindOf(clip, key)));
    }
    return Object()
        .set("name", clip.name)
        .set("wrap", wrapSpelling.of(clip.wrap))
        .set("keys", std::move(keys))
        .set("loopFrom", clip.loopFrom)
        .setUnless("stepped", clip.stepped, false)
        .setUnlessEmpty("properties", encode(clip.properties))
        .finish({});
}

Json clipsOfProjectInfo(const LoadedProject& loaded)
{
    Diagnostics faults;
    const CompiledProject compiled = compileProject(loaded.project, loaded.art, loaded.path, faults);
    const rt::Library whole = faults.hasErrors() ? rt::Library() : compiled.library();
    return Json::listOf(loaded.project.clips, [&](const Clip& clip) {
        const rt::ClipId id = whole.findClip(clip.name.toStdString());
        Json json =
            id ? clipInfo(clip, loaded.project, whole, id)
               : clipInfo(clip, loaded.project, compileClipPreview(loaded.project, loaded.art, clip), {0});
        json.add(paceSpelling.of(clip.pace.unit), clip.pace.value)
            .add("anchor", encode(clip.anchor))
            .addUnlessEmpty("source", clip.link.source)
            .addUnlessEmpty("tag", clip.link.tag);
        return json;
    });
}

/// As in the project file, but with what a script would otherwise have to work out, and one form for each
/// field.
Json machineInfo(Machine machine)
{
    machine.initial = initialStateOf(machine);
    machine.layout.clear();
    for (SavedScenario& scenario : machine.scenarios)
        scenario.trace.clear();
    Json json = machineJson(machine);
    for (const char* key : {"parameters", "states", "rules", "variants"}) {
        if (json.find(QString(key)) == nullptr)
            json.add(key, Json::list());
    }
    const auto listUnder = [&](QStringView key) -> std::vector<Json>& {
        return std::ranges::find(json.items, key, &Json::key)->items;
    };
    for (qsizetype index = 0; index < machine.states.size(); ++index)
        setMember(listUnder(u"states")[index], "clip", clipsOf(machine.states.at(index)).constFirst());
    for (qsizetype index = 0; index < machine.rules.size(); ++index) {
        const Rule& rule = machine.rules.at(index);
        Json& spelt = listUnder(u"rules")[index];
        setMember(spelt, "from", encode(rule.from));
        if (!rule.except.isEmpty())
            setMember(spelt, "except", encode(rule.except));
        if (!rule.events.isEmpty())
            setMember(spelt, "events", Json::listOf(rule.events, cueInfo));
    }
    return json;
}

/// Sounds are relative to `folder`, unless that is empty.
Json eventsInfo(const Project& project, const QString& folder)
{
    return Json::listOf(eventNames(project), [&](const QString& name) {
        const Event* described = findNamed(project.events, name);
        const Event event = described != nullptr ? *described : Event{name};
        Json json = Json::object().add("name", name);
        if (!event.sound.isEmpty())
            json.add("sound", folder.isEmpty() ? event.sound : relativePath(folder, event.sound))
                .add("volume", event.volume);
        json.addUnlessEmpty("effect", event.effect).addUnlessEmpty("at", event.at);
        return json;
    });
}

Json sourceInfo(Source source, const SourceArt& art, const QString& folder)
{
    source.frames.clear();
    source.tags.clear();
    source.machines.clear();
    return sourceTable()
        .write(source, folder)
        .addUnlessEmpty("format", art.content.format)
        .add("frames", encode(art.frameNames()));
}

Json skinInfo(const Skin& skin, qsizetype counterparts)
{
    return skinTable().write(skin, {}).add("counterparts", counterparts);
}

Json attacksInfo(const Project& project)
{
    const auto runJson = [](std::pair<qint64, qint64> run) { return Json::list({run.first, run.second}); };
    Json attacks = Json::list().inLines();
    for (const Clip& clip : project.clips) {
        if (const std::optional<FrameData> timing = frameDataOf(clip, project.tickRate)) {
            attacks.items.push_back(Json::object()
                                        .add("clip", clip.name)
                                        .add("startUp", timing->ticksOf(AttackPhase::StartUp))
                                        .add("active", timing->ticksOf(AttackPhase::Active))
                                        .add("recovery", timing->ticksOf(AttackPhase::Recovery))
                                        .add("total", timing->total())
                                        .add("cancel", Json::listOf(timing->cancels, runJson)));
        }
    }
    return attacks;
}

/// What a project and a .celb both have.
Json sharedInfo(const Project& project, Json frames, Json clips, Json skins, const QString& folder)
{
    return Json::object()
        .inLines()
        .add("frames", std::move(frames).inLines())
        .add("clips", std::move(clips).inLines())
        .add("events", eventsInfo(project, folder).inLines())
        .add("machines", Json::listOf(project.machines, machineInfo).inLines())
        .addUnlessEmpty("skins", std::move(skins).inLines())
        .addUnlessEmpty("characters", characterTable().writeList(project.characters, {}).inLines());
}

} // namespace

double millisecondsOf(const Key& key, const Clip& clip, const Project& project)
{
    const double ms = std::round(flicksOf(key, clip, project.tickRate) / flicksPerMs * 1e4) / 1e4;
    return std::isfinite(ms) ? ms : 0;
}

Json infoJson(const LoadedProject& loaded)
{
    const Project& project = loaded.project;
    const Art& art = loaded.art;
    const QString folder = QFileInfo(loaded.path).absolutePath();
    const auto frameJson = [&](const Frame* frame) {
        return Json::object()
            .add("name", frame->name)
            .add("size", encode(frame->image.size))
            .add("source", art.source(art.sourceOf(frame->name))->source.name);
    };
    const auto skinJson = [&](const Skin& skin) {
        return skinInfo(skin, counterpartsOf(skin, project, art).size());
    };
    const auto sourceJson = [&](const Source& source) {
        return sourceInfo(source, *art.source(source.id), folder);
    };
    return sharedInfo(project, Json::listOf(art.frames(), frameJson), clipsOfProjectInfo(loaded),
                      Json::listOf(project.skins, skinJson), folder)
        .add("sources", Json::listOf(project.sources, sourceJson).inLines())
        .add("exports", exportTargetTable().writeList(project.exports, folder).inLines())
        .add("tickRate", project.tickRate)
        .addUnlessEmpty("attacks", attacksInfo(project));
}

Json infoJson(const Project& contents, const rt::Library& library)
{
    const auto frameJson = [](const rt::FrameInfo& frame) {
        const auto [x, y, w, h] = frame.source;
        return Json::object()
            .add("name", toQString(frame.name))
            .add("size", Json::list({frame.width, frame.height}))
            .add("page", frame.page)
            .add("rect", Json::list({x, y, w, h}))
            .add("offset", Json::list({frame.offsetX, frame.offsetY}));
    };
    const auto pageJson = [](const rt::PageInfo& page) {
        return Json::object()
            .add("file", toQString(page.file))
            .add("size", Json::list({page.width, page.height}));
    };
    std::uint32_t index = 0;
    const auto clipJson = [&](const Clip& clip) { return clipInfo(clip, contents, library, {index++}); };
    const auto skinJson = [](const Skin& skin) { return skinInfo(skin, skin.frames.size()); };
    return sharedInfo(contents, Json::listOf(library.frames(), frameJson),
                      Json::listOf(contents.clips, clipJson), Json::listOf(contents.skins, skinJson), {})
        .add("pages", Json::listOf(library.pages(), pageJson).inLines());
}

} // namespace cel::cli
