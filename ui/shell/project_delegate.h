#pragma once

#include "shell/editor.h"

#include <QStyledItemDelegate>

namespace cel::ui {

/// Paints the rows of the project panel from the document, and renames clips and machines in place.
/// A heading's row is its WorkspaceKind, and the rows under it follow the project's lists.
class ProjectDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    ProjectDelegate(Editor& editor, QObject* parent);

    /// The source, clip or machine of a row; none for a heading.
    static Id idOf(const QModelIndex& index) { return {index.data(Qt::UserRole).toULongLong()}; }
    static QRect addButtonRect(const QRect& heading);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    /// Returns the text for the row's right end.
    QString paintPicture(QPainter& painter, const QRect& area, const QModelIndex& index) const;

    Editor& m_editor;
};

} // namespace cel::ui
