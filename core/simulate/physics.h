// The playground's stand-in for a game. Lengths are the art's pixels, y is down, and times are seconds.
#pragma once

#include "model/machine.h"

namespace cel {

/// What the player asks for during one tick.
struct Controls {
    int x = 0; ///< -1, 0 or 1.
    int y = 0;
    bool jump = false;
};

struct Body {
    QPointF position; ///< Where the anchor is drawn. It starts at (0, 0), which on a platformer's stage is on
                      ///< the floor.
    QPointF velocity;
    bool onGround = true;
    bool hasJumpedInAir = false;
    bool operator==(const Body&) const = default;
};

/// An endless stage that is built to the size of the character.
class Physics {
public:
    Physics() = default;
    Physics(const Machine& machine, double figureHeight);

    [[nodiscard]] bool isPlatformer() const { return m_stage == Playground::Stage::Platformer; }
    [[nodiscard]] double figureHeight() const { return m_figureHeight; }
    /// As the machine's playground gives it, or else what suits the figure.
    [[nodiscard]] double quantity(Playground::Quantity which) const;

    /// The ledges that reach between two x positions. One can jump up through them.
    [[nodiscard]] QList<QRectF> ledges(double left, double right) const;

    [[nodiscard]] Body step(Body body, Controls controls, double seconds) const;
    /// Moves a body that nobody steers: it keeps its speed, and falls.
    [[nodiscard]] Body drift(Body body, double seconds) const;
    /// Moves a body at the velocity that it has, to retrace a run of which only that was kept.
    [[nodiscard]] Body coast(Body body, double seconds) const;
    /// Moves a body by its sprite's own motion or a blow, which cannot take it through the ground.
    [[nodiscard]] Body carry(Body body, QPointF moved) const;

private:
    void fall(Body& body, double seconds) const;
    /// The y of the first surface at or below a point.
    [[nodiscard]] double surfaceUnder(QPointF point) const;

    Playground::Stage m_stage = Playground::Stage::Platformer;
    double m_figureHeight = 32;
    QMap<Playground::Quantity, double> m_given;
};

/// The playground's choice; or else top-down if states turn up and down, or vy is read but onGround is not.
Playground::Stage stageOf(const Machine& machine);

/// What the playground tells a machine of a body, to a hundredth so that recorded inputs stay short.
double fedValue(const Body& body, Playground::Feed feed);

} // namespace cel
