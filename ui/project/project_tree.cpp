#include "project/project_tree.h"

#include "base/text.h"
#include "context/drag_data.h"
#include "context/wording.h"
#include "project/project_delegate.h"
#include "theme/painting.h"
#include "widgets/gesture.h"

#include <QDrag>
#include <QMouseEvent>

namespace cel::ui {
namespace {

using Kind = ProjectRow::Kind;

Qt::ItemFlags flagsOf(const ProjectRow& row)
{
    const Kind kind = row.kind;
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, kind != Kind::Heading);
    flags.setFlag(Qt::ItemIsEditable, kind == Kind::Clip || kind == Kind::Machine || kind == Kind::Event ||
                                          (kind == Kind::Folder && row.heading != Heading::Sources) ||
                                          kind == Kind::Character || kind == Kind::Skin);
    flags.setFlag(Qt::ItemIsDragEnabled, kind == Kind::Clip || kind == Kind::Frame || kind == Kind::Source);
    return flags;
}

// Items are reused, so that the scroll position and any name being typed survive. What is as it was `before`
// is left alone.
void showUnder(QTreeWidgetItem& parent, const QList<ProjectRow>& rows, const QList<ProjectRow>& before)
{
    const auto isUnchanged = [&](int index) { return index < before.size() && before[index] == rows[index]; };
    if (rows.isEmpty())
        qDeleteAll(parent.takeChildren());
    while (parent.childCount() > rows.size())
        delete parent.takeChild(parent.childCount() - 1);
    QList<QTreeWidgetItem*> added;
    for (int i = 0; i < rows.size(); ++i) {
        if (isUnchanged(i))
            continue;
        if (i >= parent.childCount())
            added.append(new QTreeWidgetItem);
        QTreeWidgetItem* item = i < parent.childCount() ? parent.child(i) : added.last();
        ProjectRow own = rows[i];
        own.children.clear();
        if (ProjectTree::rowOf(item) == own)
            continue;
        item->setFlags(flagsOf(own));
        item->setData(0, Qt::UserRole, QVariant::fromValue(own));
        item->setText(0, own.name);
        item->setToolTip(0, own.kind == Kind::Heading ? QString() : tipText(own.name));
    }
    parent.addChildren(added);
    for (int i = 0; i < rows.size(); ++i) {
        if (isUnchanged(i))
            continue;
        showUnder(*parent.child(i), rows[i].children, before.value(i).children);
        if (rows[i].opens())
            parent.child(i)->setExpanded(rows[i].isOpen);
    }
}

QPixmap dragPicture(const QString& text, double ratio)
{
    const QSizeF size = tagSize(text);
    QPixmap picture((size * ratio).toSize());
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintTag(painter, QRectF({}, size).center(), text, colors::accent);
    return picture;
}

} // namespace

ProjectTree::ProjectTree(Editor& editor)
    : m_document(editor.document), m_delegate(new ProjectDelegate(editor, this))
{
    withRole(this, "flat")->setObjectName("project.tree");
    setAccessibleName(tr("Project"));
    setAccessibleDescription(tr("Up and Down open an item; Enter shows or hides what it holds"));
    setItemDelegate(m_delegate);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setMouseTracking(true);
    setDragEnabled(true);
    setAcceptDrops(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setStyleSheet("QTreeView { selection-background-color: transparent; }");
    connect(m_delegate, &ProjectDelegate::thumbnailChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&editor.document, &Document::changed, this, [this](const Change& change) {
        if (change.affectsAllClips() || change.details.testFlag(Topic::Characters) || change.ids.size() > 1) {
            viewport()->update();
            return;
        }
        // An event's row counts its uses.
        const auto isStale = [&](const ProjectRow& row) {
            return (row.kind == Kind::Event && change.affectsEvents()) || change.ids.contains(row.id);
        };
        for (const QTreeWidgetItem* item : itemsWhere(isStale))
            update(indexFromItem(item));
    });
}

ProjectRow ProjectTree::rowOf(const QTreeWidgetItem* item)
{
    return item != nullptr ? item->data(0, Qt::UserRole).value<ProjectRow>() : ProjectRow();
}

void ProjectTree::showRows(const QList<ProjectRow>& rows)
{
    if (const QList<ProjectRow> before = std::exchange(m_rows, rows); before != rows) {
        // First, so that the view does not lay itself out again for each folder that opens.
        scheduleDelayedItemsLayout();
        showUnder(*invisibleRootItem(), rows, before);
    }
}

void ProjectTree::selectRows(const QList<QTreeWidgetItem*>& items)
{
    QItemSelection wanted;
    // Runs of rows, since a selection slows with the square of its parts.
    for (const QTreeWidgetItem* item : items) {
        const QModelIndex index = indexFromItem(item);
        if (!wanted.isEmpty() && wanted.last().bottomRight() == index.siblingAtRow(index.row() - 1))
            wanted.last() = {wanted.last().topLeft(), index};
        else
            wanted.select(index, index);
    }
    // Scrolling to a row would open the folders above it.
    const auto isCovered = [](const QTreeWidgetItem* item) {
        while (item != nullptr && (item->parent() == nullptr || item->parent()->isExpanded()))
            item = item->parent();
        return item != nullptr;
    };
    setCurrentItem(isCovered(items.value(0)) ? nullptr : items.value(0), 0, QItemSelectionModel::NoUpdate);
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
}

QList<QTreeWidgetItem*> ProjectTree::itemsWhere(const std::function<bool(const ProjectRow&)>& wanted) const
{
    QList<QTreeWidgetItem*> found;
    const std::function<void(QTreeWidgetItem&, const QList<ProjectRow>&)> search =
        [&](QTreeWidgetItem& parent, const QList<ProjectRow>& rows) {
            for (int i = 0; i < rows.size(); ++i) {
                if (wanted(rows[i]))
                    found.append(parent.child(i));
                if (!rows[i].children.isEmpty())
                    search(*parent.child(i), rows[i].children);
            }
        };
    search(*invisibleRootItem(), m_rows);
    return found;
}

bool ProjectTree::pressControl(QPoint position)
{
    QTreeWidgetItem* item = itemAt(position);
    if (item == nullptr)
        return true;
    const ProjectRow row = rowOf(item);
    const QRect add = ProjectDelegate::addButtonRect(visualItemRect(item));
    if (row.kind == Kind::Heading && row.heading != Heading::Events && add.contains(position)) {
        emit addRequested(row.heading, viewport()->mapToGlobal(add.bottomLeft()));
        return true;
    }
    const bool isOnArrow = ProjectDelegate::arrowRect(visualItemRect(item), row).contains(position);
    if (!row.opens() || (row.kind == Kind::Source && !isOnArrow))
        return false;
    if (row.kind == Kind::Folder || row.kind == Kind::Event)
        selectRows({item});
    emit toggled(row, !row.isOpen);
    return true;
}

void ProjectTree::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && pressControl(event->pos()))
        return;
    m_isPressed = event->button() == Qt::LeftButton;
    QTreeWidget::mousePressEvent(event);
    if (const ProjectRow row = rowOf(itemAt(event->pos()));
        event->button() == Qt::RightButton && row.isItem())
        emit picked(row);
}

