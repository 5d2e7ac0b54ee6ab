// TexturePacker's JSON, in its hash and array forms, with Pixi's list of animations.
#include "formats/atlas/atlas_readers.h"

#include "base/json_fields.h"
#include "formats/atlas/atlas.h"
#include "model/places.h"

#include <QHash>

namespace cel {
namespace {

/// Flash writes fractions, and some tools write numbers as text.
double numberOf(Fields& fields, const char* key)
{
    const Json* value = fields.require(key);
    bool isNumber = false;
    const double spelt =
        value != nullptr && value->is(Json::Type::Text) ? value->text.toDouble(&isNumber) : 0;
    return std::clamp(isNumber && std::isfinite(spelt) ? spelt : fields.asNumber(value), -1e9, 1e9);
}

QPointF pairOf(Fields& owner, const Json& object, const char* first, const char* second)
{
    Fields fields = owner.inner(object, u'"' + object.key + u'"');
    const double x = numberOf(fields, first);
    return {x, numberOf(fields, second)};
}

QSize sizeOf(Fields& owner, const Json& object)
{
    const QPoint pair = pairOf(owner, object, "w", "h").toPoint();
    return {pair.x(), pair.y()};
}

AtlasRegion readRegion(Fields& fields)
{
    AtlasRegion region;
    const Json* frame = fields.require("frame");
    if (frame == nullptr)
        return region;
    region.position = pairOf(fields, *frame, "x", "y").toPoint();
    region.trimmed = sizeOf(fields, *frame);
    region.clockwise = fields.flag("rotated");
    const Json* trim = fields.take("spriteSourceSize");
    const Json* whole = fields.take("sourceSize");
    const bool trimmed = fields.flag("trimmed", true) && trim != nullptr && whole != nullptr;
    region.offset = trimmed ? pairOf(fields, *trim, "x", "y").toPoint() : QPoint();
    region.size = trimmed ? sizeOf(fields, *whole) : region.trimmed;
    return region;
}

std::optional<Cut> readCut(const Json& entry, const QImage& page, const QString& path,
                           Diagnostics& diagnostics)
{
    const Json* filename = entry.find(u"filename");
    const QString name = entry.key.isEmpty() && filename != nullptr ? filename->text : entry.key;
    const Place place = Place{path, fill(Tr::tr("line %1"), entry.line)}.inside(places::frame(name));

    Diagnostics faults;
    Fields fields(entry, {path, places::frame(name)}, faults);
    if (name.isEmpty())
        fields.error(entry, Tr::tr("the frame has no name"));
    const AtlasRegion region = readRegion(fields);
    Cut cut{name, {.entry = name}, {}};
    for (const char* key : {"pivot", "anchor"}) {
        if (const Json* pivot = fields.take(key))
            cut.pivot = pairOf(fields, *pivot, "x", "y");
    }
    diagnostics.append(faults);
    const std::optional<FrameImage> image =
        faults.hasErrors() ? std::nullopt : cutRegion(page, region, place, diagnostics);
    if (!image)
        return std::nullopt;
    cut.image = *image;
    return cut;
}

QList<ClipHint> readAnimations(Fields& fields, const QHash<QString, qsizetype>& cuts, const QString& path,
                               Diagnostics& diagnostics)
{
    QList<ClipHint> clips;
    for (const Json& animation : fields.members("animations")) {
        ClipHint clip{animation.key, {}};
        for (const Json& frame : animation.items) {
            if (cuts.contains(frame.text))
                clip.keys.append(KeyHint{cuts.value(frame.text)});
            else
                diagnostics.warn(
                    {path, places::clip(clip.name)},
                    fill(Tr::tr("the atlas has no frame \"%1\", so it is left out"), frame.text));
        }
        if (!clip.keys.isEmpty())
            clips.append(clip);
    }
    return clips;
}

} // namespace

bool isTexturePackerJson(const FileHead& file)
{
    return (file.text.startsWith(u'{') || file.text.startsWith(u'/')) && file.text.contains(u"\"frames\"") &&
           !file.text.contains(u"\"anims\"");
}

SourceContent readTexturePackerJson(const Source& source, const QString& path, ReadContext context)
{
    SourceContent content;
    Diagnostics& diagnostics = context.diagnostics;
    const std::optional<Json> root = readJsonFile(path, diagnostics);
    if (!root)
        return content;
    Fields fields(*root, {path}, diagnostics);
    const Json* frames = fields.take("frames");
    if (frames == nullptr || frames->items.empty()) {
        diagnostics.error({path}, Tr::tr("this is not a TexturePacker atlas: it lists no \"frames\""));
        return content;
    }

    const Json* meta = fields.take("meta");
    const Json* image = meta != nullptr ? meta->find(u"image") : nullptr;
    content.files.append(findAtlasPage(path, image != nullptr ? image->text : QString(), diagnostics));
    const QImage page = loadSourceImage(source, content.files.constFirst(), context.images, diagnostics);
    if (page.isNull())
        return content;

    QHash<QString, qsizetype> cutNamed;
    for (const Json& entry : frames->items) {
        std::optional<Cut> cut = readCut(entry, page, path, diagnostics);
        if (!cut)
            continue;
        cutNamed.insert(cut->name, content.cuts.size());
        content.cuts.append(*cut);
    }
    content.clips = readAnimations(fields, cutNamed, path, diagnostics);
    return content;
}

} // namespace cel
