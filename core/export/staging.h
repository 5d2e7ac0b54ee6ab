#pragma once

#include "base/diagnostic.h"

#include <QSet>
#include <QStringList>

namespace cel {

/// Writes files under hidden names, to be put in place together. Any that are not committed are removed.
class Staging {
public:
    explicit Staging(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// A link at `path` is itself replaced.
    bool add(const QString& path, const QByteArray& bytes);
    void remove(const QString& path);
    /// Goes in the order given. If one cannot be put in place, those before it are put back as they were.
    bool commit();

private:
    [[nodiscard]] QString hiddenPath(qsizetype index, const char* suffix) const;
    bool replace(qsizetype index);
    void restore(qsizetype index);
    bool fail(const QString& path, const QString& cause);

    Diagnostics& m_diagnostics;
    QStringList m_paths;
    QSet<qsizetype> m_removals; ///< Indices into the paths.
};

} // namespace cel
