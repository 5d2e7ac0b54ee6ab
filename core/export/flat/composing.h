// The parts of a character drawn into one picture.
#pragma once

#include "art/art.h"

#include <celwright/placed_pose.hpp>

#include <QTransform>

namespace cel {

/// Placed poses on a grid of whole pixels. It borrows the art.
class Composition {
public:
    /// The grid is that of the frame of the part `main`. `isPixelArt` says whether a turned part takes the
    /// nearest pixels; none leaves it to each frame.
    Composition(const QList<rt::PlacedPose>& poses, rt::PartId main, const Art& art,
                std::optional<bool> isPixelArt);

    /// The character's position on the grid, which is within a pixel of (0, 0).
    [[nodiscard]] QPointF origin() const { return m_origin; }
    [[nodiscard]] QRect drawnBounds() const;
    /// With the untrimmed frame of the main part. Never empty.
    [[nodiscard]] QRect bounds() const;
    /// The same for compositions that look the same.
    [[nodiscard]] QString signature() const;
    /// `canvas` holds bounds().
    [[nodiscard]] FrameImage draw(QRect canvas) const;

private:
    struct Layer {
        const Frame* frame = nullptr;
        QTransform toGrid; ///< From the frame's trimmed pixels.
        bool isSlanted = false;

        [[nodiscard]] QRect bounds() const;
    };

    QList<Layer> m_layers;
    QPointF m_origin;
    QRect m_mainFrame{0, 0, 1, 1};
    std::optional<bool> m_isPixelArt;
};

} // namespace cel
