#include "theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

// Resources in a static library must be asked for, from outside any namespace.
static void registerResources()
{
    Q_INIT_RESOURCE(editor);
}

namespace cel::ui {
namespace {

class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut ||
                              hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QFont sized(int pixels, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QPalette palette()
{
    QPalette palette(colors::button, colors::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colors::disabled);
    }
    palette.setColor(QPalette::Base, colors::canvas);
    palette.setColor(QPalette::AlternateBase, colors::panel);
    palette.setColor(QPalette::ToolTipBase, colors::card);
    palette.setColor(QPalette::Highlight, colors::selection);
    palette.setColor(QPalette::PlaceholderText, colors::muted);
    palette.setColor(QPalette::Link, colors::accent);
    return palette;
}

QString styleSheet()
{
    QFile file(":/editor.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // accentHover comes before accent, which begins it.
    const QList<std::pair<QString, QColor>> named{
        {"canvas", colors::canvas},       {"panel", colors::panel},
        {"card", colors::card},           {"button", colors::button},
        {"line", colors::line},           {"outline", colors::outline},
        {"text", colors::text},           {"muted", colors::muted},
        {"disabled", colors::disabled},   {"accentHover", colors::accentHover},
        {"accent", colors::accent},       {"onAccent", colors::onAccent},
        {"selection", colors::selection}, {"hit", colors::hit},
    };
    for (const auto& [name, color] : named)
        sheet.replace(u'@' + name, color.name());
    return sheet;
}

} // namespace

QColor colors::faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QFont fonts::normal()
{
    return sized(13, QFont::Normal);
}

QFont fonts::strong()
{
    return sized(13, QFont::DemiBold);
}

QFont fonts::small()
{
    return sized(11, QFont::Normal);
}

QFont fonts::tag()
{
    return sized(11, QFont::DemiBold);
}

QFont fonts::code()
{
    QFont font = sized(12, QFont::Normal);
    font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

void applyTheme()
{
    registerResources();
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(palette());
    QFont font = fonts::normal();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/app.svg"));
    qApp->setStyleSheet(styleSheet());
}

} // namespace cel::ui
