// What an export may not take the place of.
#pragma once

#include "export/exporter.h"

namespace cel {

/// Gives the same text for all spellings of one path, whether or not it exists yet.
class PathIdentities {
public:
    QString of(const QString& path);

private:
    QHash<QString, QString> m_folders;
};

/// False, with an error, if a file would replace one of `inputs`, become a frame of one, or replace an image
/// beside them that no export wrote.
bool sparesArt(const BuiltExport& built, const QStringList& inputs, Diagnostics& diagnostics);

} // namespace cel
