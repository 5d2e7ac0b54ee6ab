#pragma once

#include "command_line.h"
#include "model/export_target.h"

#include <array>

namespace cel::cli {

/// The options of `export` that take the place of a target's settings. What is not given stays as it is.
class ExportOverrides {
public:
    void describe(Command& command);
    void applyTo(ExportTarget& target) const;

    /// As it was given, or empty.
    [[nodiscard]] const QString& folder() const { return m_folder; }

    static constexpr std::size_t switchCount = 6;

private:
    QString m_folder;
    QString m_name;
    QStringList m_only;
    std::optional<double> m_scale;
    std::optional<ScaleFilter> m_filter;
    std::optional<int> m_maxSize;
    std::optional<int> m_padding;
    std::optional<int> m_extrude;
    std::array<bool, switchCount> m_switched{};
};

} // namespace cel::cli
