#pragma once

#include "base/diagnostic.h"

#include <QHash>
#include <QStringList>

#include <functional>

namespace cel {

/// Finds the files of a Unity or Cocos Creator project by the ids in them. It searches outwards from a file,
/// as far as the enclosing Assets folder or else two folders up, and only as far as it has to.
class AssetIndex {
public:
    using IdReader = std::function<QStringList(const QString& path)>;

    /// `idsIn` is asked about each file whose name ends in `suffix`.
    AssetIndex(const QString& start, QString suffix, IdReader idsIn, Diagnostics& diagnostics);

    /// Empty if there is none.
    QString nearestWith(const QString& id);
    /// In natural order.
    QStringList allWith(const QString& id);

private:
    void widen();
    void scan(const QString& folder, QStringList& waiting);

    QString m_start;
    QString m_suffix;
    IdReader m_idsIn;
    Diagnostics& m_diagnostics;
    QStringList m_rings; ///< The folders to search, each enclosing the one before.
    qsizetype m_ringsSearched = 0;
    qsizetype m_ringsOfProject = 2;
    qsizetype m_entriesLeft = 50000;
    QHash<QString, QStringList> m_files;
};

/// What the first group of `pattern` captures in `text`, each once.
QStringList capturesIn(const QString& text, const QRegularExpression& pattern);

} // namespace cel
