#pragma once

#include "command_line.h"
#include "model/export_target.h"

#include <map>

namespace cel::cli {

/// The options of `export` that take the place of a target's settings. What is not given stays as it is.
class ExportOverrides {
public:
    void describe(Command& command);
    void applyTo(ExportTarget& target) const;

    /// As it was given, or empty.
    [[nodiscard]] const QString& folder() const { return m_folder; }

private:
    /// Which of --NAME and --no-NAME was given.
    struct Switch {
        bool on = false;
        bool off = false;
    };

    void addSwitch(Command& command, const char* name, const QString& ifOn, const QString& ifOff);
    template <class Setting>
    void applySwitch(const char* name, Setting& setting) const;

    QString m_folder;
    QString m_name;
    QStringList m_only;
    std::optional<double> m_scale;
    std::optional<ScaleFilter> m_filter;
    std::optional<int> m_maxSize;
    std::optional<int> m_padding;
    std::optional<int> m_extrude;
    std::optional<int> m_border;
    std::map<std::string, Switch> m_switches; ///< By name. They stay in place as it grows.
};

} // namespace cel::cli
