#include "base/files.h"

#include "base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace cel {
namespace {

constexpr qint64 largestFile = qint64{1} << 30;

} // namespace

QString resolvePath(const QString& folder, const QString& stored)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(stored).replace(u'\\', u'/')));
}

QString matchCaseOnDisk(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() || info.fileName().isEmpty() || info.path() == path)
        return path;
    const QDir parent(matchCaseOnDisk(info.path()));
    QStringList matches = parent.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted);
    matches.removeIf(
        [&](const QString& name) { return name.compare(info.fileName(), Qt::CaseInsensitive) != 0; });
    return matches.size() == 1 ? parent.filePath(matches.first()) : path;
}

QString displayPath(const QString& path)
{
    const QString here = QDir::currentPath() + u'/';
    return QDir::toNativeSeparators(path.startsWith(here) ? path.sliced(here.size()) : path);
}

std::optional<QByteArray> readFile(const QString& path, Diagnostics& diagnostics)
{
    const QFileInfo info(path);
    QFile file(path);
    if (!info.exists()) {
        diagnostics.error({path}, Tr::tr("the file is missing"));
    } else if (info.isDir()) {
        diagnostics.error({path}, Tr::tr("this is a folder, not a file"));
    } else if (info.size() > largestFile) {
        diagnostics.error({path}, Tr::tr("the file is larger than the limit of 1 GiB"));
    } else {
        QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() == QFile::NoError)
            return bytes;
        diagnostics.error({path}, fill(Tr::tr("cannot be read: %1"), file.errorString()));
    }
    return std::nullopt;
}

QByteArray toUtf8(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (!encoding || *encoding == QStringConverter::Utf8)
        return encoding ? bytes.sliced(3) : bytes;
    return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
}

bool makeFolderFor(const QString& file, Diagnostics& diagnostics)
{
    const QString folder = QFileInfo(file).absolutePath();
    if (QDir().mkpath(folder))
        return true;
    diagnostics.error({file},
                      fill(Tr::tr("cannot be written: the folder %1 cannot be made"), displayPath(folder)));
    return false;
}

bool writeFileAtomically(const QString& path, const QByteArray& bytes, Diagnostics& diagnostics)
{
    if (!makeFolderFor(path, diagnostics))
        return false;
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush, and would put a short file in place.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return true;
    diagnostics.error({path}, fill(Tr::tr("cannot be written: %1"), file.errorString()));
    return false;
}

} // namespace cel
