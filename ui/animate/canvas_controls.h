// The controls round the clip canvas. The layout that one is added to owns it.
#pragma once

#include "animate/view_options.h"
#include "context/commands.h"

namespace cel::ui {

QWidget* makeToolRail(const Commands& commands);
/// The onion skin's tints and range. It shows only while the skin is on.
QWidget* makeOnionControls(ViewOptions& options);

} // namespace cel::ui
