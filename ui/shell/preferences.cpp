#include "shell/preferences.h"

#include <QSettings>
#include <QStandardPaths>

namespace cel::ui::preferences {
namespace {

QSettings store()
{
    return {QSettings::IniFormat, QSettings::UserScope, "celwright", "editor"};
}

} // namespace

Theme theme()
{
    return store().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void setTheme(Theme theme)
{
    store().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

QString language()
{
    return store().value("language").toString();
}

void setLanguage(const QString& code)
{
    store().setValue("language", code);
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
    store().setValue("recent", recent.mid(0, mostKept));
}

void clearRecentProjects()
{
    store().remove("recent");
}

QString lastProject()
{
    return store().value("lastProject").toString();
}

void setLastProject(const QString& path)
{
    store().setValue("lastProject", path);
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
        store().setValue("shortcuts/" + command, QKeySequence::listToString(*keys));
    else
        store().remove("shortcuts/" + command);
}

QByteArray layout(const QString& part)
{
    return store().value("layout/" + part).toByteArray();
}

void setLayout(const QString& part, const QByteArray& state)
{
    store().setValue("layout/" + part, state);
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
