#include "celw/project_file.h"

#include "base/files.h"
#include "base/json_comments.h"
#include "celw/export_target_file.h"
#include "celw/file_parts.h"
#include "celw/machine_file.h"
#include "celw/project_limits.h"

#include <QDir>

namespace cel {
namespace {

template <class Rect>
Json rectJson(const Rect& rect)
{
    return Json::list({rect.x(), rect.y(), rect.width(), rect.height()});
}

Json sizeJson(QSize size)
{
    return Json::list({size.width(), size.height()});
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
    const auto hex = [](quint64 hash) { return QString::number(hash, 16).rightJustified(16, u'0'); };
    return Object()
        .set("name", record.name)
        .setIf(origin.rect != QRect(), "rect", rectJson(origin.rect))
        .setIf(!origin.entry.isEmpty() && origin.entry != record.name, "entry", origin.entry)
        .setIf(record.hash != 0, "hash", hex(record.hash))
        .setIf(record.formerHash != 0, "was", hex(record.formerHash))
        .setUnlessEmpty("look",
                        QString::fromLatin1(record.thumbprint.toBase64(QByteArray::OmitTrailingEquals)))
        .setUnless("removed", record.isRemoved, false)
        .finish(record.unknown);
}

Json anchorJson(const Anchor& anchor)
{
    if (anchor.kind == Anchor::Kind::Custom)
        return Json::list({anchor.custom.x(), anchor.custom.y()});
    return anchorSpelling.of(anchor.kind);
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
    Json properties = Json::object();
    for (const Property& property : box.properties)
        properties.add(property.name, valueJson(property.value));
    return Object()
        .set("name", box.name)
        .set("rect", rectJson(box.rect))
        .setUnlessEmpty("properties", properties)
        .finish(box.unknown);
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
        .setUnless("edition", source.edition, 1)
        .setLines("frames", source.frames, frameRecordJson)
        .setLines("tags", source.tags, tagJson)
        .finish(source.unknown);
}

Json sourceFolderJson(const SourceFolder& folder, const QDir& projectFolder)
{
    return Object()
        .set("path", storedPath(projectFolder, folder.path))
        .setUnlessEmpty("known", Json::list({folder.known.begin(), folder.known.end()}))
        .finish(folder.unknown);
}

Json eventJson(const Event& event, const QDir& folder)
{
    return Object()
        .set("name", event.name)
        .setUnlessEmpty("sound", storedPath(folder, event.sound))
        .setUnless("volume", event.volume, 1)
        .finish(event.unknown);
}

Json markJson(const MarkStyle& mark)
{
    return Object()
        .set("name", mark.name)
        .setUnlessEmpty("color", mark.color ? colorText(*mark.color) : QString())
        .setUnlessEmpty("clip", mark.clip)
        .finish(mark.unknown);
}

Json projectJson(const Project& project, const QString& path)
{
    const QDir folder = QFileInfo(realProjectPath(path)).absoluteDir();
    return Object()
        .set("celwright", projectFormatVersion)
        .setIf(std::ranges::any_of(project.machines, hasExceptions), "requires",
               Json::list({Json(QString(exceptFeature))}))
        .setUnless("tickRate", project.tickRate, Project().tickRate)
        .setLines("sources", project.sources,
                  [&](const Source& source) { return sourceJson(source, folder); })
        .setLines("folders", project.folders,
                  [&](const SourceFolder& it) { return sourceFolderJson(it, folder); })
        .setLines("clips", project.clips, clipJson)
        .setLines("events", project.events, [&](const Event& event) { return eventJson(event, folder); })
        .setLines("marks", project.marks, markJson)
        .setLines("machines", project.machines, machineJson)
        .setLines("exports", project.exports,
                  [&](const ExportTarget& it) { return exportTargetJson(it, folder); })
        .finish(project.unknown)
        .inLines();
}

} // namespace

QByteArray serializeProject(const Project& project, const QString& path)
{
    return writeCommentedJson(projectJson(project, path)) + '\n';
}

QByteArray serializeWithoutComments(const Project& project, const QString& path)
{
    return writeJson(projectJson(project, path)) + '\n';
}

Project withCommentsOf(const Project& earlier, const Project& edited, const QString& path)
{
    Diagnostics unheard;
    const std::optional<Json> from = parseCommentedJson(serializeProject(earlier, path), path, unheard);
    if (!from || !from->holdsComments)
        return edited;
    std::optional<Json> to = parseCommentedJson(serializeProject(edited, path), path, unheard);
    if (!to || to->holdsComments)
        return edited;
    carryComments(*from, *to);
    return parseProject(writeCommentedJson(*to), path, unheard).value_or(edited);
}

std::optional<QByteArray> saveProject(const Project& project, const QString& path, Diagnostics& diagnostics)
{
    const QByteArray bytes = serializeProject(project, path);
    if (!canBeReopened(project, bytes, path, diagnostics) || !writeFileAtomically(path, bytes, diagnostics))
        return std::nullopt;
    return digestOf(bytes);
}

} // namespace cel
