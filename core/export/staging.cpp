#include "export/staging.h"

#include "base/files.h"
#include "base/text.h"

#include <QDir>

#include <filesystem>

namespace cel {
namespace {

namespace fs = std::filesystem;

constexpr const char* newSuffix = "tmp";
constexpr const char* oldSuffix = "old";

fs::path native(const QString& path)
{
    return QFile(path).filesystemFileName();
}

QString textOf(const std::error_code& error)
{
    return QString::fromStdString(error.message());
}

} // namespace

Staging::~Staging()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index)
        QFile::remove(hiddenPath(index, newSuffix));
}

// Short, so that it is legal wherever the file's own name is.
QString Staging::hiddenPath(qsizetype index, const char* suffix) const
{
    return QFileInfo(m_paths.at(index))
        .dir()
        .filePath(fill(".celwright-%1-%2.%3", QCoreApplication::applicationPid(), index, suffix));
}

bool Staging::add(const QString& path, const QByteArray& bytes)
{
    const QFileInfo old(path);
    // Renaming would take no notice of it.
    if (old.exists() && !old.permissions().testFlag(QFile::WriteOwner))
        return fail(path, Tr::tr("it is read-only"));
    if (!makeFolderFor(path, m_diagnostics))
        return false;
    // A name that the disk refuses is better found before anything is replaced.
    if (std::error_code error; !fs::exists(native(path), error) && error)
        return fail(path, textOf(error));
    m_paths.append(path);
    QFile file(hiddenPath(m_paths.size() - 1, newSuffix));
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ||
        !writeWhole(file, bytes))
        return fail(path, file.errorString());
    if (old.exists())
        file.setPermissions(old.permissions());
    return true;
}

void Staging::remove(const QString& path)
{
    m_removals.insert(m_paths.size());
    m_paths.append(path);
}

bool Staging::commit()
{
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (replace(index))
            continue;
        QFile::remove(hiddenPath(index, oldSuffix));
        while (--index >= 0)
            restore(index);
        return false;
    }
    for (qsizetype index = 0; index < m_paths.size(); ++index)
        QFile::remove(hiddenPath(index, oldSuffix));
    m_paths.clear();
    m_removals.clear();
    return true;
}

// The old file gets a second name instead of being moved, so that a game which watches it never misses it.
bool Staging::replace(qsizetype index)
{
    const fs::path path = native(m_paths.at(index));
    const fs::path old = native(hiddenPath(index, oldSuffix));
    std::error_code error;
    fs::remove(old, error);
    if (m_removals.contains(index)) {
        fs::rename(path, old, error);
        if (error)
            m_diagnostics.error({m_paths.at(index)}, fill(Tr::tr("cannot be removed: %1"), textOf(error)));
        return !error;
    }
    if (fs::exists(path, error)) {
        fs::create_hard_link(path, old, error);
        if (error) // Not every disk has links.
            fs::copy_file(path, old, error);
    }
    // Unlike QFile's, this rename replaces a file in one step.
    if (!error)
        fs::rename(native(hiddenPath(index, newSuffix)), path, error);
    return !error || fail(m_paths.at(index), textOf(error));
}

void Staging::restore(qsizetype index)
{
    const QString& path = m_paths.at(index);
    const QString old = hiddenPath(index, oldSuffix);
    if (!QFile::exists(old)) {
        QFile::remove(path);
        return;
    }
    std::error_code error;
    fs::rename(native(old), native(path), error);
    if (error) {
        m_diagnostics.error({path}, fill(Tr::tr("cannot be put back as it was: %1; the old file is now %2"),
                                         textOf(error), displayPath(old)));
    }
}

bool Staging::fail(const QString& path, const QString& cause)
{
    m_diagnostics.error({path}, fill(Tr::tr("cannot be written: %1"), cause));
    return false;
}

} // namespace cel
