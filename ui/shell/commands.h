#pragma once

#include <QAction>
#include <QHash>
#include <QMenuBar>

#include <functional>

namespace cel::ui {

struct Command {
    QString id; ///< Stable: tests and shortcut settings go by it.
    QString text;
    QString icon{};
    QList<QKeySequence> shortcuts{};
    QString shortText{}; ///< For a button, if `text` is too long.
};

/// Makes every command a QAction with an id, a menu entry, and a tooltip that shows its shortcut.
class Commands : public QObject {
    Q_OBJECT

public:
    enum class Menu : quint8 { File, Edit, View, Source, Clip, Key, Canvas, Machine, Help };

    explicit Commands(QMenuBar& bar);

    /// The action belongs to this object. `isEnabled` is asked again on each refresh().
    QAction* add(Menu menu, const Command& command, std::function<void()> run,
                 std::function<bool()> isEnabled = {});
    /// A command that is on or off. `changed` hears of each change.
    QAction* addToggle(Menu menu, const Command& command, bool isOn, std::function<void(bool)> changed,
                       std::function<bool()> isEnabled = {});
    void addSeparator(Menu menu);
    [[nodiscard]] QAction* action(const QString& id) const { return m_actions.value(id); }
    /// An empty id is a separator.
    void fillMenu(QMenu& menu, const QStringList& ids) const;
    void popUp(const QStringList& ids, QPoint globalPosition, QWidget* parent) const;
    void refresh();

    /// Changes an action's text, and its tooltip to match.
    static void rename(QAction& action, const QString& text);

private:
    QList<QMenu*> m_menus;
    QHash<QString, QAction*> m_actions;
    QList<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace cel::ui
