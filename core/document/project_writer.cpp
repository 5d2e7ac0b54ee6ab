#include "document/project_file.h"

#include "base/files.h"
#include "model/spelling.h"

#include <QDir>

namespace cel {
namespace {

/// Builds an object in a fixed order, leaving out defaults.
class Object {
public:
    Object& set(const QString& key, Json value)
    {
        m_json.add(key, std::move(value));
        return *this;
    }
    Object& setIf(bool wanted, const QString& key, Json value)
    {
        return wanted ? set(key, std::move(value)) : *this;
    }
    template <class Value>
    Object& setUnless(const QString& key, const Value& value, const std::type_identity_t<Value>& fallback)
    {
        return value != fallback ? set(key, value) : *this;
    }
    Object& setUnlessEmpty(const QString& key, Json value)
    {
        m_json.addUnlessEmpty(key, std::move(value));
        return *this;
    }
    template <class Item, class Convert>
    Object& setLines(const QString& key, const QList<Item>& items, const Convert& convert)
    {
        return setUnlessEmpty(key, Json::listOf(items, convert).inLines());
    }

    Json finish(const UnknownFields& unknown)
    {
        for (const UnknownField& field : unknown)
            m_json.add(field.key, Json::verbatim(field.json));
        return std::move(m_json);
    }

