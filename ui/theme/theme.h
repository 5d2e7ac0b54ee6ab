// The one palette and set of metrics. resources/editor.qss refers to these colours by name.
#pragma once

#include <QColor>
#include <QFont>

#include <array>

class QWidget;

namespace cel::ui {

namespace colors {
inline constexpr QColor canvas{0x15, 0x17, 0x1a};
inline constexpr QColor panel{0x1e, 0x21, 0x25};
inline constexpr QColor card{0x28, 0x2c, 0x31};
inline constexpr QColor button{0x34, 0x39, 0x40};
inline constexpr QColor line{0x0e, 0x10, 0x12};
inline constexpr QColor outline{0x40, 0x46, 0x4e};
inline constexpr QColor text{0xe4, 0xe7, 0xeb};
inline constexpr QColor muted{0x9a, 0xa2, 0xad};
inline constexpr QColor disabled{0x5f, 0x66, 0x70};
inline constexpr QColor accent{0x2d, 0xd4, 0xbf};
inline constexpr QColor accentHover{0x5e, 0xe2, 0xd1};
inline constexpr QColor onAccent{0x0b, 0x24, 0x21};
inline constexpr QColor selection{0x1d, 0x3d, 0x3c};
inline constexpr QColor hit{0xf4, 0x62, 0x6c};
inline constexpr QColor body{0x5f, 0xd3, 0x7c};
inline constexpr QColor point{0xf2, 0xc1, 0x4e};
inline constexpr QColor event{0xb0, 0x8c, 0xf5};
inline constexpr QColor blue{0x5b, 0x9b, 0xf8};
inline constexpr QColor checkerDark{0x22, 0x25, 0x29};
inline constexpr QColor checkerLight{0x2b, 0x2f, 0x34};

inline constexpr QColor error = hit;
inline constexpr QColor warning = point;
inline constexpr QColor good = body;

/// What a colour button offers.
inline constexpr std::array swatches{hit,
                                     body,
                                     point,
                                     blue,
                                     event,
                                     QColor{0xf5, 0x97, 0x4e},
                                     QColor{0xf2, 0x86, 0xcf},
                                     QColor{0x62, 0xd6, 0xf0}};

/// The same colour with an opacity from 0 to 1.
QColor faded(QColor color, double opacity);
} // namespace colors

/// In logical pixels.
namespace metrics {
inline constexpr int icon = 16;
inline constexpr int bar = 36;
inline constexpr int padding = 12;
inline constexpr int gap = 6;
inline constexpr int radius = 6;
inline constexpr int labelColumn = 70;
inline constexpr int projectWidth = 232;
inline constexpr int inspectorWidth = 296;
} // namespace metrics

namespace fonts {
QFont normal();
QFont strong();
QFont small();
QFont tag();
/// With digits of equal width, for numbers that change as one watches.
QFont code();
} // namespace fonts

/// Call once, after making the QApplication.
void applyTheme();

/// Picks the widget's rules in the style sheet, and returns the widget.
template <class Widget>
Widget* withRole(Widget* widget, const char* role)
{
    widget->setProperty("role", role);
    return widget;
}

} // namespace cel::ui
