#include "shell/project_panel.h"

#include "model/edits.h"
#include "shell/project_delegate.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "widgets/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace cel::ui {
namespace {

Id idOf(const QTreeWidgetItem& item)
{
    return {item.data(0, Qt::UserRole).toULongLong()};
}

template <class Item>
QList<std::pair<Id, QString>> rowsOf(const QList<Item>& items)
{
    QList<std::pair<Id, QString>> rows;
    for (const Item& item : items)
        rows.append({item.id, item.name});
    return rows;
}

/// The item to select when this one is removed.
template <class Item>
Id neighbourOf(const QList<Item>& items, Id id)
{
    const qsizetype index = indexOfId(items, id);
    return items.value(index + 1 < items.size() ? index + 1 : index - 1).id;
}

} // namespace

ProjectPanel::ProjectPanel(Editor& editor) : m_editor(editor)
{
    m_search->setObjectName("project.search");
    m_search->setPlaceholderText(tr("Search project"));
    m_search->setAccessibleName(tr("Search project"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setFixedHeight(28);

    withRole(m_tree, "flat")->setObjectName("project.tree");
    m_tree->setAccessibleName(tr("Project"));
    m_tree->setItemDelegate(new ProjectDelegate(editor, m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setMouseTracking(true);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setStyleSheet("QTreeView { selection-background-color: transparent; }");
    m_tree->viewport()->installEventFilter(this);
    for (const QString& title : {tr("Sources"), tr("Clips"), tr("Machines")}) {
        auto* heading = new QTreeWidgetItem(m_tree, {title});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
    }

    QWidget* searchRow = row({m_search});
    searchRow->layout()->setContentsMargins(8, 8, 8, 4);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(searchRow);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, &ProjectPanel::applyFilter);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ProjectPanel::open);
    connect(m_tree, &QTreeWidget::itemPressed, this, &ProjectPanel::open);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(m_tree->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
        showCurrent();
        // Left with the keyboard, the list would take a Delete that was meant for the workspace.
        if (m_tree->hasFocus())
            window()->setFocus();
    });
    connect(&editor, &Editor::workspaceChanged, this, &ProjectPanel::showCurrent);
    connect(&editor, &Editor::namingRequested, this, &ProjectPanel::startNaming);
    connect(&editor.document, &Document::changed, this, &ProjectPanel::refresh);
    connect(&editor.document, &Document::selectionChanged, this, &ProjectPanel::showCurrent);
    connect(&editor.document, &Document::problemsChanged, m_tree->viewport(), qOverload<>(&QWidget::update));
}

void ProjectPanel::refresh()
{
    const Document& document = m_editor.document;
    QList<std::pair<Id, QString>> sources;
    for (const Source& source : document.project().sources)
        sources.append({source.id, titleOf(source, document.art().source(source.id)->content.kind)});
    showRows(WorkspaceKind::Slice, sources);
    showRows(WorkspaceKind::Animate, rowsOf(document.project().clips));
    showRows(WorkspaceKind::Simulate, rowsOf(document.project().machines));
    applyFilter();
    showCurrent();
    m_tree->viewport()->update();
}

// Rows are reused, so that the scroll position and any name being typed survive.
void ProjectPanel::showRows(WorkspaceKind kind, const QList<std::pair<Id, QString>>& rows)
{
    const QScopedValueRollback following(m_following, true);
    QTreeWidgetItem* heading = m_tree->topLevelItem(static_cast<int>(kind));
    while (heading->childCount() > rows.size())
        delete heading->takeChild(heading->childCount() - 1);
    for (int i = 0; i < rows.size(); ++i) {
        QTreeWidgetItem* item = i < heading->childCount() ? heading->child(i) : new QTreeWidgetItem(heading);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, kind != WorkspaceKind::Slice));
        item->setData(0, Qt::UserRole, rows[i].first.value);
        item->setText(0, rows[i].second);
        item->setToolTip(0, rows[i].second.toHtmlEscaped().prepend("<nobr>"));
    }
}

void ProjectPanel::showCurrent()
{
    const bool isNaming =
        m_tree->currentItem() != nullptr && m_tree->isPersistentEditorOpen(m_tree->currentItem());
    if (m_following || isNaming)
        return;
    const QScopedValueRollback following(m_following, true);
    m_tree->setCurrentItem(itemOf(currentId()));
}

