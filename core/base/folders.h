// Finding files in folders as other systems and programs leave them.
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

/// The same for all names that Windows or macOS take for one: they ignore letter case, and macOS takes
/// accents apart.
QString foldedName(const QString& name);
/// The names in a folder that are `name` when folded, in order.
QStringList namesLike(const QString& folder, const QString& name);

} // namespace cel
