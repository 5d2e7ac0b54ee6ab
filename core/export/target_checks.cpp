#include "export/target_checks.h"

#include "base/text.h"
#include "base/typed_path.h"
#include "compile/compile.h"
#include "export/export_content.h"

#include <QRegularExpression>

namespace cel {
namespace {

void reportUnknownFormat(const QString& format, const Place& place, Diagnostics& diagnostics)
{
    QStringList ids;
    for (const ExportFormat& known : exportFormats())
        ids.append(known.id);
    diagnostics.error(place,
                      fill(Tr::tr("there is no export format \"%1\""), format) + suggestion(format, ids));
}

void checkName(const QString& name, const Place& place, Diagnostics& diagnostics)
{
    static const QRegularExpression illegal(R"([\x00-\x1f<>:"/\\|?*]|^\.)");
    if (name.contains(illegal)) {
        diagnostics.error(place, fill(Tr::tr("an export cannot be named \"%1\": a file's name may not start "
                                             "with a dot, or hold any of %2"),
                                      name, R"(/\<>:"|?*)"));
    }
}

void checkSizes(const ExportTarget& target, const Place& place, Diagnostics& diagnostics)
{
    if (target.scale < ExportTarget::smallestScale || target.scale > ExportTarget::largestScale) {
        diagnostics.error(place, fill(Tr::tr("the scale must be from %1 to %2, not %3"),
                                      ExportTarget::smallestScale, ExportTarget::largestScale, target.scale));
    }
    const auto check = [&](const QString& what, int value, int least, int most) {
        if (value < least || value > most)
            diagnostics.error(place,
                              fill(Tr::tr("%1 must be from %2 to %3 px, not %4"), what, least, most, value));
    };
    check(Tr::tr("the largest page size"), target.packing.maxSize, 1, PackOptions::largestPage);
    check(Tr::tr("padding"), target.packing.padding, 0, PackOptions::widestGap);
    check(Tr::tr("extrusion"), target.packing.extrude, 0, PackOptions::widestGap);
    check(Tr::tr("the border"), target.packing.border, 0, PackOptions::widestGap);
}

void fitToFormat(ExportTarget& target, const ExportFormat& format, const Place& place,
                 Diagnostics& diagnostics)
{
    if (!format.packs)
        target.packing = {};
    target.packing.bleed = target.packing.bleed.value_or(format.engine.needsBleed);
    if (target.packing.premultiply && !format.engine.takesPremultiplied) {
        diagnostics.error(place,
                          fill(Tr::tr("the engines that read %1 would draw premultiplied pages wrongly; "
                                      "turn premultiply off"),
                               format.id));
    }
}

void matchFolders(QStringList& only, const Project& project, const Art& art, const Place& place,
                  Diagnostics& diagnostics)
{
    const QStringList parts = only.isEmpty() ? QStringList() : partsOf(project, art);
    for (QString& folder : only) {
        while (folder.endsWith(u'/'))
            folder.chop(1);
        folder = matchCase(folder, parts);
        if (!parts.contains(folder)) {
            diagnostics.error(place, fill(Tr::tr("there is nothing in the folder \"%1\" to export"), folder) +
                                         suggestion(folder, foldersOf(project, art)));
        }
    }
}

} // namespace

std::optional<ExportFormat> checkTarget(ExportTarget& target, const Project& project, const Art& art,
                                        const QString& projectPath, Diagnostics& diagnostics)
{
    const qsizetype index = project.exports.indexOf(target);
    const Place place{projectPath, index < 0 ? QString() : fill(Tr::tr("export %1"), index + 1)};
    Diagnostics found;
    std::optional<ExportFormat> format = findExportFormat(target.format);
    if (format)
        fitToFormat(target, *format, place, found);
    else
        reportUnknownFormat(target.format, place, found);
    if (const QString why = whyNowhere(target.folder); !why.isEmpty())
        found.error(place, why);
    checkName(target.name, place, found);
    checkSizes(target, place, found);
    matchFolders(target.only, project, art, place, found);
    diagnostics.append(found);
    return found.hasErrors() ? std::nullopt : std::move(format);
}

Diagnostics checkProjectAndTargets(const Project& project, const Art& art, const QString& projectPath)
{
    Diagnostics diagnostics = checkProject(project, art, projectPath);
    for (ExportTarget target : project.exports)
        checkTarget(target, project, art, projectPath, diagnostics);
    return diagnostics;
}

QString matchCase(const QString& given, QStringList known)
{
    known.removeIf([&](const QString& name) { return name.compare(given, Qt::CaseInsensitive) != 0; });
    known.removeDuplicates();
    return known.size() == 1 ? known.first() : given;
}

} // namespace cel
