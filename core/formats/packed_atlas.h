#pragma once

#include "formats/export_format.h"

namespace cel {

/// Every frame of a project, trimmed, with duplicates merged, on as few pages as will hold them.
struct PackedAtlas {
    struct Page {
        OutputFile file;
        QSize size;
    };
    struct Spot {
        int page = 0;
        QPoint position; ///< Of the trimmed pixels, inside any extrusion.
    };

    QList<Page> pages;          ///< At least one.
    QHash<QString, Spot> spots; ///< By frame name; a blank frame has none.
};

/// The pages depend on the frames' pixels alone, not on their names or order.
std::optional<PackedAtlas> packAtlas(const ExportJob& job);

} // namespace cel
