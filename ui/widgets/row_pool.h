#pragma once

#include "widgets/controls.h"

#include <functional>

namespace cel::ui {

/// A column of rows of one type. Spare ones are hidden and not deleted, since one of them may be sending the
/// signal that made it spare.
template <class Row>
class RowPool : public QWidget {
public:
    /// `make` is given the new row's index.
    explicit RowPool(std::function<Row*(qsizetype)> make, int spacing = 4) : m_make(std::move(make))
    {
        m_column->setSpacing(spacing);
    }

    void setCount(qsizetype count)
    {
        while (m_rows.size() < count) {
            m_rows.append(m_make(m_rows.size()));
            m_column->addWidget(m_rows.constLast());
        }
        for (qsizetype index = 0; index < m_rows.size(); ++index)
            m_rows.at(index)->setVisible(index < count);
    }

    /// Moves a widget that is no row to just below that one.
    void putBelow(qsizetype index, QWidget* widget)
    {
        m_column->removeWidget(widget);
        m_column->insertWidget(m_column->indexOf(m_rows.at(index)) + 1, widget);
    }

    [[nodiscard]] Row& at(qsizetype index) const { return *m_rows.at(index); }

private:
    std::function<Row*(qsizetype)> m_make;
    QVBoxLayout* m_column = tightColumn(this);
    QList<Row*> m_rows;
};

/// A caption in the inspector's label column, and then fields.
template <class Field>
struct CaptionedRow : QWidget {
    CaptionedRow(Field* field, int captionWidth, QWidget* after = nullptr) : field(field)
    {
        caption->setFixedWidth(captionWidth);
        tightColumn(this)->addWidget(after != nullptr ? row({caption, field, after}, {0, 1, 0})
                                                      : row({caption, field}, {0, 1}));
    }

    /// Screen readers call the field by it too.
    void setCaption(const QString& text)
    {
        caption->setText(text);
        field->setAccessibleName(text);
    }

    ElidedLabel* caption = new ElidedLabel("muted");
    Field* field;
};

} // namespace cel::ui
