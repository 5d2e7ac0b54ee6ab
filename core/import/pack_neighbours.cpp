#include "import/pack_neighbours.h"

#include "base/folder_above.h"
#include "import/pack_names.h"

#include <QFileInfo>

namespace cel {
namespace {

/// Each folder that holds `path`, the nearest first, with the name that the way down from it takes.
QList<std::pair<QString, QString>> waysDownTo(const QString& path)
{
    QList<std::pair<QString, QString>> ways;
    for (QString inner = path; inner.count(u'/') > 1; inner = folderAbove(inner)) {
        const QFileInfo entry(inner);
        const bool isFile = inner == path && !entry.isDir();
        ways.append({entry.path(), isFile ? entry.completeBaseName() : entry.fileName()});
    }
    return ways;
}

} // namespace

PackNeighbours::PackNeighbours(const Project& project)
{
    QHash<QString, QString> foldersBySource;
    for (const Clip& clip : project.clips)
        foldersBySource.insert(clip.link.source, folderAbove(clip.name));
    for (const Source& source : project.sources) {
        const QString folder = foldersBySource.value(source.name);
        for (const auto& [above, name] : waysDownTo(folder.isEmpty() ? QString() : source.path)) {
            if (name == folder.section(u'/', -1)) {
                m_packs[above].folder = folderAbove(folder);
                m_packs[above].members.insert(name);
            }
        }
    }
}

QString PackNeighbours::folderFor(const QString& path) const
{
    // A character's files may lie in a folder such as `sprites` within its own.
    constexpr qsizetype deepest = 3;
    for (const auto& [above, name] : waysDownTo(path).mid(0, deepest)) {
        if (const Pack pack = m_packs.value(above); pack.members.size() > 1)
            return pack.members.contains(name) ? QString() : underFolder(pack.folder, name);
    }
    return {};
}

} // namespace cel
