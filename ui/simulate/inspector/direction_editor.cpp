#include "simulate/inspector/direction_editor.h"

#include "simulate/machine_actions.h"
#include "simulate/machine_style.h"

namespace cel::ui {

DirectionEditor::DirectionEditor(Document& document) : m_document(document)
{
    m_x->caption->setText(tr("Across by"));
    m_y->caption->setText(tr("Down by"));
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_x, m_y, m_rows})
        column->addWidget(part);
    connect(m_x->field, &QComboBox::textActivated, this,
            [this](const QString& name) { edit([&](Directions& it) { it.x = name; }); });
    connect(m_y->field, &QComboBox::textActivated, this,
            [this](const QString& name) { edit([&](Directions& it) { it.y = name; }); });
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

void DirectionEditor::edit(const std::function<void(Directions&)>& change)
{
    editPart(m_document, &Machine::states, tr("Set Directions"),
             [&](State& state) { change(state.directions); });
}

void DirectionEditor::showDirections(const Machine& machine, const Directions& directions)
{
    const qsizetype count = directions.clips.size();
    m_x->field->showChoices(numberParameters(machine), directions.x);
    m_y->field->showChoices(numberParameters(machine), directions.y);
    m_y->setVisible(count > 2);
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
