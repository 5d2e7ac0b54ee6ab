#include "celw/export_target_file.h"

#include "base/typed_path.h"
#include "celw/file_parts.h"

namespace cel {
namespace {

constexpr std::array<std::pair<const char*, int PackOptions::*>, 4> lengths{
    {{"maxSize", &PackOptions::maxSize},
     {"padding", &PackOptions::padding},
     {"extrude", &PackOptions::extrude},
     {"border", &PackOptions::border}}};

constexpr std::array<std::pair<const char*, bool PackOptions::*>, 5> switches{
    {{"trim", &PackOptions::trim},
     {"merge", &PackOptions::merge},
     {"rotate", &PackOptions::rotate},
     {"premultiply", &PackOptions::premultiply},
     {"powerOfTwo", &PackOptions::powerOfTwo}}};

std::optional<bool> optionalFlag(Fields& fields, const char* key)
{
    return fields.take(key) != nullptr ? std::optional(fields.flag(key)) : std::nullopt;
}

} // namespace

ExportTarget readExportTarget(Fields fields, const QString& folder)
{
    ExportTarget target;
    target.format = fields.requiredText("format");
    target.name = fields.text("name");
    target.folder = resolveTypedPath(folder, fields.text("path"));
    for (const Json& name : fields.list("only"))
        target.only.append(fields.asText(&name));
    target.scale = fields.number("scale", target.scale);
    target.filter = readChoice(fields, fields.take("filter"), filterSpelling, target.filter);
    target.pixelArt = optionalFlag(fields, "pixelArt");
    target.unusedFrames = fields.flag("unusedFrames", target.unusedFrames);
    for (const auto& [key, option] : lengths)
        target.packing.*option = fields.integer(key, target.packing.*option);
    for (const auto& [key, option] : switches)
        target.packing.*option = fields.flag(key, target.packing.*option);
    target.packing.bleed = optionalFlag(fields, "bleed");
    target.onSave = fields.flag("onSave");
    target.unknown = fields.rest();
    return target;
}

Json exportTargetJson(const ExportTarget& target, const QDir& folder)
{
    const ExportTarget defaults;
    Object object;
    object.set("format", target.format)
        .setUnlessEmpty("name", target.name)
        .setUnlessEmpty("path", typedPathFrom(folder.path(), target.folder))
        .setUnlessEmpty("only", Json::listOf(target.only, std::identity()))
        .setUnless("scale", target.scale, defaults.scale)
        .setIf(target.filter != defaults.filter, "filter", filterSpelling.of(target.filter))
        .setIf(target.pixelArt.has_value(), "pixelArt", target.pixelArt == true)
        .setUnless("unusedFrames", target.unusedFrames, defaults.unusedFrames);
    for (const auto& [key, option] : lengths)
        object.setUnless(key, target.packing.*option, defaults.packing.*option);
    for (const auto& [key, option] : switches) {
        if (option == &PackOptions::premultiply && target.packing.bleed)
            object.set("bleed", *target.packing.bleed);
        object.setUnless(key, target.packing.*option, defaults.packing.*option);
    }
    return object.setUnless("onSave", target.onSave, defaults.onSave).finish(target.unknown);
}

} // namespace cel
