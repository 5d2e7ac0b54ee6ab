#pragma once

#include "canvas/mark_painting.h"

namespace cel::ui {

/// That of a box of its name.
inline QColor colorOfWindow(const Project& project, const QString& window)
{
    return colorOf(project, {Mark::Kind::Box, window});
}

} // namespace cel::ui
