// The SpriteFrames of Godot 3 and 4, in a resource or a scene.
#include "formats/atlas/atlas_readers.h"

#include "base/files.h"
#include "formats/atlas/atlas_builder.h"
#include "model/places.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace cel {
namespace {

constexpr int deepestReference = 8;

struct GodotFile {
    QString path;
    Json sections{};
    QHash<QString, const Json*> referred{}; ///< By tag and id.
    const Json* main = nullptr;             ///< The [resource] section.
};

/// What a reference leads to: a section of a text file, or else just a file.
struct Resource {
    QString path;
    const GodotFile* file = nullptr;
    const Json* section = nullptr;
};

struct Texture {
    QString entry;
    QImage page;
    AtlasRegion region;
};

/// res:// is the folder of project.godot. Without one, it is the nearest folder that has the file.
QString findResource(const QString& from, const QString& named)
{
    const QDir own = QFileInfo(from).absoluteDir();
    const QString relative = named.section("://", -1).replace(u'\\', u'/');
    const bool isFromRoot = named.contains(u"://");
    QStringList guesses;
    QDir folder = own;
    do {
        const QString guess = resolvePath(folder.path(), relative);
        if (folder.exists("project.godot")) {
            guesses.insert(isFromRoot ? 0 : guesses.size(), guess);
            break;
        }
        guesses.append(guess);
    } while (isFromRoot && folder.cdUp());
    // The files may have been taken out of their project.
    for (int skipped = 1; skipped <= std::min<qsizetype>(relative.count(u'/'), deepestReference); ++skipped)
        guesses.append(resolvePath(own.path(), relative.section(u'/', skipped)));
    for (const QString& guess : std::as_const(guesses)) {
        if (QString path = matchCaseOnDisk(guess); QFileInfo(path).isFile())
            return path;
    }
    return guesses.first();
}

QRect rectOf(Fields& fields, const char* key)
{
    const std::vector<double> numbers = fields.asNumbers(fields.take(key), 4, 4, "Rect2(x, y, w, h)");
    const auto at = [&](std::size_t index) { return qRound(std::clamp(numbers[index], -1e8, 1e8)); };
    return {at(0), at(1), at(2), at(3)};
}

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

const Json& metadataOf(const Json& section, const QString& key)
{
    const Json* ofGodot4 = section.find(QString("metadata/" + key));
    return ofGodot4 != nullptr ? *ofGodot4 : memberAt(section, {u"__meta__", key});
}

/// Our own export keeps the anchor with the texture.
std::optional<QPointF> ownPivotOf(const Json& texture, QSize size)
{
    const std::vector<Json>& anchor = metadataOf(texture, "anchor").items;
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
        const GodotFile& file = open(path);
        QList<std::pair<Resource, const Json*>> found;
        QSet<const Json*> seen;
        const auto consider = [&](const Resource& frames, const Json& node) {
            if (frames.section != nullptr && !seen.contains(frames.section))
                found.append({frames, &node});
            seen.insert(frames.section);
        };
        for (const Json& node : file.sections.items) {
            const Json& reference =
                memberAt(node, {node.find(u"frames") != nullptr ? u"frames" : u"sprite_frames"});
            if (node.key == u"node" && reference.text.endsWith(u"Resource"))
                consider(follow(file, reference), node);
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
            for (const Json& texture : metadataOf(*frames.section, "other_frames").items)
                cutOf(*frames.file, texture, "frame");
        }
    }

private:
    const GodotFile& open(const QString& path)
    {
        GodotFile& file = m_files.try_emplace(path, GodotFile{path}).first->second;
        if (!m_builder.addFile(path))
            return file;
        file.sections = readGodotFile(path, m_builder.diagnostics()).value_or(Json());
        for (const Json& section : file.sections.items) {
            file.referred.insert(section.key + memberAt(section, {u"id"}).text, &section);
            file.main = section.key == u"resource" ? &section : file.main;
        }
        return file;
    }

    /// The path is empty, with an error, if it leads nowhere.
    Resource follow(const GodotFile& file, const Json& reference)
    {
        const bool isExternal = reference.text == u"ExtResource";
        const QString id = reference.items.empty() ? QString() : reference.items.front().text;
        const Json* section = file.referred.value((isExternal ? "ext_resource" : "sub_resource") + id);
        if (section == nullptr) {
            m_builder.diagnostics().error(
                placeAt(file.path, reference.line),
                fill(Tr::tr("the file declares no resource with the id \"%1\""), id));
            return {};
        }
        if (!isExternal)
            return {file.path, &file, section};
        const QString path = findResource(file.path, memberAt(*section, {u"path"}).text);
        if (!path.endsWith(u".tres", Qt::CaseInsensitive))
            return {path};
        const GodotFile& other = open(path);
        return {path, &other, other.main};
    }

