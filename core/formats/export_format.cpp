#include "formats/export_format.h"

#include "base/text.h"
#include "formats/writers.h"

#include <QFileInfo>

namespace cel {

QString ExportJob::baseName() const
{
    const QString base =
        name.isEmpty() ? QFileInfo(projectPath).completeBaseName().replace(u'\\', u'_') : name;
    return base.isEmpty() ? QStringLiteral("untitled") : base;
}

ExportJob ExportJob::with(const Project& otherProject, const Art& otherArt) const
{
    return {otherProject, otherArt, projectPath, packing, progress, diagnostics, folder, name, packed};
}

QList<ExportFormat> exportFormats()
{
    return {
        {"runtime", Tr::tr("A .celb and atlas pages, for the Celwright runtime"), true, writeRuntime},
        {"json", Tr::tr("The same data as JSON, and atlas pages"), true, writeRuntimeJson},
        {"frames", Tr::tr("Every frame as an untrimmed PNG, and an index"), false, writeFrames},
    };
}

std::optional<ExportFormat> findExportFormat(const QString& id)
{
    for (const ExportFormat& format : exportFormats()) {
        if (format.id.compare(id, Qt::CaseInsensitive) == 0)
            return format;
    }
    return std::nullopt;
}

} // namespace cel
