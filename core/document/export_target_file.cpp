#include "document/export_target_file.h"

#include "document/file_parts.h"

namespace cel {

ExportTarget readExportTarget(Fields fields, const QString& folder)
{
    ExportTarget target;
    target.format = fields.requiredText("format");
    target.folder = readPath(fields, fields.take("path"), folder);
    target.packing.maxSize = fields.integer("maxSize", target.packing.maxSize);
    target.packing.padding = fields.integer("padding", target.packing.padding);
    target.packing.extrude = fields.integer("extrude", target.packing.extrude);
    target.unknown = fields.rest();
    return target;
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

} // namespace cel
