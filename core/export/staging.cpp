#include "export/staging.h"

#include "base/files.h"
#include "base/text.h"

#include <QDir>

#include <filesystem>

namespace cel {
namespace {

/// Short, so that it is legal wherever the file's own name is.
QString stagedPath(const QString& path, qsizetype index)
{
    return QFileInfo(path).dir().filePath(fill(
        ".celwright-%1-%2.tmp", QString::number(QCoreApplication::applicationPid()), QString::number(index)));
}

} // namespace

Staging::~Staging()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index)
        QFile::remove(stagedPath(m_paths.at(index), index));
}

bool Staging::add(const QString& path, const QByteArray& bytes)
{
    if (QFileInfo(path).isDir())
        return fail(path, Tr::tr("a folder has that name"));
    QFile old(path);
    if (old.size() == bytes.size() && old.open(QIODevice::ReadOnly) && old.readAll() == bytes)
        return true;
    // Found now, a name that the disk refuses cannot stop commit() halfway.
    std::error_code error;
    if (!makeFolderFor(path, m_diagnostics))
        return false;
    if (!std::filesystem::exists(old.filesystemFileName(), error) && error)
        return fail(path, QString::fromStdString(error.message()));
    QFile file(stagedPath(path, m_paths.size()));
    m_paths.append(path);
    return (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()) ||
           fail(path, file.errorString());
}

bool Staging::commit()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        const QString& path = m_paths.at(index);
        std::error_code error;
        // Unlike QFile's, this rename replaces the old file in one step.
        std::filesystem::rename(QFile(stagedPath(path, index)).filesystemFileName(),
                                QFile(path).filesystemFileName(), error);
        if (error)
            return fail(path, QString::fromStdString(error.message()));
    }
    m_paths.clear();
    return true;
}

bool Staging::fail(const QString& path, const QString& cause)
{
    m_diagnostics.error({path}, fill(Tr::tr("cannot be written: %1"), cause));
    return false;
}

} // namespace cel
