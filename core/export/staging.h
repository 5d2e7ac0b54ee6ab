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
    bool commit();

private:
    bool fail(const QString& path, const QString& cause);

    Diagnostics& m_diagnostics;
    QStringList m_paths;
};

} // namespace cel
