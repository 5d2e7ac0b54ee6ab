#include "window/export_consent.h"

#include "base/text.h"
#include "context/dialogs.h"
#include "context/preferences.h"
#include "export/export_plan.h"
#include "export/real_paths.h"

#include <QDir>

namespace cel::ui {

QStringList ExportConsent::keepAllowed(QList<BuiltExport>& exports)
{
    QStringList refused;
    const auto isAllowed = [&](const QString& project, const QString& folder) {
        if (preferences::exportFolders(project).contains(folder))
            return true;
        if (!m_refused[project].contains(folder) &&
            askToGoAhead(m_window, fill(tr("Let “%1” export outside its own folder?"), projectName(project)),
                         tr("It has not exported there from this file before. If you agree, you will not be "
                            "asked about that folder again."),
                         {QDir::toNativeSeparators(folder)}, tr("Export There"))) {
            preferences::addExportFolder(project, folder);
            return true;
        }
        for (QStringList* list : {&m_refused[project], &refused}) {
            if (!list->contains(folder))
                list->append(folder);
        }
        return false;
    };
    QList<BuiltExport> allowed;
    for (const BuiltExport& built : std::as_const(exports)) {
        const QString project = RealPaths().of(built.projectPath);
        if (std::ranges::all_of(foldersOutsideProject(built),
                                [&](const QString& folder) { return isAllowed(project, folder); }))
            allowed.append(built);
    }
    exports = allowed;
    return refused;
}

} // namespace cel::ui
