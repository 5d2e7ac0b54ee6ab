#include "context/command_list.h"

#include "theme/theme.h"

#include <QAction>
#include <QHeaderView>

namespace cel::ui {

QTreeWidget* commandList(const QString& id, const QString& description)
{
    auto* list = withRole(new QTreeWidget, "table");
    list->setObjectName(id);
    list->setAccessibleName(description);
    list->setColumnCount(3);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return list;
}

QTreeWidgetItem* addCommandRow(QTreeWidget& list, const QString& text, const QString& group,
                               const QString& keys)
{
    auto* item = new QTreeWidgetItem({text, group, keys});
    item->setForeground(1, colors::muted);
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    list.addTopLevelItem(item);
    return item;
}

QString shortcutsText(const QAction& action)
{
    QStringList texts;
    for (const QKeySequence& keys : action.shortcuts())
        texts.append(keys.toString(QKeySequence::NativeText));
    return texts.join("  ·  ");
}

bool holdsWords(const QStringList& texts, const QString& typed)
{
    const QString all = texts.join(u' ');
    return std::ranges::all_of(typed.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

} // namespace cel::ui
