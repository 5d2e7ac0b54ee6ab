// The palette and the metrics. resources/editor.qss refers to these colours by name.
#pragma once

#include <QColor>
#include <QFont>

#include <array>

class QWidget;

namespace cel::ui {

enum class Theme : quint8 { Dark, Light };

/// applyTheme() sets these, so keep no copy that outlives a window.
namespace colors {
inline QColor canvas;
inline QColor panel;
inline QColor card;
inline QColor button;
inline QColor line;
inline QColor outline;
inline QColor text;
inline QColor muted;
inline QColor disabled;
inline QColor accent;
inline QColor accentHover;
inline QColor onAccent;
inline QColor selection;
inline QColor hit;
inline QColor body;
inline QColor point;
inline QColor event;
inline QColor blue;
inline QColor checkerDark;
inline QColor checkerLight;

inline const QColor& error = hit;
inline const QColor& warning = point;
inline const QColor& good = body;

/// What a colour button offers. These are saved in projects, so they are the same in every theme.
inline constexpr std::array swatches{
    QColor{0xf4, 0x62, 0x6c}, QColor{0x5f, 0xd3, 0x7c}, QColor{0xf2, 0xc1, 0x4e}, QColor{0x5b, 0x9b, 0xf8},
    QColor{0xb0, 0x8c, 0xf5}, QColor{0xf5, 0x97, 0x4e}, QColor{0xf2, 0x86, 0xcf}, QColor{0x62, 0xd6, 0xf0}};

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

/// For windows that are made afterwards. `language`, such as `ja`, picks the font for Han characters.
void applyTheme(Theme theme, const QString& language);

/// Picks the widget's rules in the style sheet, and returns the widget.
template <class Widget>
Widget* withRole(Widget* widget, const char* role)
{
    widget->setProperty("role", role);
    return widget;
}

} // namespace cel::ui
