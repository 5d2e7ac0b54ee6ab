#pragma once

#include <cstdint>
#include <string_view>

namespace celwright {

/// The number or text that an event or a box's property carries, if any. Its text belongs to the library.
struct Value {
    enum class Type : std::uint8_t { None, Number, Text };
    Type type = Type::None;
    double number = 0;
    std::string_view text;
};

} // namespace celwright
