#include "export/depfile.h"

namespace cel {
namespace {

QStringList escaped(QStringList paths)
{
    for (QString& path : paths)
        path.replace(u'$', "$$").replace(u' ', "\\ ").replace(u'#', "\\#").replace(u':', "\\:");
    return paths;
}

} // namespace

QByteArray depfileOf(const QStringList& outputs, const QStringList& inputs)
{
    const QStringList prerequisites = escaped(inputs);
    QString text = escaped(outputs).join(u' ') + ": \\\n  " + prerequisites.join(" \\\n  ") + "\n\n";
    // With a rule of its own, an input that is deleted makes Make export again instead of stopping.
    for (const QString& input : prerequisites)
        text += input + ":\n";
    return text.toUtf8();
}

} // namespace cel
