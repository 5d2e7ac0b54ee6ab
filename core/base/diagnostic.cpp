#include "base/diagnostic.h"

#include "base/files.h"

namespace cel {

Place Place::inside(const QString& what, Id inner) const
{
    return {file, within.isEmpty() ? what : within + ", " + what, owner, inner ? inner : part};
}

QString Diagnostic::text() const
{
    QStringList parts{displayPath(place.file), place.within, cause};
    parts.removeAll(QString());
    return parts.join(": ");
}

qsizetype Diagnostics::count(Severity severity) const
{
    return std::count_if(m_list.begin(), m_list.end(), [severity](const Diagnostic& diagnostic) {
        return diagnostic.severity == severity;
    });
}

QString Diagnostics::text(Severity least) const
{
    QStringList lines;
    for (const Diagnostic& diagnostic : m_list) {
        if (diagnostic.severity >= least)
            lines.append(diagnostic.text());
    }
    return lines.join(u'\n');
}

} // namespace cel
