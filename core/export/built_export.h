#pragma once

#include "export/packed_atlas.h"

#include <QSet>

namespace cel {

/// An export that is ready to be written.
struct BuiltExport {
    QString folder{};
    QList<OutputFile> files{};
    PackedAtlas atlas{}; ///< With no pages, if the format does not pack.

    // With the folder, these three say whose files they are.
    QString projectPath{};
    QString format{};
    QString baseName{};

    QStringList only{};
    /// It is a few separate images out of many, so those of other parts of the project are not left over.
    bool isExcerpt = false;
    QSet<QString> inputs{}; ///< The identities of the files and folders that it was made from.
};

} // namespace cel
