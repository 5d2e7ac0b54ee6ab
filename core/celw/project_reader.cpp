#include "celw/project_file.h"

#include "base/files.h"
#include "base/format_version.h"
#include "base/json_comments.h"
#include "celw/export_target_file.h"
#include "celw/file_parts.h"
#include "celw/machine_file.h"
#include "celw/project_limits.h"
#include "model/edits.h"
#include "model/places.h"
#include "model/spelling.h"

#include <QFileInfo>

#include <xxhash.h>

namespace cel {
namespace {

using Type = Json::Type;

/// A change of the format adds a step here, and a fixture under tests/fixtures.
constexpr std::array<Migration, projectFormatVersion - 1> migrations{};

std::optional<QRgb> readColor(Fields& fields, const char* key)
{
    const Json* value = fields.take(key);
    const std::optional<QRgb> color = value != nullptr ? parseColor(value->text) : std::nullopt;
    if (value != nullptr && !color)
        fields.expected(*value, "\"#rrggbb\"");
    return color;
}

QSize readSize(Fields& fields, const Json* value)
{
    if (value == nullptr || value->is(Type::Number)) {
        const int both = fields.asInteger(value);
        return {both, both};
    }
    if (value->is(Type::List) && value->items.size() == 2)
        return {fields.asInteger(&value->items.front()), fields.asInteger(&value->items.back())};
    fields.expected(*value, "[w, h]");
    return {0, 0};
}

QRect readRect(Fields& fields, const Json& value)
{
    const std::vector<Json>& n = value.items;
    if (value.is(Type::List) && n.size() == 4)
        return {fields.asInteger(&n.at(0)), fields.asInteger(&n.at(1)), fields.asInteger(&n.at(2)),
                fields.asInteger(&n.at(3))};
    fields.expected(value, "[x, y, w, h]");
    return {};
}

Slicing readSlicing(Fields& source)
{
    Slicing slicing;
    const Json* object = source.take("slice");
    if (object == nullptr)
        return slicing;
    Fields fields = source.inner(*object, "\"slice\"");
    const Json* strip = fields.take("strip");
    const Json* grid = fields.take("grid");
    const bool islands = fields.flag("islands");
    const bool manual = fields.take("rects") != nullptr;
    if (std::ranges::count(std::array{strip != nullptr, grid != nullptr, islands, manual}, true) > 1)
        fields.error(*object, Tr::tr("give only one of \"strip\", \"grid\", \"islands\" and \"rects\""));
    else if (islands || manual)
        slicing.mode = islands ? Slicing::Mode::Islands : Slicing::Mode::Manual;
    else if (strip != nullptr)
        slicing = Slicing::strip(fields.asInteger(strip));
    else if (grid != nullptr)
        slicing = Slicing::grid(readSize(fields, grid));
    slicing.margin = readSize(fields, fields.take("margin"));
    slicing.spacing = readSize(fields, fields.take("spacing"));
    slicing.skipEmpty = fields.flag("skipEmpty");
    slicing.mergeDistance = fields.integer("merge", slicing.mergeDistance);
    slicing.minSize = fields.integer("minSize", slicing.minSize);
    for (const Json& rect : fields.list("rects"))
        slicing.rects.append(readRect(fields, rect));
    slicing.unknown = fields.rest();
    return slicing;
}

quint64 readHash(Fields& fields, const char* key)
{
    const Json* value = fields.take(key);
    bool isHex = true;
    const quint64 hash = value != nullptr ? value->text.toULongLong(&isHex, 16) : 0;
    if (value != nullptr && !isHex)
        fields.expected(*value, Tr::tr("16 hexadecimal digits"));
    return hash;
}

FrameRecord readFrameRecord(Fields& fields)
{
    FrameRecord record;
    if (const Json* rect = fields.take("rect"))
        record.origin.rect = readRect(fields, *rect);
    record.origin.entry = fields.text("entry");
    record.hash = readHash(fields, "hash");
    record.formerHash = readHash(fields, "was");
    record.thumbprint = QByteArray::fromBase64(fields.text("look").toLatin1());
    record.isRemoved = fields.flag("removed");
    return record;
}

std::optional<Pace> readPace(Fields& fields, std::initializer_list<Pace::Unit> units)
{
    std::optional<Pace> pace;
    for (const Pace::Unit unit : units) {
        const Json* value = fields.take(paceSpelling.words.at(static_cast<std::size_t>(unit)));
        if (value != nullptr && pace)
            fields.error(*value, fill(Tr::tr("give either \"%1\" or \"%2\", not both"),
                                      paceSpelling.of(pace->unit), value->key));
        else if (value != nullptr)
            pace = Pace{unit, fields.asNumber(value)};
    }
    return pace;
}

std::optional<Anchor> readAnchor(Fields& fields)
{
    const Json* value = fields.take("anchor");
    if (value == nullptr)
        return std::nullopt;
    if (value->is(Type::Text))
        return Anchor{readChoice(fields, value, anchorSpelling, Anchor::Kind::Center)};
    const auto xy = fields.asNumbers(value, 2, 2, Tr::tr("a preset such as \"center\", or [x, y]"));
    return Anchor::at({xy[0], xy[1]});
}

QList<Point> readPoints(Fields& fields)
{
    QList<Point> points;
    for (const Json& member : fields.members("points")) {
        const auto n = fields.asNumbers(&member, 2, 3, Tr::tr("[x, y] or [x, y, degrees]"));
        points.append({member.key, {n[0], n[1]}, n[2]});
    }
    return points;
}

QList<Box> readBoxes(Fields& owner)
{
    return readNamed(owner, "boxes", places::box, [](Fields& fields) {
        const auto n = fields.asNumbers(fields.require("rect"), 4, 4, "[x, y, w, h]");
        Box box{{}, {n[0], n[1], n[2], n[3]}};
        for (const Json& member : fields.members("properties"))
            box.properties.append({member.key, readValue(fields, &member)});
        return box;
    });
}

Key readKey(Fields fields)
{
    Key key;
    key.frame = fields.requiredText("frame");
    key.hold = fields.number("hold", 1);
    key.pace = readPace(fields, {Pace::Unit::Ms, Pace::Unit::Ticks});
    key.flip = fields.flag("flip");
    key.anchor = readAnchor(fields);
    key.events = readCues(fields);
    key.points = readPoints(fields);
    key.boxes = readBoxes(fields);
    key.unknown = fields.rest();
    return key;
}

Clip readClip(Fields& fields)
{
    Clip clip;
    clip.pace = readPace(fields, {Pace::Unit::Fps, Pace::Unit::Ms, Pace::Unit::Ticks}).value_or(Pace{});
    clip.wrap = readChoice(fields, fields.take("wrap"), wrapSpelling, Wrap::Loop);
    clip.loopFrom = fields.integer("loopFrom", 0);
    clip.link.source = fields.text("source");
    clip.link.tag = fields.text("tag");
    clip.anchor = readAnchor(fields).value_or(Anchor{});
    clip.points = readPoints(fields);
    clip.boxes = readBoxes(fields);
    for (const Json& item : fields.list("keys")) {
        clip.keys.append(item.is(Type::Text) ? Key{.frame = item.text, .unknown = takeComments(item)}
                                             : readKey(fields.inner(item, places::key(clip.keys.size()))));
    }
    return clip;
}

Source readSource(Fields& fields, const QString& folder)
{
    Source source;
    source.path = readPath(fields, fields.require("path"), folder);
    for (const Json& file : fields.list("only"))
        source.only.append(fields.asText(&file));
    source.slicing = readSlicing(fields);
    source.keyColor = readColor(fields, "keyColor");
    source.prefix = fields.text("prefix");
    for (const Json& layer : fields.members("layers")) {
        if (!layer.is(Type::Bool))
            fields.expected(layer, Tr::tr("true or false"));
        source.layers.insert(layer.key, layer.number != 0);
    }
    source.frames = readNamed(fields, "frames", places::frame, readFrameRecord);
    for (FrameRecord& record : source.frames) {
        if (record.origin == Origin{})
            record.origin.entry = record.name;
    }
    source.edition = fields.integer("edition", 1);
    for (const Clip& tag : readNamed(fields, "tags", places::clip, readClip))
        source.tags.append(withoutIds(tag));
    return source;
}

SourceFolder readSourceFolder(Fields fields, const QString& projectFolder)
{
    SourceFolder folder{readPath(fields, fields.require("path"), projectFolder)};
    for (const Json& file : fields.list("known"))
        folder.known.append(fields.asText(&file));
    folder.unknown = fields.rest();
    return folder;
}

/// Comes before all else, since a feature may give the same fields another meaning.
void checkRequirements(Fields& fields, const Json& root)
{
    if (fields.take("celwright") == nullptr)
        fields.error(root, Tr::tr("this is not a Celwright project: it has no \"celwright\" version"));
    for (const Json& feature : fields.list("requires")) {
        if (feature.text == exceptFeature)
            continue;
        fields.error(feature, fill(Tr::tr("the project needs the feature \"%1\", which this Celwright lacks"),
                                   fields.asText(&feature)));
    }
}

std::optional<Project> readProject(const Json& root, const QString& path, Diagnostics& diagnostics)
{
    Fields fields(root, {path}, diagnostics);
    checkRequirements(fields, root);
    if (diagnostics.hasErrors() || !isWithinLimits(root, path, diagnostics))
        return std::nullopt;

    const QString folder = QFileInfo(realProjectPath(path)).absolutePath();
    Project project;
    project.tickRate = fields.number("tickRate", project.tickRate);
    project.sources =
        readNamed(fields, "sources", places::source, [&](Fields& f) { return readSource(f, folder); });
    for (const Json& item : fields.list("folders")) {
        const QString what = fill(Tr::tr("folder %1"), project.folders.size() + 1);
        project.folders.append(readSourceFolder(fields.inner(item, what), folder));
    }
    project.clips = readNamed(fields, "clips", places::clip, readClip);
    project.events = readNamed(fields, "events", places::event, [&](Fields& f) {
        return Event{{}, readPath(f, f.take("sound"), folder), f.number("volume", 1)};
    });
    project.marks = readNamed(fields, "marks", places::mark, [](Fields& f) {
        return MarkStyle{{}, readColor(f, "color"), f.text("clip")};
    });
    project.machines = readNamed(fields, "machines", places::machine, readMachine);
    for (const Json& item : fields.list("exports")) {
        const QString what = fill(Tr::tr("export %1"), project.exports.size() + 1);
        project.exports.append(readExportTarget(fields.inner(item, what), folder));
    }
    project.unknown = fields.rest();
    return diagnostics.hasErrors() ? std::nullopt : std::optional(project);
}

} // namespace

QString realProjectPath(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isSymbolicLink())
        return file.absoluteFilePath();
    return file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
}

QByteArray digestOf(const QByteArray& bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, hash);
    return {reinterpret_cast<const char*>(canonical.digest), sizeof canonical.digest};
}

QByteArray digestOfFile(const QString& path)
{
    Diagnostics unheard;
    const std::optional<QByteArray> bytes = readFile(path, unheard);
    return bytes ? digestOf(*bytes) : QByteArray();
}

std::optional<Project> parseProject(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics)
{
    Diagnostics own;
    std::optional<Json> root = parseCommentedJson(bytes, path, own);
    std::optional<Project> project = unlessOutOfMemory(path, own, [&] {
        return root && migrate(*root, migrations, path, own) ? readProject(*root, path, own) : std::nullopt;
    });
    diagnostics.append(own);
    return project;
}

std::optional<Project> loadProject(const QString& path, Diagnostics& diagnostics)
{
    const std::optional<QByteArray> bytes = readFile(path, diagnostics);
    return bytes ? parseProject(*bytes, path, diagnostics) : std::nullopt;
}

} // namespace cel
