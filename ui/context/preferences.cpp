#include "context/preferences.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>

namespace cel::ui::preferences {
namespace {

QSettings store()
{
    return {QSettings::IniFormat, QSettings::UserScope, "celwright", "editor"};
}

/// For writing. A crash can leave the file's lock with no owner named in it, and QSettings would then wait
/// for half a minute. The lock of a living process is never broken.
QSettings unlockedStore()
{
    constexpr int staleMs = 50;
    QLockFile lock(store().fileName() + ".lock");
    lock.setStaleLockTime(staleMs);
    lock.tryLock(10 * staleMs);
    return store();
}

/// A key's slashes and letter case mean something else than a path's.
QString exportFoldersKey(const QString& project)
{
    return "exportFolders/" +
           QString::fromLatin1(
               QCryptographicHash::hash(project.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

Theme theme()
{
    return store().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void setTheme(Theme theme)
{
    unlockedStore().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

QString language()
{
    return store().value("language").toString();
}

void setLanguage(const QString& code)
{
    unlockedStore().setValue("language", code);
}

QStringList recentProjects()
{
    return store().value("recent").toStringList();
}

void addRecentProject(const QString& path)
{
    constexpr qsizetype mostKept = 10;
    QStringList recent = QStringList{path} + recentProjects();
    recent.removeDuplicates();
    unlockedStore().setValue("recent", recent.mid(0, mostKept));
}

void clearRecentProjects()
{
    unlockedStore().remove("recent");
}

QString lastProject()
{
    return store().value("lastProject").toString();
}

void setLastProject(const QString& path)
{
    unlockedStore().setValue("lastProject", path);
}

QStringList exportFolders(const QString& project)
{
    return store().value(exportFoldersKey(project)).toStringList();
}

void addExportFolder(const QString& project, const QString& folder)
{
    unlockedStore().setValue(exportFoldersKey(project), exportFolders(project) << folder);
}

std::optional<QList<QKeySequence>> shortcuts(const QString& command)
{
    const QVariant saved = store().value("shortcuts/" + command);
    if (!saved.isValid())
        return std::nullopt;
    QList<QKeySequence> keys = QKeySequence::listFromString(saved.toString());
    keys.removeAll(QKeySequence());
    return keys;
}

void setShortcuts(const QString& command, const std::optional<QList<QKeySequence>>& keys)
{
    if (keys)
        unlockedStore().setValue("shortcuts/" + command, QKeySequence::listToString(*keys));
    else
        unlockedStore().remove("shortcuts/" + command);
}

QByteArray layout(const QString& part)
{
    return store().value("layout/" + part).toByteArray();
}

void setLayout(const QString& part, const QByteArray& state)
{
    unlockedStore().setValue("layout/" + part, state);
}

void clear()
{
    store().clear();
}

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/celwright/recovery";
}

} // namespace cel::ui::preferences
