#include "simulate/inspector/direction_editor.h"

#include "simulate/machine_actions.h"
#include "simulate/machine_style.h"

#include <cmath>

namespace cel::ui {

DirectionEditor::DirectionEditor(Document& document) : m_document(document)
{
    m_x->caption->setText(tr("Across by"));
    m_y->caption->setText(tr("Down by"));
    m_deadBand->setCaption(tr("Dead band"));
    m_deadBand->field->setToolTip(tr("How far past the line between two directions it must point to turn, so "
                                     "that a stick’s noise does not"));
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_x, m_y, m_deadBand, m_rows})
        column->addWidget(part);
    connect(m_x->field, &QComboBox::textActivated, this,
            [this](const QString& name) { edit([&](Directions& it) { it.x = name; }); });
    connect(m_y->field, &QComboBox::textActivated, this,
            [this](const QString& name) { edit([&](Directions& it) { it.y = name; }); });
    connect(m_deadBand->field, &NumberField::edited, this, [this](double degrees, bool stepped) {
        edit([&](Directions& it) { it.deadBand = degrees; }, stepped);
    });
}

DirectionEditor::Row* DirectionEditor::makeRow(qsizetype index)
{
    QToolButton* flip = iconButton("direction.flip", "flip", tr("Mirror the clip for this direction"));
    flip->setCheckable(true);
    auto* made = new Row(new ChoiceField("direction.clip", tr("Clip")), metrics::labelColumn, flip);
    made->setObjectName(QString("direction:%1").arg(index));
    made->caption->setAlignment(Qt::AlignRight);
    connect(made->field, &QComboBox::textActivated, this, [this, index](const QString& clip) {
        edit([&](Directions& it) { it.clips[index].clip = clip; });
    });
    connect(flip, &QToolButton::clicked, this,
            [this, index](bool on) { edit([&](Directions& it) { it.clips[index].flip = on; }); });
    return made;
}

void DirectionEditor::edit(const std::function<void(Directions&)>& change, bool merge)
{
    editPart(
        m_document, &Machine::states, tr("Set Directions"), [&](State& state) { change(state.directions); },
        merge);
}

void DirectionEditor::showDirections(const Machine& machine, const Directions& directions)
{
    const qsizetype count = directions.clips.size();
    m_x->field->showChoices(numberParameters(machine), directions.x);
    m_y->field->showChoices(numberParameters(machine), directions.y);
    m_y->setVisible(count > 2);
    // It must stay under half of a direction's share of the circle.
    const double widest = std::ceil(180.0 / static_cast<double>(std::max<qsizetype>(count, 2))) - 1;
    m_deadBand->field->setRange({0, widest, 1});
    m_deadBand->field->showValue(directions.deadBand);
    m_rows->setCount(count);
    for (qsizetype index = 0; index < count; ++index) {
        Row& shown = m_rows->at(index);
        shown.caption->setText(directionArrow(index, count));
        shown.field->setAccessibleName(tr("Clip for %1").arg(shown.caption->text()));
        shown.field->showChoices(namesOf(m_document.project().clips), directions.clips[index].clip);
        shown.findChild<QToolButton*>()->setChecked(directions.clips[index].flip);
    }
}

} // namespace cel::ui
