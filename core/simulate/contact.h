// What a blow does on the playground. Games decide that for themselves.
#pragma once

#include "model/clip.h"

#include <celwright/hits.hpp>

namespace cel {

/// Places are whole 256ths of a pixel, as motion is, so that sums of them are exact.
QPointF snappedToSubpixels(QPointF pixels);

/// One swing's first touch of one target. Its boxes and poses borrow the library.
struct Contact {
    qsizetype target = 0;
    rt::Hit hit;

    [[nodiscard]] QPointF at() const { return {hit.at().x, hit.at().y}; }
    /// The target was invincible, so the rest does not apply.
    [[nodiscard]] bool isDodged() const;
    /// The target's trigger that it fires.
    [[nodiscard]] std::string_view trigger() const;
    /// How long both are frozen.
    [[nodiscard]] rt::Flicks freeze() const;
    /// Pixels that the target is knocked away; negative pulls it in.
    [[nodiscard]] double knockback() const;
};

/// A push that slows to a stop. It covers the same distance however time is cut up.
struct Knock {
    QPointF distance{}; ///< Pixels, in all.
    rt::Flicks spent{};

    /// Returns how far it pushed in that time.
    QPointF advance(rt::Flicks time);
};

} // namespace cel
