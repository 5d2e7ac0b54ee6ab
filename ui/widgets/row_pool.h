#pragma once

#include "widgets/controls.h"

#include <functional>

namespace cel::ui {

/// A column of like rows. Spare ones are hidden and not deleted, since one of them may be sending the
/// signal that made it spare.
template <class Row>
class RowPool : public QWidget {
public:
    /// `make` is given the new row's index.
    explicit RowPool(std::function<Row*(qsizetype)> make, int spacing = 4) : m_make(std::move(make))
    {
        tightColumn(this)->setSpacing(spacing);
    }

    void setCount(qsizetype count)
    {
        while (m_rows.size() < count) {
            m_rows.append(m_make(m_rows.size()));
            layout()->addWidget(m_rows.constLast());
        }
        for (qsizetype index = 0; index < m_rows.size(); ++index)
            m_rows.at(index)->setVisible(index < count);
    }

    [[nodiscard]] Row& at(qsizetype index) const { return *m_rows.at(index); }

private:
    std::function<Row*(qsizetype)> m_make;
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
