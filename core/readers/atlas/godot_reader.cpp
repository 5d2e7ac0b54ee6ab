// The SpriteFrames of Godot 3 and 4, in a resource or a scene.
#include "readers/atlas/atlas_readers.h"

#include "model/places.h"
#include "readers/atlas/godot_textures.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cel {
namespace {

/// A Vector2 of pixels, as a share of `size`.
QPointF shareOf(const std::vector<Json>& pixels, QSize size)
{
    const auto at = [&](std::size_t index) { return std::clamp(pixels[index].number, -1e8, 1e8); };
    return {at(0) / size.width(), at(1) / size.height()};
}

/// From the node that shows the frames, if there is one.
std::optional<QPointF> pivotOf(const Json& node, QSize size)
{
    const Json* centred = node.find(u"centered");
    const std::vector<Json>& offset = memberAt(node, {u"offset"}).items;
    if (centred == nullptr && offset.size() != 2)
        return std::nullopt;
    QPointF pivot = centred == nullptr || centred->number != 0 ? QPointF(0.5, 0.5) : QPointF();
    if (offset.size() == 2)
        pivot -= shareOf(offset, size);
    return pivot;
}

/// Our own export keeps the anchor with the texture.
std::optional<QPointF> ownPivotOf(const Json& texture, QSize size)
{
    const std::vector<Json>& anchor = godot::metadataOf(texture, "anchor").items;
    if (anchor.size() != 2)
        return std::nullopt;
    return shareOf(anchor, size);
}

Wrap wrapOf(const Json* loop)
{
    if (loop == nullptr || loop->number == 1)
        return Wrap::Loop;
    return loop->number == 2 ? Wrap::PingPong : Wrap::Once;
}

class GodotReader {
public:
    explicit GodotReader(AtlasBuilder& builder) : m_builder(builder) {}

    void read(const QString& path)
    {
        const godot::File& file = m_files.open(path);
        QList<std::pair<godot::Resource, const Json*>> found;
        QSet<const Json*> seen;
        const auto consider = [&](const godot::Resource& frames, const Json& node) {
            if (frames.section != nullptr && !seen.contains(frames.section))
                found.append({frames, &node});
            seen.insert(frames.section);
        };
        for (const Json& node : file.sections.items) {
            const Json& reference =
                memberAt(node, {node.find(u"frames") != nullptr ? u"frames" : u"sprite_frames"});
            if (node.key == u"node" && reference.text.endsWith(u"Resource"))
                consider(m_files.follow(file, reference), node);
        }
        for (const Json& section : file.sections.items) {
            if (memberAt(section, {u"animations"}).is(Json::Type::List) &&
                (&section == file.main || memberAt(section, {u"type"}).text == u"SpriteFrames"))
                consider({path, &file, &section}, section);
        }
        for (const auto& [frames, node] : std::as_const(found)) {
            const QString owner = found.size() > 1 ? memberAt(*node, {u"name"}).text : QString();
            for (const Json& animation : memberAt(*frames.section, {u"animations"}).items)
                addAnimation(*frames.file, animation, *node, owner.isEmpty() ? owner : owner + u'/');
            for (const Json& texture : godot::metadataOf(*frames.section, "other_frames").items)
                cutOf(*frames.file, texture, "frame");
        }
    }

private:
    /// A region has no name of its own, unless it is given one or has a file to itself.
    std::optional<qsizetype> cutOf(const godot::File& file, const Json& reference,
                                   const QString& nameForRegion)
    {
        if (reference.is(Json::Type::Null))
            return m_builder.blankCut();
        const godot::Resource resource = m_textures.pictureBehind(m_files.follow(file, reference));
        if (resource.section == nullptr)
            return resource.path.isEmpty() ? std::nullopt : m_builder.addImage(resource.path, file.path);
        if (m_textures.showsNothing(resource))
            return m_builder.blankCut();
        const std::optional<godot::Texture> texture = m_textures.textureOf(resource);
        if (!texture)
            return std::nullopt;
        const QString given = memberAt(*resource.section, {u"resource_name"}).text;
        const QString region = texture->entry + u' ' + given;
        if (!m_regions.contains(region)) {
            const QString name =
                resource.file == &file ? nameForRegion : QFileInfo(resource.path).completeBaseName();
            m_regions.insert(region, m_builder.addCut({given.isEmpty() ? name : given,
                                                       {.entry = given.isEmpty() ? texture->entry : given},
                                                       {},
                                                       ownPivotOf(*resource.section, texture->region.size)},
                                                      texture->page, texture->region));
        }
        return m_regions.value(region);
    }

    void addAnimation(const godot::File& file, const Json& animation, const Json& node, const QString& prefix)
    {
        ClipHint clip{prefix + memberAt(animation, {u"name"}).text};
        Fields fields(animation, {file.path, places::clip(clip.name)}, m_builder.diagnostics());
        const double nodeSpeed = memberAt(node, {u"speed_scale"}).number;
        clip.pace = Pace{Pace::Unit::Fps, numberOr(fields, "speed", 5) * (nodeSpeed > 0 ? nodeSpeed : 1)};
        clip.wrap = wrapOf(fields.take("loop"));
        for (const Json& frame : fields.list("frames")) {
            const Json& texture = frame.is(Json::Type::Object) ? memberAt(frame, {u"texture"}) : frame;
            const auto index = cutOf(file, texture, clip.name + u'_' + QString::number(clip.keys.size()));
            if (!index)
                continue;
            Cut& cut = m_builder.cut(*index);
            cut.pivot = cut.pivot ? cut.pivot : pivotOf(node, cut.image.size);
            clip.keys.append({*index, looseNumber(fields, frame.find(u"duration"), 1)});
        }
        m_builder.addClip(clip, placeAt(file.path, animation.line).inside(places::clip(clip.name)));
    }

    AtlasBuilder& m_builder;
    godot::Files m_files{m_builder};
    godot::Textures m_textures{m_builder, m_files};
    CutIndex m_regions;
};

} // namespace

bool isGodotSpriteFrames(const FileHead& file)
{
    static const QRegularExpression start(R"(^\[gd_(resource|scene)\b)");
    if (!file.text.contains(start))
        return false;
    const QString text = peekText(file.path);
    const qsizetype type = text.indexOf(u"type=\"SpriteFrames\"");
    if (type < 0)
        return false;
    // A whole file that only mentions the type is not art, and must not stop a folder from being imported.
    static const QRegularExpression frames(R"("frames":\s*\[\s*[^\s\]])");
    static const QRegularExpression external(R"(\n(sprite_)?frames = ExtResource)");
    const bool showsExternal = text.contains(u"[gd_scene") && text.contains(external);
    Diagnostics ignored;
    return type < text.indexOf(u']') || text.contains(frames) || showsExternal ||
           !readGodotFile(file.path, ignored);
}

SourceContent readGodotSpriteFrames(const Source& source, const QString& path, const ReadContext& context)
{
    AtlasBuilder builder(source, context);
    GodotReader(builder).read(path);
    return builder.finish(path, Tr::tr("it holds no SpriteFrames with any frames"));
}

} // namespace cel
