#include "animate/anchor_field.h"

#include "shell/wording.h"
#include "widgets/controls.h"

namespace cel::ui {

AnchorField::AnchorField(const QString& id, QWidget* button)
    : m_preset(new ChoiceField(id, tr("Anchor"), anchorNames())),
      m_x(new NumberField(id + ".x", tr("Anchor X"), pixelRange, tr("X"), tr("px"))),
      m_y(new NumberField(id + ".y", tr("Anchor Y"), pixelRange, tr("Y"), tr("px")))
{
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(5);
    column->addWidget(button != nullptr ? row({m_preset, button}, {1, 0}) : m_preset);
    column->addWidget(row({m_x, m_y}));
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        const auto kind = static_cast<Anchor::Kind>(index);
        emit edited(kind == Anchor::Kind::Custom ? Anchor::at({m_x->value(), m_y->value()}) : Anchor{kind},
                    false);
    });
    connect(m_x, &NumberField::edited, this, [this](double x, bool stepped) {
        emit edited(Anchor::at({x, m_y->value()}), stepped);
    });
    connect(m_y, &NumberField::edited, this, [this](double y, bool stepped) {
        emit edited(Anchor::at({m_x->value(), y}), stepped);
    });
}

void AnchorField::showAnchor(const Anchor& anchor, QSize frame)
{
    m_preset->setCurrentIndex(static_cast<int>(anchor.kind));
    m_x->showValue(anchor.resolve(frame).x());
    m_y->showValue(anchor.resolve(frame).y());
}

} // namespace cel::ui
