#include "simulate/contact.h"

#include "model/combat_names.h"

#include <algorithm>
#include <cmath>

namespace cel {

QPointF snappedToSubpixels(QPointF pixels)
{
    constexpr double parts = 256;
    return {std::round(pixels.x() * parts) / parts, std::round(pixels.y() * parts) / parts};
}

bool Contact::isDodged() const
{
    return hit.target.during(combat::invincible);
}

std::string_view Contact::trigger() const
{
    const rt::Value named = hit.hit.property(combat::trigger);
    return named.type == rt::Value::Type::Text ? named.text : combat::usualTrigger;
}

rt::Flicks Contact::freeze() const
{
    return rt::toFlicks(hit.hit.property(combat::freezeMs).number / 1000);
}

double Contact::knockback() const
{
    constexpr double furthest = 1e5;
    return std::clamp(hit.hit.property(combat::knockback).number, -furthest, furthest);
}

QPointF Knock::advance(rt::Flicks time)
{
    constexpr rt::Flicks lasts = std::chrono::milliseconds(200);
    const auto covered = [&] {
        const double left = 1 - rt::toSeconds(spent) / rt::toSeconds(lasts);
        return snappedToSubpixels(distance * (1 - left * left));
    };
    const QPointF before = covered();
    spent = std::min(spent + time, lasts);
    return covered() - before;
}

} // namespace cel
