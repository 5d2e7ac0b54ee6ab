#include "base/typed_path.h"

#include "base/files.h"
#include "base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

bool startsAtHome(const QString& path)
{
    return path == u"~" || path.startsWith(u"~/") || path.startsWith(u"~\\");
}

} // namespace

bool namesItsOwnStart(const QString& path)
{
    return startsAtHome(path) || !whyNowhere(path).isEmpty();
}

QString resolveTypedPath(const QString& folder, const QString& typed)
{
    return typed.isEmpty() || namesItsOwnStart(typed) ? typed : resolvePath(folder, typed);
}

QString typedPathFrom(const QString& folder, const QString& path)
{
    if (path.isEmpty() || namesItsOwnStart(path))
        return path;
    const QString relative = relativePath(folder, path);
    return namesItsOwnStart(relative) ? "./" + relative : relative;
}

QString withHomeFolder(const QString& path)
{
    return startsAtHome(path) ? resolvePath(QDir::homePath(), u'.' + path.sliced(1)) : path;
}

QString whyNowhere(const QString& path)
{
    // Where there are drives, QDir takes these for absolute.
    static const QRegularExpression driveOrShare(R"(^([A-Za-z]:|\\\\))");
    // ~ann, $HOME, %APPDATA% and res://
    static const QRegularExpression shorthand(R"(^(~[^/\\]+|\$[{(A-Za-z_][^/\\]*|%\w+%|\w{2,}:(?=[/\\])))");
    if (path.contains(driveOrShare) && QDir::isRelativePath(path))
        return fill(Tr::tr("\"%1\" is a Windows path, and this system has no such drive"), path);
    if (const QRegularExpressionMatch start = shorthand.match(path); start.hasMatch()) {
        return fill(
            Tr::tr("\"%1\" starts with %2, which stands for no folder here; spell the path out, or put "
                   "./ before it if that is a name"),
            path, start.captured());
    }
    return {};
}

} // namespace cel
