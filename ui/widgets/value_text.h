// The value of an event or a property, as it is typed.
#pragma once

#include "base/text.h"
#include "model/clip.h"

#include <cmath>

namespace cel::ui {

inline QString textOf(const Cue::Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return numberText(*number);
    return std::holds_alternative<QString>(value) ? std::get<QString>(value) : QString();
}

/// A number if it reads as one, and none if it is empty.
inline Cue::Value valueOf(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (isNumber && std::isfinite(number))
        return number;
    return text.isEmpty() ? Cue::Value() : Cue::Value(text);
}

} // namespace cel::ui
