#include "export/real_paths.h"

#include "base/folders.h"

#include <QDir>

#include <filesystem>

namespace cel {
namespace {

QString throughLinks(const QString& absolutePath)
{
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    fs::path path = QFile(absolutePath).filesystemFileName();
    std::error_code error;
    // weakly_canonical() stops short of a link that leads to nothing yet.
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error); ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    const fs::path real = fs::weakly_canonical(path, error);
    return QDir::cleanPath(error ? absolutePath : QFile(real).fileName());
}

} // namespace

QString RealPaths::of(const QString& path)
{
    const QFileInfo file(path);
    if (file.isSymbolicLink())
        return throughLinks(file.absoluteFilePath());
    // Following links is slow, and thousands of frames may share a folder.
    QString& folder = m_folders[file.absolutePath()];
    if (folder.isEmpty())
        folder = throughLinks(file.absolutePath());
    return QDir::cleanPath(folder + u'/' + file.fileName());
}

QString RealPaths::identityOf(const QString& path)
{
    return foldedName(of(path));
}

bool liesWithin(const QString& path, const QString& folder)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

} // namespace cel