void ProjectPanel::applyFilter()
{
    for (QTreeWidgetItemIterator it(m_tree); *it != nullptr; ++it) {
        const bool hidden = (*it)->parent() != nullptr &&
                            !(*it)->text(0).contains(m_search->text().trimmed(), Qt::CaseInsensitive);
        if ((*it)->isHidden() != hidden)
            (*it)->setHidden(hidden);
    }
}

void ProjectPanel::open(QTreeWidgetItem* item)
{
    if (m_following || item == nullptr || item->parent() == nullptr)
        return;
    const auto kind = static_cast<WorkspaceKind>(m_tree->indexOfTopLevelItem(item->parent()));
    const Id id = idOf(*item);
    // Both change before the list follows either, or it would flick back to the old workspace's row.
    const QScopedValueRollback following(m_following, true);
    m_editor.document.select([&](Selection& selection) {
        *std::array{&selection.source, &selection.clip, &selection.machine}.at(static_cast<int>(kind)) = id;
    });
    m_editor.setWorkspace(kind);
}

bool ProjectPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return QWidget::eventFilter(watched, event);
    const auto* press = static_cast<QMouseEvent*>(event);
    QTreeWidgetItem* item = m_tree->itemAt(press->pos());
    if (item == nullptr || item->parent() != nullptr)
        return false;
    const QRect add = ProjectDelegate::addButtonRect(m_tree->visualItemRect(item));
    if (add.contains(press->pos()))
        addTo(static_cast<WorkspaceKind>(m_tree->indexOfTopLevelItem(item)),
              m_tree->viewport()->mapToGlobal(add.bottomLeft()));
    else
        item->setExpanded(!item->isExpanded());
    return true;
}

void ProjectPanel::addTo(WorkspaceKind kind, QPoint globalPosition)
{
    const Commands& commands = m_editor.commands;
    if (kind == WorkspaceKind::Slice) {
        QMenu::exec({commands.action("file.import"), commands.action("file.importFolder")}, globalPosition,
                    nullptr, this);
    } else if (kind == WorkspaceKind::Simulate) {
        commands.action("machine.new")->trigger();
    } else if (commands.action("clip.new")->isEnabled()) {
        commands.action("clip.new")->trigger();
    } else {
        m_editor.setWorkspace(WorkspaceKind::Slice);
        emit m_editor.told(tr("Select the clip’s frames first, in the order in which they play."));
    }
}

void ProjectPanel::startNaming(Id id)
{
    QTreeWidgetItem* item = itemOf(id);
    if (item == nullptr || !item->flags().testFlag(Qt::ItemIsEditable) ||
        m_tree->isPersistentEditorOpen(item))
        return;
    m_search->clear();
    const QScopedValueRollback following(m_following, true);
    m_tree->setCurrentItem(item);
    m_tree->scrollToItem(item);
    m_tree->editItem(item);
}

void ProjectPanel::showMenu(QPoint position)
{
    const QTreeWidgetItem* item = m_tree->itemAt(position);
    if (item != nullptr && item->parent() != nullptr) {
        QMenu::exec({m_editor.commands.action("edit.rename"), m_editor.commands.action("edit.deleteItem")},
                    m_tree->viewport()->mapToGlobal(position), nullptr, this);
    }
}

void ProjectPanel::deleteCurrent()
{
    const WorkspaceKind kind = m_editor.workspace();
    const QString text =
        std::array{tr("Remove Source"), tr("Delete Clip"), tr("Delete Machine")}.at(static_cast<int>(kind));
    m_editor.document.edit(text, [kind](Project& project, Selection& selection) {
        if (kind == WorkspaceKind::Slice)
            removeSource(project,
                         std::exchange(selection.source, neighbourOf(project.sources, selection.source)));
        else if (kind == WorkspaceKind::Animate)
            removeById(project.clips,
                       std::exchange(selection.clip, neighbourOf(project.clips, selection.clip)));
        else
            removeById(project.machines,
                       std::exchange(selection.machine, neighbourOf(project.machines, selection.machine)));
    });
}

Id ProjectPanel::currentId() const
{
    const Selection& selection = m_editor.document.selection();
    return std::array{selection.source, selection.clip, selection.machine, Id()}.at(
        static_cast<int>(m_editor.workspace()));
}

QTreeWidgetItem* ProjectPanel::itemOf(Id id) const
{
    for (QTreeWidgetItemIterator it(m_tree); id && *it != nullptr; ++it) {
        if (idOf(**it) == id)
            return *it;
    }
    return nullptr;
}

} // namespace cel::ui
