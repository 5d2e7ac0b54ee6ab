#pragma once

#include "import/importer.h"

namespace cel {

/// One source that an import will add.
struct PlannedSource {
    QString path;
    QString name;
    QString owner; ///< The folder that its frames and clips go in if their own names are taken.
    Slicing slicing{};
    std::optional<QRgb> keyColor{};
    QStringList only{};
    QString folder{};     ///< In the project.
    bool isAlone = false; ///< The import holds nothing that it must be told from.
};

/// Works out what the inputs hold. A folder may be numbered images, strips, atlases, or folders of those.
/// Several images of one folder are taken as a folder of just them would be, and an image as the
/// atlas beside it that says how to cut it, unless `project` has it as a sheet.
QList<PlannedSource> planImport(const QStringList& inputs, const Project& project,
                                const ImportOptions& options, const ReadContext& context);

} // namespace cel
