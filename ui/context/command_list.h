// The searchable list of commands that the palette and the shortcut settings share.
#pragma once

#include <QTreeWidget>

namespace cel::ui {

/// With columns for a name, its menu and its keys.
QTreeWidget* commandList(const QString& id, const QString& description);
QTreeWidgetItem* addCommandRow(QTreeWidget& list, const QString& text, const QString& group,
                               const QString& keys);

/// All of an action's shortcuts, as the system spells them.
QString shortcutsText(const QAction& action);
/// Whether each word of `typed` is somewhere in one of `texts`, in any letter case.
bool holdsWords(const QStringList& texts, const QString& typed);

} // namespace cel::ui
