#pragma once

#include "context/editor.h"
#include "widgets/row_pool.h"

namespace cel::ui {

using PropertyEdit = std::function<void(QList<Property>&)>;

/// Edits the custom properties of a state, or of some boxes or clips, as names and values.
class PropertyList : public QWidget {
    Q_OBJECT

public:
    explicit PropertyList(Editor& editor);

    /// Lists every name that any of them has.
    void showProperties(const QList<QList<Property>>& ofEach);
    [[nodiscard]] bool isEmpty() const { return m_names.isEmpty(); }
    /// Adds one, and puts the keyboard in its name.
    void addProperty();

signals:
    /// To be done to the properties of each.
    void edited(const cel::ui::PropertyEdit& edit);

private:
    struct Row;
    Row* makeRow(qsizetype index);

    Editor& m_editor;
    QStringList m_names;
    RowPool<Row>* m_rows;
};

} // namespace cel::ui
