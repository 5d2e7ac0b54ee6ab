#pragma once

#include <QHash>
#include <QString>

namespace cel {

/// Where paths lead through links, whether or not anything is there yet. It remembers folders, so it is for
/// one job.
class RealPaths {
public:
    QString of(const QString& path);
    /// The same text for all spellings that any system takes for one path.
    QString identityOf(const QString& path);

private:
    QHash<QString, QString> m_folders;
};

/// Whether `path` is `folder` or lies in it. Both are real.
bool liesWithin(const QString& path, const QString& folder);

} // namespace cel
