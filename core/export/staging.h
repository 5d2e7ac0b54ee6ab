#pragma once

#include "base/diagnostic.h"

#include <QStringList>

namespace cel {

/// Files written under hidden names, to be put in place together. Those that are not, it removes.
class Staging {
public:
    explicit Staging(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// Leaves alone a file that holds these bytes already.
    bool add(const QString& path, const QByteArray& bytes);
    /// How many files commit() will replace.
    [[nodiscard]] qsizetype size() const { return m_paths.size(); }
    /// If one cannot be put in place, those before it are put back as they were.
    bool commit();

private:
    [[nodiscard]] QString hiddenPath(qsizetype index, const char* suffix) const;
    bool replace(qsizetype index);
    void restore(qsizetype index);
    bool fail(const QString& path, const QString& cause);

    Diagnostics& m_diagnostics;
    QStringList m_paths;
};

} // namespace cel
