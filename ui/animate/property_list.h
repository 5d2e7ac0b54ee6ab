#pragma once

#include "shell/editor.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// Edits a box's custom properties, as names and values.
class PropertyList : public QWidget {
    Q_OBJECT

public:
    explicit PropertyList(Editor& editor);

    void showProperties(const QList<Property>& properties);
    /// Adds one, and puts the keyboard in its name.
    void addProperty();

signals:
    void edited(const QList<cel::Property>& properties);

private:
    struct Row;
    Row* makeRow(qsizetype index);

    Editor& m_editor;
    QList<Property> m_properties;
    RowPool<Row>* m_rows;
};

} // namespace cel::ui
