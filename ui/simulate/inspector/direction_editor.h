#pragma once

#include "document/document.h"
#include "theme/theme.h"
#include "widgets/fields.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The selected state's directional clips, and the parameters that choose among them.
class DirectionEditor : public QWidget {
    Q_OBJECT

public:
    explicit DirectionEditor(Document& document);

    void showDirections(const Machine& machine, const Directions& directions);

private:
    using Row = CaptionedRow<ChoiceField>;

    Row* makeRow(qsizetype index);
    void edit(const std::function<void(Directions&)>& change, bool merge = false);

    Document& m_document;
    Row* m_x = new Row(new ChoiceField("state.x", tr("Parameter for left and right")), metrics::labelColumn);
    Row* m_y = new Row(new ChoiceField("state.y", tr("Parameter for up and down")), metrics::labelColumn);
    CaptionedRow<NumberField>* m_deadBand = new CaptionedRow<NumberField>(
        new NumberField("state.deadBand", tr("Dead band"), {0, 0, 1}, {}, "°"), metrics::labelColumn);
    RowPool<Row>* m_rows = new RowPool<Row>([this](qsizetype index) { return makeRow(index); });
};

} // namespace cel::ui
