#pragma once

#include "animate/animate_commands.h"
#include "authoring/frame_data.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// A table of every attack's ticks, in which a phase can be retimed. It adds the command that shows it.
class FrameDataPanel : public QWidget {
    Q_OBJECT

public:
    explicit FrameDataPanel(const AnimateContext& context);

signals:
    /// It has been shown, or has gained or lost a row.
    void heightWanted(int height);

private:
    struct Row;

    Row* makeRow(qsizetype index);
    void retime(Id clip, AttackPhase phase, double ticks, bool stepped);
    void refresh();
    void fitRows();

    Editor& m_editor;
    Document& m_document;
    QList<Id> m_attacks;
    qsizetype m_fittedRows = -1;
    HeaderBar* m_header = new HeaderBar;
    QWidget* m_headings = nullptr;
    RowPool<Row>* m_rows;
    QLabel* m_hint = hintLabel();
};

} // namespace cel::ui