    /// An object with one member can be written as that member alone.
    Json finishOrShorten(const UnknownFields& unknown)
    {
        Json json = finish(unknown);
        return json.items.size() == 1 ? json.items.front() : json;
    }

private:
    Json m_json = Json::object();
};

template <class Rect>
Json rectJson(const Rect& rect)
{
    return Json::list({rect.x(), rect.y(), rect.width(), rect.height()});
}

Json sizeJson(QSize size)
{
    return Json::list({size.width(), size.height()});
}

QString storedPath(const QDir& folder, const QString& path)
{
    return path.isEmpty() ? path : folder.relativeFilePath(path);
}

Json slicingJson(const Slicing& slicing)
{
    return Object()
        .setIf(slicing.mode == Slicing::Mode::Strip, "strip", slicing.count)
        .setIf(slicing.mode == Slicing::Mode::Grid, "grid", sizeJson(slicing.cell))
        .setIf(slicing.mode == Slicing::Mode::Islands, "islands", true)
        .setUnless("merge", slicing.mergeDistance, Slicing().mergeDistance)
        .setUnless("minSize", slicing.minSize, Slicing().minSize)
        .setIf(slicing.mode == Slicing::Mode::Manual, "rects",
               Json::listOf(slicing.rects, rectJson<QRect>).inLines())
        .setIf(!slicing.margin.isNull(), "margin", sizeJson(slicing.margin))
        .setIf(!slicing.spacing.isNull(), "spacing", sizeJson(slicing.spacing))
        .setUnless("skipEmpty", slicing.skipEmpty, false)
        .finish(slicing.unknown);
}

Json frameRecordJson(const FrameRecord& record)
{
    const Origin& origin = record.origin;
    return Object()
        .set("name", record.name)
        .setIf(origin.rect != QRect(), "rect", rectJson(origin.rect))
        .setIf(!origin.entry.isEmpty() && origin.entry != record.name, "entry", origin.entry)
        .setIf(record.hash != 0, "hash", QString::number(record.hash, 16).rightJustified(16, u'0'))
        .setUnlessEmpty("look", QString::fromLatin1(record.look.toBase64(QByteArray::OmitTrailingEquals)))
        .finish(record.unknown);
}

Json anchorJson(const Anchor& anchor)
{
    if (anchor.kind == Anchor::Kind::Custom)
        return Json::list({anchor.custom.x(), anchor.custom.y()});
    return anchorSpelling.of(anchor.kind);
}

Json cueJson(const Cue& cue)
{
    Object object;
    object.set("name", cue.name);
    if (const auto* number = std::get_if<double>(&cue.value))
        object.set("value", *number);
    else if (const auto* text = std::get_if<QString>(&cue.value))
        object.set("value", *text);
    return object.finishOrShorten(cue.unknown);
}

Json pointsJson(const QList<Point>& points)
{
    Json object = Json::object();
    for (const Point& point : points) {
        Json numbers = Json::list({point.position.x(), point.position.y()});
        if (point.degrees != 0)
            numbers.items.emplace_back(point.degrees);
        object.add(point.name, numbers);
    }
    return object;
}

Json boxJson(const Box& box)
{
    return Object().set("name", box.name).set("rect", rectJson(box.rect)).finish(box.unknown);
}

Json keyJson(const Key& key)
{
    Object object;
    object.set("frame", key.frame).setUnless("hold", key.hold, 1);
    if (key.pace)
        object.set(paceSpelling.of(key.pace->unit), key.pace->value);
    object.setUnless("flip", key.flip, false);
    if (key.anchor)
        object.set("anchor", anchorJson(*key.anchor));
    return object.setUnlessEmpty("events", Json::listOf(key.events, cueJson))
        .setUnlessEmpty("points", pointsJson(key.points))
        .setUnlessEmpty("boxes", Json::listOf(key.boxes, boxJson))
        .finishOrShorten(key.unknown);
}

Json clipJson(const Clip& clip)
{
    return Object()
        .set("name", clip.name)
        .setUnlessEmpty("source", clip.link.source)
        .setUnlessEmpty("tag", clip.link.tag)
        .setIf(clip.pace != Pace{}, paceSpelling.of(clip.pace.unit), clip.pace.value)
        .setIf(clip.wrap != Wrap::Loop, "wrap", wrapSpelling.of(clip.wrap))
        .setUnless("loopFrom", clip.loopFrom, 0)
        .setIf(clip.anchor.kind != Anchor::Kind::Center, "anchor", anchorJson(clip.anchor))
        .setUnlessEmpty("points", pointsJson(clip.points))
        .setUnlessEmpty("boxes", Json::listOf(clip.boxes, boxJson))
        .setLines("keys", clip.keys, keyJson)
        .finish(clip.unknown);
}

/// A whole clip on one line, since nobody edits it.
Json tagJson(const Clip& tag)
{
    Json json = clipJson(tag);
    for (Json& member : json.items)
        member.oneItemALine = false;
    return json;
}

Json sourceJson(const Source& source, const QDir& folder)
{
    Json layers = Json::object();
    for (auto layer = source.layers.begin(); layer != source.layers.end(); ++layer)
        layers.add(layer.key(), layer.value());
    return Object()
        .set("name", source.name)
        .set("path", storedPath(folder, source.path))
        .setUnlessEmpty("only", Json::list({source.only.begin(), source.only.end()}))
        .setUnlessEmpty("slice", slicingJson(source.slicing))
        .setUnlessEmpty("keyColor", source.keyColor ? colorText(*source.keyColor) : QString())
        .setUnlessEmpty("prefix", source.prefix)
        .setUnlessEmpty("layers", layers)
        .setLines("frames", source.frames, frameRecordJson)
        .setLines("tags", source.tags, tagJson)
        .finish(source.unknown);
}

Json eventJson(const Event& event, const QDir& folder)
{
    return Object()
        .set("name", event.name)
        .setUnlessEmpty("sound", storedPath(folder, event.sound))
        .finish(event.unknown);
}

Json parameterJson(const Parameter& parameter)
{
    return Object()
        .set("name", parameter.name)
        .set("type", typeSpelling.of(parameter.type))
        .setIf(parameter.initial != 0, "default", parameter.isNumber() ? Json(parameter.initial) : Json(true))
        .setUnless("bufferMs", parameter.bufferMs, 0)
        .finish(parameter.unknown);
}

Json stateJson(const State& state)
{
    return Object()
        .set("name", state.name)
        .setUnless("clip", state.clip, state.name)
        .setUnless("speed", state.speed, 1)
        .setUnlessEmpty("group", state.group)
        .finish(state.unknown);
}

Json ruleJson(const Rule& rule)
{
    return Object()
        .set("from", rule.from.size() == 1 ? Json(rule.from.first())
                                           : Json::list({rule.from.begin(), rule.from.end()}))
        .set("to", rule.to)
        .setUnlessEmpty("when", rule.when)
        .setUnless("restart", rule.restart, false)
        .setUnlessEmpty("events", Json::listOf(rule.events, cueJson))
        .finish(rule.unknown);
}

Json exportTargetJson(const ExportTarget& target, const QDir& folder)
{
    const PackOptions defaults;
    return Object()
        .set("format", target.format)
        .setUnlessEmpty("path", storedPath(folder, target.folder))
        .setUnless("maxSize", target.packing.maxSize, defaults.maxSize)
        .setUnless("padding", target.packing.padding, defaults.padding)
        .setUnless("extrude", target.packing.extrude, defaults.extrude)
        .finish(target.unknown);
}

} // namespace

Json machineJson(const Machine& machine)
{
    return Object()
        .set("name", machine.name)
        .setUnlessEmpty("initial", machine.initial)
        .setLines("parameters", machine.parameters, parameterJson)
        .setLines("states", machine.states, stateJson)
        .setLines("rules", machine.rules, ruleJson)
        .finish(machine.unknown);
}

QByteArray serializeProject(const Project& project, const QString& path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    const Json root =
        Object()
            .set("celwright", projectFormatVersion)
            .setUnless("tickRate", project.tickRate, Project().tickRate)
            .setLines("sources", project.sources,
                      [&](const Source& source) { return sourceJson(source, folder); })
            .setLines("clips", project.clips, clipJson)
            .setLines("events", project.events, [&](const Event& event) { return eventJson(event, folder); })
            .setLines("machines", project.machines, machineJson)
            .setLines("exports", project.exports,
                      [&](const ExportTarget& it) { return exportTargetJson(it, folder); })
            .finish(project.unknown)
            .inLines();
    return writeJson(root) + '\n';
}

bool saveProject(const Project& project, const QString& path, Diagnostics& diagnostics)
{
    return writeFileAtomically(path, serializeProject(project, path), diagnostics);
}

} // namespace cel