    std::optional<Texture> textureOf(const Resource& texture, int depth)
    {
        const Place place = placeAt(texture.path, texture.section->line);
        const Json* atlas = texture.section->find(u"atlas");
        if (atlas == nullptr || depth > deepestReference) {
            m_builder.diagnostics().error(
                place,
                atlas == nullptr
                    ? Tr::tr("this texture is neither an image file nor an AtlasTexture of one")
                    : fill(
                          Tr::tr(
                              "its textures refer to each other without end, or deeper than the limit of %1"),
                          deepestReference));
            return std::nullopt;
        }
        const Resource inner = follow(*texture.file, *atlas);
        QString entry = QFileInfo(texture.path).dir().relativeFilePath(inner.path);
        QImage page;
        if (inner.section == nullptr) {
            page = inner.path.isEmpty() ? QImage() : pageOf(inner.path, *texture.file);
        } else if (const std::optional<Texture> outer = textureOf(inner, depth + 1)) {
            entry = outer->entry;
            page = pixelsOf(*outer, inner);
        }
        return page.isNull() ? std::nullopt : regionOf(page, entry, texture);
    }

    /// Our own export says if its pages are premultiplied.
    QImage pageOf(const QString& path, const GodotFile& user)
    {
        if (user.main == nullptr || metadataOf(*user.main, "premultiplied").number == 0)
            return m_builder.loadImage(path);
        QImage& page = m_straightenedPages[path];
        if (page.isNull())
            page = withStraightAlpha(m_builder.loadImage(path));
        return page;
    }

    std::optional<Texture> regionOf(const QImage& page, const QString& pageEntry, const Resource& texture)
    {
        Fields fields(*texture.section, {texture.path}, m_builder.diagnostics());
        QRect rect = rectOf(fields, "region");
        const QRect margin = rectOf(fields, "margin");
        rect.setSize({rect.width() == 0 ? page.width() : rect.width(),
                      rect.height() == 0 ? page.height() : rect.height()});
        QString entry = pageEntry + fill(" %1,%2 %3x%4", rect.x(), rect.y(), rect.width(), rect.height());
        if (margin != QRect(0, 0, 0, 0))
            entry += fill(" +%1,%2 %3x%4", margin.x(), margin.y(), margin.width(), margin.height());
        // Godot lets a region overhang its image.
        const QRect shown = rect.isValid() && rect.intersects(page.rect()) ? rect & page.rect() : rect;
        const AtlasRegion region{shown.topLeft(), shown.size(), Turn::None,
                                 margin.topLeft() + shown.topLeft() - rect.topLeft(),
                                 rect.size() + margin.size()};
        const auto checked = checkRegion(page.size(), region, placeAt(texture.path, texture.section->line),
                                         m_builder.diagnostics());
        return checked ? std::optional(Texture{entry, page, *checked}) : std::nullopt;
    }

    /// For a texture that others are cut from. Null if it is over the limit.
    QImage pixelsOf(const Texture& texture, const Resource& resource)
    {
        QImage& pixels = m_pixels[resource.section];
        if (pixels.isNull() && !m_builder.hasStopped() &&
            m_builder.scope().spend(areaOf(texture.region.size), 0, {resource.path}, m_builder.diagnostics()))
            pixels = cutRegion(texture.page, texture.region).untrimmed();
        return pixels;
    }

    /// A region has no name of its own, unless it is given one or has a file to itself.
    std::optional<qsizetype> cutOf(const GodotFile& file, const Json& reference, const QString& nameForRegion)
    {
        if (reference.is(Json::Type::Null))
            return m_builder.blankCut();
        const Resource resource = follow(file, reference);
        if (resource.section == nullptr)
            return resource.path.isEmpty() ? std::nullopt : m_builder.addImage(resource.path);
        const std::optional<Texture> texture = textureOf(resource, 0);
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

    void addAnimation(const GodotFile& file, const Json& animation, const Json& node, const QString& prefix)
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
    std::map<QString, GodotFile> m_files; ///< Its values stay in place as it grows.
    QHash<const Json*, QImage> m_pixels;
    QHash<QString, QImage> m_straightenedPages;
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
