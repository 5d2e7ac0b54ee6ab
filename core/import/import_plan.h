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
};

/// Works out what the inputs hold. A folder may be numbered images, strips, atlases, or folders of those.
/// Several images of one folder are taken as a folder of just them would be.
QList<PlannedSource> planImport(const QStringList& inputs, const ImportOptions& options,
                                const ReadContext& context);

} // namespace cel
