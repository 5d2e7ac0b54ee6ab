#include "animate/anchor_field.h"

#include "context/wording.h"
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
        emit edited(
            [kind](const FramedAnchor& old) {
                return kind == Anchor::Kind::Custom ? Anchor::at(old.anchor.resolve(old.frame))
                                                    : Anchor{kind};
            },
            false);
    });
    connect(m_x, &NumberField::edited, this, [this](double x, bool stepped) {
        emit edited(
            [x](const FramedAnchor& old) {
                return Anchor::at({x, old.anchor.resolve(old.frame).y()});
            },
            stepped);
    });
    connect(m_y, &NumberField::edited, this, [this](double y, bool stepped) {
        emit edited(
            [y](const FramedAnchor& old) {
                return Anchor::at({old.anchor.resolve(old.frame).x(), y});
            },
            stepped);
    });
}

void AnchorField::showAnchors(const QList<FramedAnchor>& anchors)
{
    QList<int> kinds;
    QList<double> xs;
    QList<double> ys;
    for (const auto& [anchor, frame] : anchors) {
        kinds.append(static_cast<int>(anchor.kind));
        xs.append(anchor.resolve(frame).x());
        ys.append(anchor.resolve(frame).y());
    }
    m_preset->showIndices(kinds);
    m_x->showValues(xs);
    m_y->showValues(ys);
}

} // namespace cel::ui
