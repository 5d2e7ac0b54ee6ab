#include "widgets/color_button.h"

#include "theme/painting.h"

#include <QColorDialog>
#include <QMenu>

namespace cel::ui {
namespace {

QIcon swatchOf(QColor color)
{
    constexpr int ratio = 2;
    QPixmap pixmap(QSize(metrics::icon, metrics::icon) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintRounded(painter, QRectF(2, 2, 12, 12), color, Qt::transparent, 3);
    return pixmap;
}

} // namespace

ColorButton::ColorButton(const QString& id, const QString& description)
{
    setObjectName(id);
    setToolTip(description);
    setAccessibleName(description);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    const QStringList names{tr("Red"),    tr("Green"),  tr("Yellow"), tr("Blue"),
                            tr("Violet"), tr("Orange"), tr("Pink"),   tr("Cyan")};
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QColor color = colors::swatches.at(i);
        menu()->addAction(swatchOf(color), names[i], this, [this, color] { emit picked(color); });
    }
    menu()->addSeparator();
    menu()->addAction(tr("Other…"), this, [this, description] {
        if (const QColor color = askForColor(this, description, m_color); color.isValid())
            emit picked(color);
    });
}

void ColorButton::showColor(QColor color)
{
    if (std::exchange(m_color, color) != color)
        setIcon(swatchOf(color));
}

QColor askForColor(QWidget* parent, const QString& title, QColor initial)
{
    return QColorDialog::getColor(initial, parent->window(), title);
}

} // namespace cel::ui
