#pragma once

#include "base/unknown_fields.h"

#include <QStringList>

namespace cel {

/// All in pixels.
struct PackOptions {
    static constexpr int largestPage = 16384;
    static constexpr int widestGap = 64;

    int maxSize = 4096;
    int padding = 2;
    int extrude = 0;
    bool operator==(const PackOptions&) const = default;
};

struct ExportTarget {
    QString format = QStringLiteral("runtime");
    QString folder{}; ///< Absolute, or empty for export/FORMAT beside the project.
    PackOptions packing{};
    UnknownFields unknown{};
    bool operator==(const ExportTarget&) const = default;
};

} // namespace cel
