#pragma once

#include "model/clip.h"

#include <utility>

namespace cel {

/// The indices of the first and last keys of the unbroken run, round `key`, for whose indices `isOn` holds.
template <class IsOn>
std::pair<qsizetype, qsizetype> runAround(const Clip& clip, qsizetype key, const IsOn& isOn)
{
    qsizetype first = key;
    qsizetype last = key;
    while (first > 0 && isOn(first - 1))
        --first;
    while (last + 1 < clip.keys.size() && isOn(last + 1))
        ++last;
    return {first, last};
}

} // namespace cel
