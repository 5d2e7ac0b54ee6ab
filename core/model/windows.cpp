#include "model/windows.h"

#include "model/condition_tokens.h"

namespace cel {
namespace {

QStringList sortedOnce(QStringList names)
{
    names.removeDuplicates();
    std::ranges::sort(names, {}, [](const QString& name) { return name.toStdString(); });
    return names;
}

void addWindows(QStringList& names, const Clip& clip)
{
    names += clip.windows;
    for (const Key& key : clip.keys)
        names += key.windows;
}

} // namespace

QStringList windowsOf(const Clip& clip, const Key& key)
{
    return sortedOnce(clip.windows + key.windows);
}

QStringList windowsOf(const Clip& clip)
{
    QStringList names;
    addWindows(names, clip);
    return sortedOnce(names);
}

QStringList windowsOf(const Project& project)
{
    QStringList names;
    for (const Clip& clip : project.clips)
        addWindows(names, clip);
    return sortedOnce(names);
}

QStringList windowsReadBy(const Machine& machine)
{
    QStringList names;
    for (const Rule& rule : machine.rules) {
        const QList<Token> tokens = rule.when.contains(u"during") ? tokenize(rule.when) : QList<Token>();
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::Window)
                names.append(token.text.toString());
        }
    }
    return sortedOnce(names);
}

} // namespace cel
