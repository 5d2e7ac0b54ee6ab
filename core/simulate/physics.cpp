#include "simulate/physics.h"

#include "model/machine_edits.h"

#include <QLineF>

#include <array>
#include <cmath>

namespace cel {
namespace {

using Quantity = Playground::Quantity;

// All in figure heights.
constexpr std::array suitableQuantities{3.2, 40.0, 8.6, 24.0};
constexpr std::array ledgeShapes{QRectF(2.5, -1.1, 3.5, 0.35), QRectF(9, -1.1, 2, 0.35),
                                 QRectF(12, -2.2, 2.5, 0.35)};
constexpr double ledgePeriod = 22;
constexpr double footReach = 0.15;

QPointF approach(QPointF from, QPointF to, double most)
{
    const double distance = QLineF(from, to).length();
    return distance <= most ? to : from + (to - from) * most / distance;
}

} // namespace

Physics::Physics(const Machine& machine, double figureHeight)
    : m_stage(stageOf(machine)), m_figureHeight(std::max(figureHeight, 8.0)),
      m_given(machine.playground.physics)
{
}

double Physics::quantity(Quantity which) const
{
    constexpr double largest = 1e6;
    const double suitable =
        std::round(suitableQuantities.at(static_cast<std::size_t>(which)) * m_figureHeight);
    return std::clamp(m_given.value(which, suitable), 0.0, largest);
}

QList<QRectF> Physics::ledges(double left, double right) const
{
    QList<QRectF> found;
    const double period = std::round(ledgePeriod * m_figureHeight);
    for (qint64 lap = std::llround(std::floor(left / period)); isPlatformer() && lap * period <= right;
         ++lap) {
        for (const QRectF& shape : ledgeShapes) {
            const QRect ledge =
                QRectF(shape.topLeft() * m_figureHeight, shape.size() * m_figureHeight).toRect();
            const QRectF placed = QRectF(ledge).translated(lap * period, 0);
            if (placed.right() >= left && placed.left() <= right)
                found.append(placed);
        }
    }
    return found;
}

double Physics::surfaceUnder(QPointF point) const
{
    const double reach = footReach * m_figureHeight;
    double surface = 0;
    for (const QRectF& ledge : ledges(point.x() - reach, point.x() + reach)) {
        if (ledge.top() >= point.y())
            surface = std::min(surface, ledge.top());
    }
    return surface;
}

Body Physics::step(Body body, Controls controls, double seconds) const
{
    const double speed = quantity(Quantity::Speed);
    const double gain = quantity(Quantity::Acceleration) * seconds;
    if (!isPlatformer()) {
        const QPointF heading(controls.x, controls.y);
        body.velocity =
            approach(body.velocity, heading * speed / std::max(QLineF({}, heading).length(), 1.0), gain);
        return drift(body, seconds);
    }
    body.velocity.setX(approach({body.velocity.x(), 0}, {controls.x * speed, 0}, gain).x());
    if (controls.jump && body.onGround)
        body.velocity.setY(-quantity(Quantity::JumpSpeed));
    return drift(body, seconds);
}

Body Physics::drift(Body body, double seconds) const
{
    body.position.rx() += body.velocity.x() * seconds;
    if (isPlatformer()) {
        fall(body, seconds);
    } else {
        body.position.ry() += body.velocity.y() * seconds;
        body.onGround = true;
    }
    return body;
}

// The arc is exact, so a jump is as high at any tick rate.
void Physics::fall(Body& body, double seconds) const
{
    const double gained = quantity(Quantity::Gravity) * seconds;
    const double surface = surfaceUnder(body.position);
    body.position.ry() += (body.velocity.y() + gained / 2) * seconds;
    body.velocity.ry() += gained;
    body.onGround = body.position.y() >= surface;
    if (body.onGround) {
        body.position.setY(surface);
        body.velocity.setY(0);
        body.hasJumpedInAir = false;
    }
}

Body Physics::coast(Body body, double seconds) const
{
    body.position += body.velocity * seconds;
    if (isPlatformer()) {
        const double surface = surfaceUnder(body.position - QPointF(0, m_figureHeight / 3));
        body.position.setY(body.onGround ? surface : std::min(body.position.y(), 0.0));
    }
    return body;
}

Body Physics::carry(Body body, QPointF moved) const
{
    body.position.rx() += moved.x();
    const double y = body.position.y() + moved.y();
    body.position.setY(isPlatformer() && moved.y() > 0 ? std::min(y, surfaceUnder(body.position)) : y);
    return body;
}

Playground::Stage stageOf(const Machine& machine)
{
    const auto has = [&](Playground::Feed feed) {
        return findNamed(machine.parameters, fedParameter(machine.playground, feed)) != nullptr;
    };
    const bool turns = std::ranges::any_of(
        machine.states, [](const State& state) { return state.directions.clips.size() > 2; });
    const bool isTopDown = !has(Playground::Feed::OnGround) && (turns || has(Playground::Feed::Vy));
    return machine.playground.stage.value_or(isTopDown ? Playground::Stage::TopDown
                                                       : Playground::Stage::Platformer);
}

double fedValue(const Body& body, Playground::Feed feed)
{
    if (feed == Playground::Feed::OnGround)
        return body.onGround ? 1 : 0;
    // Adding zero turns -0 into 0.
    return std::round((feed == Playground::Feed::Vx ? body.velocity.x() : body.velocity.y()) * 100) / 100 +
           0.0;
}

} // namespace cel
