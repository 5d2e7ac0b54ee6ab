#include "formats/atlas/asset_index.h"

#include "base/files.h"
#include "base/text.h"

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

bool isCache(const QString& folderName)
{
    return folderName == u"node_modules" || folderName == u"PackageCache" || folderName == u"__MACOSX";
}

} // namespace

AssetIndex::AssetIndex(const QString& start, QString suffix, IdReader idsIn, Diagnostics& diagnostics)
    : m_start(start), m_suffix(std::move(suffix)), m_idsIn(std::move(idsIn)), m_diagnostics(diagnostics)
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
    while (!m_files.contains(id) && m_ringsSearched < m_rings.size())
        widen();
    return m_files.value(id).value(0);
}

QStringList AssetIndex::allWith(const QString& id)
{
    while ((!m_files.contains(id) || m_ringsSearched < m_ringsOfProject) && m_ringsSearched < m_rings.size())
        widen();
    QStringList files = m_files.value(id);
    std::sort(files.begin(), files.end(), naturalLess);
    return files;
}

void AssetIndex::widen()
{
    const QString searched = m_rings.value(m_ringsSearched - 1);
    const QString ring = m_rings[m_ringsSearched++];
    QStringList waiting{ring};
    while (!waiting.isEmpty() && m_entriesLeft > 0) {
        if (const QString folder = waiting.takeFirst(); folder != searched)
            scan(folder, waiting);
    }
    if (!waiting.isEmpty()) {
        m_ringsSearched = m_rings.size();
        m_diagnostics.note({m_start}, fill(Tr::tr("%1 holds too many files to search them all for %2 files"),
                                           displayPath(ring), m_suffix));
    }
}

void AssetIndex::scan(const QString& folder, QStringList& waiting)
{
    const QFileInfoList entries =
        QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    m_entriesLeft -= entries.size();
    for (const QFileInfo& entry : entries) {
        if (entry.isDir() && !entry.isSymLink() && !isCache(entry.fileName())) {
            waiting.append(entry.filePath());
        } else if (entry.fileName().endsWith(m_suffix, Qt::CaseInsensitive)) {
            for (const QString& id : m_idsIn(entry.filePath()))
                m_files[id].append(entry.filePath());
        }
    }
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
