#include "readers/atlas/asset_index.h"

#include "base/files.h"
#include "base/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

constexpr qsizetype ringsWithoutProject = 3;

/// Such a folder holds things that have nothing to do with each other.
bool isCommonGround(const QDir& folder)
{
    return folder.isRoot() || folder.path() == QDir::homePath() || folder.path() == QDir::tempPath();
}

struct Search {
    QHash<QString, QStringList> filesById; ///< The least deep first.
    bool isWhole = true;
};

Search searchWithin(const QString& root, const AssetIndex::Kind& kind)
{
    constexpr qsizetype mostEntries = 50'000;
    Search search;
    QStringList waiting{root};
    for (qsizetype entries = 0; !waiting.isEmpty() && entries < mostEntries;) {
        FolderListing listing = listFolder(waiting.takeFirst());
        entries += listing.files.size() + listing.folders.size();
        listing.folders.removeIf([](const QString& folder) {
            return folder.endsWith(u"/node_modules") || folder.endsWith(u"/PackageCache");
        });
        waiting += listing.folders;
        for (const QString& file : std::as_const(listing.files)) {
            for (const QString& id :
                 file.endsWith(kind.suffix, Qt::CaseInsensitive) ? kind.idsIn(file) : QStringList())
                search.filesById[id].append(file);
        }
    }
    search.isWhole = waiting.isEmpty();
    return search;
}

} // namespace

AssetIndex::AssetIndex(const QString& start, Kind kind, AtlasBuilder& builder)
    : m_start(start), m_kind(kind), m_builder(builder)
{
    QDir folder = QFileInfo(start).absoluteDir();
    m_rings.append(folder.path());
    // A folder of the same name within the project has a .meta.
    const auto isProject = [&] {
        return folder.dirName().compare(u"assets", Qt::CaseInsensitive) == 0 &&
               !QFileInfo::exists(folder.path() + ".meta");
    };
    while (!isProject() && folder.cdUp() && !isCommonGround(folder))
        m_rings.append(folder.path());
    if (isProject())
        m_ringsOfProject = m_rings.size();
    else
        m_rings = m_rings.mid(0, ringsWithoutProject);
}

QString AssetIndex::nearestWith(const QString& id)
{
    QStringList files;
    for (qsizetype ring = 0; ring < m_rings.size() && files.isEmpty(); ++ring)
        files = filesWith(id, ring);
    return files.value(0);
}

QStringList AssetIndex::allWith(const QString& id)
{
    QStringList files;
    for (qsizetype ring = 0; ring < m_rings.size() && (files.isEmpty() || ring < m_ringsOfProject); ++ring)
        files += filesWith(id, ring);
    files.removeDuplicates();
    std::sort(files.begin(), files.end(), naturalLess);
    return files;
}

QStringList AssetIndex::filesWith(const QString& id, qsizetype ring)
{
    const QString folder = m_rings.at(ring);
    const Search& search = m_builder.scope().remembered(m_kind.name + (" in " + folder),
                                                        [&] { return searchWithin(folder, m_kind); });
    if (!search.isWhole && !std::exchange(m_hasGivenUp, true)) {
        m_rings.resize(ring + 1);
        m_builder.diagnostics().note({m_start},
                                     fill(Tr::tr("%1 holds too many files to search them all for %2 files"),
                                          displayPath(folder), m_kind.suffix.toString()));
    }
    return search.filesById.value(id);
}

QStringList capturesIn(const QString& text, const QRegularExpression& pattern)
{
    QStringList captures;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        captures.append(match.captured(1));
    captures.removeDuplicates();
    return captures;
}

} // namespace cel