void ProjectTree::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !pressControl(event->pos()))
        QTreeWidget::mouseDoubleClickEvent(event);
}

void ProjectTree::mouseMoveEvent(QMouseEvent* event)
{
    const ProjectRow row = rowOf(itemAt(event->pos()));
    m_delegate->playThumbnail(row.kind == Kind::Clip ? row.id : Id());
    if (m_isPressed || event->buttons() == Qt::NoButton)
        QTreeWidget::mouseMoveEvent(event);
}

void ProjectTree::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_isPressed, false))
        return;
    QTreeWidget::mouseReleaseEvent(event);
    emit picked(rowOf(currentItem()));
}

void ProjectTree::keyPressEvent(QKeyEvent* event)
{
    const ProjectRow before = rowOf(currentItem());
    const bool toggles = isEnter(*event) || event->key() == (before.isOpen ? Qt::Key_Left : Qt::Key_Right);
    if (toggles && !isNaming() && currentItem() != nullptr && before.opens()) {
        emit toggled(before, !before.isOpen);
        return;
    }
    QTreeWidget::keyPressEvent(event);
    if (rowOf(currentItem()) != before)
        emit picked(rowOf(currentItem()));
}

void ProjectTree::leaveEvent(QEvent* event)
{
    m_delegate->playThumbnail({});
    QTreeWidget::leaveEvent(event);
}

// A source stands for all its frames.
void ProjectTree::startDrag(Qt::DropActions /*actions*/)
{
    const Kind kind = rowOf(currentItem()).kind;
    QStringList names;
    for (QTreeWidgetItemIterator it(this, QTreeWidgetItemIterator::Selected); *it != nullptr; ++it) {
        if (const ProjectRow row = rowOf(*it); row.kind == kind)
            names +=
                kind == Kind::Source ? m_document.art().source(row.id)->frameNames() : QStringList{row.name};
    }
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    setDraggedNames(*drag->mimeData(), kind == Kind::Clip ? clipsMimeType : framesMimeType, names);
    const QString several = kind == Kind::Clip ? countOfClips(names.size()) : countOfFrames(names.size());
    drag->setPixmap(dragPicture(names.size() == 1 ? names.first() : several, devicePixelRatioF()));
    drag->setHotSpot({-10, -10});
    m_isPressed = false;
    m_delegate->playThumbnail({});
    drag->exec(Qt::CopyAction);
    setState(NoState);
    emit settled();
}

QTreeWidgetItem* ProjectTree::folderAt(QPoint position) const
{
    QTreeWidgetItem* item = itemAt(position);
    const ProjectRow row = rowOf(item);
    if (row.heading != Heading::Clips)
        return nullptr;
    return row.kind == Kind::Clip ? item->parent() : item;
}

void ProjectTree::markDropTarget(const QTreeWidgetItem* folder)
{
    m_delegate->dropTarget = indexFromItem(folder);
    viewport()->update();
}

void ProjectTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(clipsMimeType));
}

void ProjectTree::dragMoveEvent(QDragMoveEvent* event)
{
    QTreeWidget::dragMoveEvent(event); // Scrolls near an edge.
    markDropTarget(folderAt(event->position().toPoint()));
    event->setAccepted(m_delegate->dropTarget.isValid());
}

void ProjectTree::dragLeaveEvent(QDragLeaveEvent* event)
{
    QTreeWidget::dragLeaveEvent(event);
    markDropTarget(nullptr);
}

void ProjectTree::dropEvent(QDropEvent* event)
{
    stopAutoScroll();
    markDropTarget(nullptr);
    const QTreeWidgetItem* folder = folderAt(event->position().toPoint());
    event->setAccepted(folder != nullptr);
    if (folder != nullptr)
        emit clipsDropped(draggedNames(*event->mimeData(), clipsMimeType),
                          folder->parent() != nullptr ? rowOf(folder).name : QString());
}

void ProjectTree::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/)
{
    QTreeWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
    // Left with the keyboard, the list would take a Delete that was meant for the workspace.
    if (hasFocus())
        window()->setFocus();
    emit settled();
}

} // namespace cel::ui
