#include "base/folders.h"

#include "base/file_status.h"
#include "base/text.h"

#include <QDateTime>
#include <QDirIterator>
#include <QMultiHash>
#include <QMutex>

#include <array>

namespace cel {
namespace {

using NamesByFolded = QMultiHash<QString, QString>;

NamesByFolded readNames(const QString& folder)
{
    NamesByFolded names;
    for (const QString& name :
         QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted))
        names.insert(foldedName(name), name);
    return names;
}

/// Thousands of sources may look in one large folder, so the last few are kept until they change.
NamesByFolded namesIn(const QString& folder)
{
    constexpr qsizetype mostKept = 16;
    static QMutex mutex;
    static QHash<QString, std::pair<FileStatus, NamesByFolded>> kept;

    const QMutexLocker lock(&mutex);
    const qint64 began = QDateTime::currentMSecsSinceEpoch();
    const FileStatus status = FileStatus::of(folder);
    if (const auto known = kept.constFind(folder); known != kept.cend() && known->first == status)
        return known->second;
    NamesByFolded names = readNames(folder);
    if (kept.size() >= mostKept)
        kept.clear();
    if (!status.mayHaveChangedSince(began))
        kept.insert(folder, {status, names});
    return names;
}

} // namespace

bool isIgnoredFile(QStringView name)
{
    constexpr std::array<QStringView, 4> endings{u"~", u".bak", u".orig", u".tmp"};
    constexpr std::array<QStringView, 3> folders{u"__MACOSX", u"$RECYCLE.BIN", u"@eaDir"};
    return name.startsWith(u'.') || std::ranges::find(folders, name) != folders.end() ||
           std::ranges::any_of(endings,
                               [&](QStringView it) { return name.endsWith(it, Qt::CaseInsensitive); });
}

FolderListing listFolder(const QString& folder)
{
    FolderListing listing;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (isIgnoredFile(entry.fileName()))
            continue;
        if (entry.isFile())
            listing.files.append(entry.fileName());
        else if (entry.isDir() && !entry.isSymLink())
            listing.folders.append(entry.fileName());
    }
    const QString start = folder.endsWith(u'/') ? folder : folder + u'/';
    for (QStringList* names : {&listing.files, &listing.folders}) {
        std::sort(names->begin(), names->end(), naturalLess);
        for (QString& name : *names)
            name.prepend(start);
    }
    return listing;
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QStringList namesLike(const QString& folder, const QString& name)
{
    QStringList names = namesIn(folder).values(foldedName(name));
    names.sort();
    return names;
}

} // namespace cel
