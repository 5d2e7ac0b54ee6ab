// How the model's choices are spelt in files and on the command line. Reading ignores case.
#pragma once

#include "model/project.h"

#include <array>

namespace cel {

/// The words for an enumeration, in its order.
template <class Enum, std::size_t Count>
struct Spelling {
    std::array<const char*, Count> words;

    [[nodiscard]] QString of(Enum value) const { return words.at(static_cast<std::size_t>(value)); }
    [[nodiscard]] QString choices() const { return QStringList(words.begin(), words.end()).join(", "); }
    [[nodiscard]] std::optional<Enum> parse(const QString& text) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (text.trimmed().compare(QLatin1String(words.at(i)), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(i);
        }
        return std::nullopt;
    }
};

inline constexpr Spelling<Wrap, 3> wrapSpelling{{"once", "loop", "pingpong"}};
inline constexpr Spelling<Pace::Unit, 3> paceSpelling{{"fps", "ms", "ticks"}};
inline constexpr Spelling<ParameterType, 4> typeSpelling{{"bool", "int", "float", "trigger"}};
inline constexpr Spelling<Anchor::Kind, 9> anchorSpelling{{"top-left", "top-center", "top-right",
                                                           "center-left", "center", "center-right",
                                                           "bottom-left", "bottom-center", "bottom-right"}};

/// `#rrggbb`
QString colorText(QRgb color);
std::optional<QRgb> parseColor(const QString& text);

} // namespace cel
