// Finding files in folders, allowing for the junk and the spellings that other systems leave.
#pragma once

#include <QStringList>

namespace cel {

/// Hidden files, backups and the folders that systems make for themselves.
bool isIgnoredFile(QStringView name);

/// Whole paths in natural order, with no ignored files, pipes, devices or links to folders.
struct FolderListing {
    QStringList files;
    QStringList folders;
};
FolderListing listFolder(const QString& folder);

/// A key that is equal for all names which Windows or macOS treat as one: they ignore letter case, and macOS
/// decomposes accents.
QString foldedName(const QString& name);
/// The names in a folder that match `name` under foldedName(), sorted.
QStringList namesLike(const QString& folder, const QString& name);

} // namespace cel
