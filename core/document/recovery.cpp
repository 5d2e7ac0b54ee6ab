#include "document/recovery.h"

#include "base/files.h"
#include "base/text.h"
#include "celw/project_file.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace cel {
namespace {

constexpr QByteArrayView commentMark = "// ";

QString headerField(const QString& path, QStringView name)
{
    constexpr qint64 longestHeader = 64 * 1024;
    QFile file(path);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(longestHeader) : QByteArray();
    Diagnostics ignored;
    const std::optional<Json> header = parseJson(line.mid(commentMark.size()), path, ignored);
    const Json* field = header ? header->find(name) : nullptr;
    return field != nullptr ? field->text : QString();
}

/// The header is a comment, which would otherwise be kept as one of the user's.
void dropHeader(Project& project)
{
    const auto first =
        std::ranges::find(project.unknown, UnknownField::Kind::CommentBefore, &UnknownField::kind);
    if (first != project.unknown.end() && first->path.isEmpty())
        project.unknown.erase(first);
}

} // namespace

Recovery::Recovery(const QString& file) : m_file(file), m_lock(std::make_shared<QLockFile>(file + ".lock"))
{
    // Leaves the question to the system's own lock, which ends with its process, whoever has that id now.
    m_lock->setStaleLockTime(1);
}

Recovery Recovery::fresh(const QString& folder)
{
    return Recovery(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".celw"));
}

QList<Recovery> Recovery::abandonedIn(const QString& folder)
{
    QList<Recovery> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.celw"}, QDir::Files, QDir::Time)) {
        const Recovery recovery(file.filePath());
        // On a full disk no lock can be made, and the work must be offered all the same.
        if (!recovery.m_lock->tryLock() && recovery.m_lock->error() == QLockFile::LockFailedError)
            continue;
        if (recovery.isSaved())
            recovery.remove();
        else
            found.append(recovery);
    }
    return found;
}

bool Recovery::write(const Project& project, const QString& projectPath, const QByteArray& digest,
                     Diagnostics& diagnostics) const
{
    if (!makeFolderFor(m_file, diagnostics))
        return false;
    if (!m_lock->isLocked())
        m_lock->tryLock();
    const Json header = Json::object().add("project", projectPath).add("digest", QString(digest.toHex()));
    const QByteArray firstLine = commentMark.toByteArray() + writeJson(header) + '\n';
    return writeFileAtomically(m_file, firstLine + serializeProject(project, m_file), diagnostics);
}

std::optional<LoadedProject> Recovery::read(Diagnostics& diagnostics, Progress& progress) const
{
    std::optional<LoadedProject> loaded = Document::read(m_file, diagnostics, progress);
    if (loaded) {
        dropHeader(loaded->project);
        loaded->path = projectPath();
        loaded->digest = baseDigest();
        loaded->isSaved = false;
    }
    return loaded;
}

void Recovery::remove() const
{
    QFile::remove(m_file);
    m_lock->unlock();
}

QString Recovery::projectPath() const
{
    return headerField(m_file, u"project");
}

QDateTime Recovery::time() const
{
    return QFileInfo(m_file).lastModified();
}

bool Recovery::isOvertaken() const
{
    return QFileInfo::exists(projectPath()) && digestOfFile(projectPath()) != baseDigest();
}

QByteArray Recovery::baseDigest() const
{
    return QByteArray::fromHex(headerField(m_file, u"digest").toLatin1());
}

bool Recovery::isSaved() const
{
    const QString path = projectPath();
    Diagnostics ignored;
    std::optional<Project> project = path.isEmpty() ? std::nullopt : loadProject(m_file, ignored);
    if (!project)
        return false;
    dropHeader(*project);
    return digestOf(serializeProject(*project, path)) == digestOfFile(path);
}

} // namespace cel
