// Searches widths, orders and turns for the best layout of one page. The same pieces give the same layout.
#pragma once

#include "packing/packer.h"
#include "packing/skyline.h"

namespace cel {

/// The layout that gets the most of the pieces on a page of the largest size.
Layout fullestLayout(const std::vector<Piece>& pieces, const PageRules& rules, int attempts);

/// A layout of the same pieces on as small a page as `attempts` can find.
Layout tightened(Layout layout, const PageRules& rules, int attempts, const Progress& progress);

QSize pageSizeOf(const Layout& layout, const PageRules& rules);

} // namespace cel
