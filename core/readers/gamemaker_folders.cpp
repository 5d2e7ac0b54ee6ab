#include "readers/gamemaker_folders.h"

#include "base/folder_above.h"
#include "readers/animation/animation_readers.h"

#include <QFileInfo>

namespace cel {
namespace {

bool isGameMakerSpriteFile(const QString& path)
{
    return path.endsWith(u".yy", Qt::CaseInsensitive) && isGameMakerSprite(FileHead::of(path));
}

bool isNamedAfterFolder(const QString& file, const QString& folder)
{
    return folder.section(u'/', -1).compare(QFileInfo(file).completeBaseName(), Qt::CaseInsensitive) == 0;
}

} // namespace

FolderListing withoutGameMakerInternals(FolderListing listing)
{
    QStringList sprites = listing.files;
    sprites.removeIf(std::not_fn(isGameMakerSpriteFile));
    // Duplicating or renaming a sprite can leave the former one's file behind.
    const auto own = std::ranges::find_if(std::as_const(sprites), [](const QString& file) {
        return isNamedAfterFolder(file, folderAbove(file));
    });
    if (!sprites.isEmpty())
        return {own != sprites.cend() ? QStringList{*own} : sprites, {}};
    const auto isProject = [](const QString& file) { return file.endsWith(u".yyp", Qt::CaseInsensitive); };
    if (std::ranges::none_of(std::as_const(listing.files), isProject))
        return listing;
    listing.folders.removeIf(
        [](const QString& it) { return !it.endsWith(u"/sprites", Qt::CaseInsensitive); });
    return {{}, listing.folders};
}

QString withoutGameMakerSpriteFolder(const QString& folder, const QString& path)
{
    return isNamedAfterFolder(path, folder) && isGameMakerSpriteFile(path)
               ? folder.left(std::max<qsizetype>(folder.lastIndexOf(u'/'), 0))
               : folder;
}

} // namespace cel
