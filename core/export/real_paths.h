#pragma once

#include <QHash>
#include <QString>

namespace cel {

/// Resolves symbolic links in paths, which need not exist yet. It caches folders, so use one for each job.
class RealPaths {
public:
    QString of(const QString& path);
    /// A key that is equal for all spellings which any system treats as one path.
    QString identityOf(const QString& path);

private:
    QHash<QString, QString> m_folders;
};

/// Whether `path` is `folder` or lies in it. Both are real.
bool liesWithin(const QString& path, const QString& folder);

} // namespace cel
