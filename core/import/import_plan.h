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
};

/// Works out what an input holds. A folder may be numbered images, strips, atlases, or folders of those.
QList<PlannedSource> planImport(const QString& input, const ImportOptions& options, ReadContext context);

} // namespace cel
