#pragma once

#include "base/id.h"

#include <QList>
#include <QString>

namespace cel {

enum class Severity : quint8 { Note, Warning, Error };

/// What a message is about.
struct Place {
    QString file;
    QString within{}; ///< For people: `line 12, clip "run"`.
    Id owner{};       ///< The source, clip or machine, for the editor to go to.
    Id part{};        ///< The key, parameter, state or rule in it.

    [[nodiscard]] Place inside(const QString& what, Id inner = {}) const;
    bool operator==(const Place&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    QString cause;

    /// `hero.celw: clip "run", key 2: there is no frame "x"`
    [[nodiscard]] QString text() const;
    bool operator==(const Diagnostic&) const = default;
};

class Diagnostics {
public:
    void note(const Place& place, const QString& cause) { m_list.append({Severity::Note, place, cause}); }
    void warn(const Place& place, const QString& cause) { m_list.append({Severity::Warning, place, cause}); }
    void error(const Place& place, const QString& cause) { m_list.append({Severity::Error, place, cause}); }
    void append(const Diagnostic& diagnostic) { m_list.append(diagnostic); }
    void append(const Diagnostics& others) { m_list.append(others.m_list); }

    [[nodiscard]] qsizetype count(Severity severity) const;
    [[nodiscard]] bool hasErrors() const { return count(Severity::Error) > 0; }
    [[nodiscard]] const QList<Diagnostic>& list() const { return m_list; }
    /// A line for each that is at least as severe as `least`.
    [[nodiscard]] QString text(Severity least = Severity::Note) const;

    bool operator==(const Diagnostics&) const = default;

private:
    QList<Diagnostic> m_list;
};

} // namespace cel
