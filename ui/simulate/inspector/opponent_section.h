#pragma once

#include "context/editor.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The playground's opponents: who each is, where it starts and what it does.
class OpponentSection : public Section {
    Q_OBJECT

public:
    /// `machine.addOpponent` must exist.
    explicit OpponentSection(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row;

    Row* makeRow(qsizetype index);
    void connectRow(Row& made, qsizetype index);
    void edit(qsizetype index, const QString& text, const std::function<void(Opponent&)>& change,
              bool merge = false);
    void refresh();

    Document& m_document;
    QLabel* m_hint = hintLabel();
    RowPool<Row>* m_rows;
};

} // namespace cel::ui
