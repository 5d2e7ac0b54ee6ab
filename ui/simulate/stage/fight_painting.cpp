#include "simulate/stage/fight_painting.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "simulate/effects.h"
#include "theme/icons.h"
#include "theme/painting.h"

namespace cel::ui {
namespace {

/// The watched one shows what has been set by hand since the tick.
const rt::Machine& instanceOf(const Simulation& simulation, qsizetype fighter)
{
    const History& history = simulation.history();
    return fighter == history.watched() ? simulation.instance() : history.now(fighter).instance;
}

QList<rt::PlacedPose> posesOf(const Simulation& simulation, qsizetype fighter)
{
    const rt::Machine& instance = instanceOf(simulation, fighter);
    rt::Character character = simulation.history().now(fighter).character;
    if (!character)
        return {{instance.pose(), {}, 0, {}}};
    character.setFlip(instance.flip());
    const rt::PlacedPoses poses = character.poses();
    return {poses.begin(), poses.end()};
}

QPointF positionOf(const Simulation& simulation, qsizetype fighter)
{
    return simulation.history().now(fighter).body(simulation.physics()).position;
}

class FightPainter {
    Q_DECLARE_TR_FUNCTIONS(FightPainter)

public:
    FightPainter(QPainter& painter, const Viewport& view, const Simulation& simulation,
                 const Document& document)
        : m_painter(painter), m_view(view), m_simulation(simulation), m_history(simulation.history()),
          m_document(document)
    {
    }

    void paint(bool showsShapes)
    {
        paintTrail();
        // The player is in front.
        for (qsizetype fighter = m_history.fighterCount() - 1; fighter >= 0; --fighter) {
            for (const rt::PlacedPose& placed : posesOf(m_simulation, fighter))
                paintPlacedPose(m_painter, viewOf(fighter), m_document.art(), placed);
        }
        for (const ShownEffect& effect : effectsIn(m_history, m_simulation.physics()))
            paintTurnedPose(m_painter, m_view.toWidget(effect.at), m_view.scale(), effect.degrees,
                            m_document.art(), effect.pose);
        for (qsizetype fighter = m_history.fighterCount() - 1; fighter >= 0; --fighter) {
            for (const rt::PlacedPose& placed :
                 showsShapes ? posesOf(m_simulation, fighter) : QList<rt::PlacedPose>())
                paintShapes(m_painter, viewOf(fighter), placed, m_document.project());
            paintState(fighter);
        }
        if (showsShapes) {
            paintStrayAnchor();
            paintContacts();
        }
    }

private:
    [[nodiscard]] Viewport viewOf(qsizetype fighter) const
    {
        return viewFrom(m_view, positionOf(m_simulation, fighter));
    }

    void paintTrail()
    {
        constexpr double lasts = 0.5;
        constexpr double apart = 0.05;
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        for (qint64 tick = m_history.cursor() - 1; tick > m_history.first(); --tick) {
            const Tick& past = m_history.at(tick);
            const double age = rt::toSeconds(m_history.now().time - past.time);
            if (age > lasts)
                break;
            const bool isDue =
                past.time / rt::toFlicks(apart) != m_history.at(tick - 1).time / rt::toFlicks(apart);
            if (isDue && !(past.input.body.velocity.isNull() && past.displacement().isNull())) {
                m_painter.setBrush(colors::faded(colors::accent, 1 - age / lasts));
                m_painter.drawEllipse(
                    m_view.toWidget(past.body(m_simulation.physics()).position) - QPointF(0, 2), 1.8, 1.8);
            }
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    // As in a game, the anchor is at the body's position. It is pointed out if that sinks or lifts the
    // figure.
    void paintStrayAnchor()
    {
        const QRectF figure = m_simulation.figure();
        if (std::abs(figure.bottom()) <= figure.height() / 4)
            return;
        const Viewport view = viewOf(0);
        const QPoint anchor = view.toWidget(QPointF()).toPoint();
        paintIcon(m_painter,
                  {anchor - QPoint(metrics::icon, metrics::icon) / 2, QSize(metrics::icon, metrics::icon)},
                  "anchor", colors::accent);
        const int beside = qRound(view.toWidget(figure.topRight()).x()) + metrics::gap;
        paintText(m_painter, {beside, anchor.y() - 9, 240, 18}, tr("anchor, not at the feet"), colors::accent,
                  fonts::small());
    }

    // An opponent's is below it, so that it does not cover the player's at close quarters.
    void paintState(qsizetype fighter)
    {
        const QRectF figure = m_simulation.figure();
        const QPointF edge =
            viewOf(fighter).toWidget(QPointF(0, fighter == 0 ? figure.top() : figure.bottom()));
        paintTag(m_painter, {edge.x(), fighter == 0 ? std::max(edge.y() - 20, 12.0) : edge.y() + 16},
                 toQString(instanceOf(m_simulation, fighter).stateName()),
                 fighter == m_history.watched() ? colors::accent : colors::button);
    }

    void paintContacts()
    {
        constexpr double lasts = 0.4;
        for (qint64 tick = m_history.cursor(); tick >= m_history.first(); --tick) {
            const double age = rt::toSeconds(m_history.now().time - m_history.at(tick).time);
            if (age >= lasts)
                break;
            for (qsizetype fighter = 0; fighter < m_history.fighterCount(); ++fighter) {
                for (const Contact& contact : m_history.at(tick, fighter).contacts)
                    paintContact(contact, 1 - age / lasts);
            }
        }
    }

    void paintContact(const Contact& contact, double strength)
    {
        const QColor color = contact.isDodged() ? colors::muted : colors::hit;
        const auto [x, y, w, h] = contact.hit.overlap;
        m_painter.fillRect(m_view.toWidget(QRectF(x, y, w, h)), colors::faded(color, 0.5 * strength));
        paintBurst(m_painter, m_view.toWidget(contact.at()), 11, colors::faded(color, strength));
        paintBurst(m_painter, m_view.toWidget(contact.at()), 5, colors::faded(Qt::white, strength));
    }

    QPainter& m_painter;
    const Viewport& m_view;
    const Simulation& m_simulation;
    const History& m_history;
    const Document& m_document;
};

} // namespace

Viewport viewFrom(const Viewport& stage, QPointF anchor)
{
    Viewport view = stage;
    view.pan((anchor * view.scale()).toPoint());
    return view;
}

QRectF fighterRect(const Viewport& stage, const Simulation& simulation, qsizetype fighter)
{
    QRectF bounds;
    for (const rt::PlacedPose& placed : posesOf(simulation, fighter))
        bounds |= boundsOf(placed);
    return viewFrom(stage, positionOf(simulation, fighter)).toWidget(bounds);
}

void paintFight(QPainter& painter, const Viewport& stage, const Simulation& simulation,
                const Document& document, bool showsShapes)
{
    FightPainter(painter, stage, simulation, document).paint(showsShapes);
}

} // namespace cel::ui
