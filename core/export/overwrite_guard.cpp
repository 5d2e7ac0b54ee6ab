#include "export/overwrite_guard.h"

#include "base/file_status.h"
#include "base/files.h"
#include "base/folder_above.h"
#include "base/text.h"
#include "export/real_paths.h"
#include "image/image_file.h"

#include <QDir>

namespace cel {

bool sparesInputs(const BuiltExport& built, Diagnostics& diagnostics)
{
    RealPaths paths;
    const auto objectionTo = [&](const QString& path, const QByteArray& bytes) {
        const QString identity = paths.identityOf(path);
        const bool isImage = hasImageName(path);
        // A sound may lie just where its copy would go.
        if (Diagnostics ignored;
            built.inputs.contains(identity) && (isImage || readFile(path, ignored) != bytes))
            return Tr::tr("this is a source of the project, and the export would overwrite it; choose "
                          "another folder");
        if (isImage && built.inputs.contains(folderAbove(identity)))
            return Tr::tr("its folder is a source of the project, so it would become a frame; choose "
                          "another folder");
        return QString();
    };
    for (const OutputFile& file : built.files) {
        const QString path = QDir(built.folder).filePath(file.name);
        if (const QString objection = objectionTo(path, file.bytes); !objection.isEmpty()) {
            diagnostics.error({path}, objection);
            return false;
        }
    }
    return true;
}

bool canHoldFile(const QString& path, Diagnostics& diagnostics)
{
    const FileStatus status = FileStatus::of(path);
    if (status.isFile() || (!status.exists() && !QFileInfo(path).isSymbolicLink()))
        return true;
    const QString why = status.isFolder() ? Tr::tr("a folder has that name")
                        : status.exists() ? Tr::tr("this is a pipe or a device, not a file")
                                          : Tr::tr("this link leads to no place for a file");
    diagnostics.error({path}, fill(Tr::tr("cannot be written: %1"), why));
    return false;
}

} // namespace cel
