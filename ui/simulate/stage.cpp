#include "simulate/stage.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "theme/painting.h"

namespace cel::ui {

Stage::Stage(Editor& editor, const Simulation& simulation)
    : m_document(editor.document), m_simulation(simulation)
{
    setObjectName("simulate.stage");
    setAccessibleName(tr("Stage"));
    connect(&simulation, &Simulation::advanced, this, qOverload<>(&QWidget::update));
    connect(&simulation, &Simulation::rebuilt, this, [this] {
        m_bounds = libraryBounds(m_simulation.library());
        // With room for the sprite to face either way.
        const double reach = std::max(-m_bounds.left(), m_bounds.right());
        setContent({-reach, m_bounds.y(), 2 * reach, m_bounds.height()}, {24, 48, 24, 32}, 8);
    });
}

void Stage::paintContent(QPainter& painter)
{
    const rt::Machine& instance = m_simulation.instance();
    if (!instance) {
        const bool isNew = m_document.machine() == nullptr || m_document.machine()->states.isEmpty();
        painter.setPen(isNew ? colors::muted : colors::error);
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         isNew ? tr("The sprite plays here once the machine has a state.")
                               : tr("The machine runs again once this is mended:") + "\n\n" +
                                     m_simulation.whyStopped().text(Severity::Error).section(u'\n', 0, 2));
        return;
    }
    const QPointF position = viewport().toWidget(QPointF());
    painter.fillRect(QRectF(0, position.y(), width(), height() - position.y()),
                     colors::faded(colors::card, 0.45));
    paintGround(painter, viewport());
    paintPose(painter, viewport(), m_document.art(), instance.pose());
    paintShapes(painter, viewport(), instance.pose(), false);
    paintTag(painter, {position.x(), viewport().toWidget(m_bounds).top() - 20},
             toQString(instance.stateName()), colors::accent);
}

} // namespace cel::ui
