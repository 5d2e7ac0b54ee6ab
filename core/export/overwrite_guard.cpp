#include "export/overwrite_guard.h"

#include "base/files.h"
#include "imaging/maker_mark.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace cel {
namespace {

QString resolved(const QString& path)
{
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(QFile(path).filesystemFileName(), error);
    return QDir::cleanPath(error ? path : QString::fromStdU16String(real.u16string())).toCaseFolded();
}

QString folderOf(const QString& identity)
{
    return identity.section(u'/', 0, -2);
}

bool holdsOthersImage(const QString& path)
{
    const QByteArray head = readHead(path, makerMarkReach);
    return !head.isEmpty() && !hasMakerMark(head);
}

} // namespace

QString PathIdentities::of(const QString& path)
{
    const QFileInfo file(path);
    if (file.isSymLink())
        return resolved(file.absoluteFilePath());
    // Following links is slow, and thousands of frames may share a folder.
    QString& folder = m_folders[file.absolutePath()];
    if (folder.isEmpty())
        folder = resolved(file.absolutePath());
    return QDir::cleanPath(folder + u'/' + file.fileName().toCaseFolded());
}

bool sparesArt(const BuiltExport& built, const QStringList& inputs, Diagnostics& diagnostics)
{
    PathIdentities identities;
    QSet<QString> guarded;
    QSet<QString> artFolders;
    for (const QString& input : inputs)
        artFolders.insert(folderOf(*guarded.insert(identities.of(input))));

    const auto objectionTo = [&](const QString& path) {
        const QString identity = identities.of(path);
        if (guarded.contains(identity)) {
            return Tr::tr("this is a source of the project, and the export would overwrite it; choose "
                          "another folder");
        }
        if (!hasImageName(path))
            return QString();
        if (guarded.contains(identities.of(QFileInfo(path).path())))
            return Tr::tr("its folder is a source of the project, so it would become a frame; choose "
                          "another folder");
        // It may be art that is yet to be imported.
        if (artFolders.contains(folderOf(identity)) && holdsOthersImage(path))
            return Tr::tr("this image lies among the project's art and no export wrote it, so it is not "
                          "overwritten; choose another folder or name");
        return QString();
    };
    for (const OutputFile& file : built.files) {
        const QString path = QDir(built.folder).filePath(file.name);
        if (const QString objection = objectionTo(path); !objection.isEmpty()) {
            diagnostics.error({path}, objection);
            return false;
        }
    }
    return true;
}

} // namespace cel
