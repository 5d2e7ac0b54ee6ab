#pragma once

#include "readers/atlas/atlas_builder.h"

namespace cel {

/// Finds the files of a Unity or Cocos Creator project by the ids in them. It searches outwards from a file,
/// as far as the enclosing Assets folder or else two folders up, and only as far as it has to.
class AssetIndex {
public:
    struct Kind {
        const char* name; ///< The key under which the ReadScope caches its searches.
        QStringView suffix;
        QStringList (*idsIn)(const QString& path);
    };

    AssetIndex(const QString& start, Kind kind, AtlasBuilder& builder);

    /// Empty if there is none.
    QString nearestWith(const QString& id);
    /// In natural order.
    QStringList allWith(const QString& id);

private:
    QStringList filesWith(const QString& id, qsizetype ring);

    QString m_start;
    Kind m_kind;
    AtlasBuilder& m_builder;
    QStringList m_rings; ///< The folders to search, each enclosing the one before.
    qsizetype m_ringsOfProject = 2;
    bool m_hasGivenUp = false;
};

/// What the first group of `pattern` captures in `text`, each once.
QStringList capturesIn(const QString& text, const QRegularExpression& pattern);

} // namespace cel
