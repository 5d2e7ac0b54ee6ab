#pragma once

#include "export/packed_atlas.h"

#include <QSet>

namespace cel {

/// An export that is ready to be written.
struct BuiltExport {
    QString folder{};
    QList<OutputFile> files{};
    PackedAtlas atlas{}; ///< With no pages, if the format does not pack.

    // With the folder, these identify the target that owns the files.
    QString projectPath{};
    QString format{};
    QString baseName{};

    QStringList only{};
    /// It writes only some of a project's separate images, so the other images are not stale, and must stay.
    bool isExcerpt = false;
    QSet<QString> inputs{}; ///< The identities of the files and folders that it was made from.
};

} // namespace cel
