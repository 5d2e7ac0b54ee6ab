// Random values for the runtime's property tests.
#pragma once

#include "support/gtest.h"

#include <rapidcheck/gtest.h>

namespace cel::test {

inline int anyInt(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline rt::Flicks anyStep()
{
    // Round steps land exactly on the ends of keys, where the mistakes are.
    return anyInt(0, 1) == 0 ? std::chrono::milliseconds(25 * anyInt(0, 12))
                             : rt::Flicks(anyInt(0, 200'000'000));
}

} // namespace cel::test
