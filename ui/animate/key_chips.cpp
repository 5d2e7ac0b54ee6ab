#include "animate/key_chips.h"

#include "theme/painting.h"
#include "widgets/gesture.h"

#include <QMouseEvent>

namespace cel::ui {
namespace {

constexpr int columns = 6;
constexpr qsizetype mostChips = 3 * columns;
constexpr int rowHeight = 26;
constexpr int spacing = 3;

} // namespace

KeyChips::KeyChips()
{
    setObjectName("mark.keys");
    setAccessibleName(tr("On keys"));
    setToolTip(tr("Click a key to give it this, or to take it away. Enter does so for the present key."));
    setFocusPolicy(Qt::TabFocus);
}

void KeyChips::showKeys(const QList<bool>& on, qsizetype present, QColor color)
{
    m_on = on;
    m_present = present;
    m_first = present / mostChips * mostChips;
    m_color = color;
    const auto rows = static_cast<int>((std::min(on.size(), mostChips) + columns - 1) / columns);
    setFixedHeight(rows * rowHeight - spacing);
    update();
}

QRect KeyChips::chip(qsizetype key) const
{
    const auto place = static_cast<int>(key - m_first);
    const int pitch = (width() + spacing) / columns;
    if (place < 0 || place >= mostChips || key >= m_on.size())
        return {};
    return {place % columns * pitch, place / columns * rowHeight, pitch - spacing, rowHeight - spacing};
}

void KeyChips::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (qsizetype key = m_first; !chip(key).isEmpty(); ++key) {
        const bool on = m_on[key];
        paintRounded(painter, chip(key), on ? colors::faded(m_color, 0.22) : colors::card,
                     on ? m_color : QColor(Qt::transparent), 4);
        paintText(painter, chip(key), QString::number(key), on ? colors::text : colors::muted,
                  on ? fonts::tag() : fonts::small(), Qt::AlignHCenter);
        if (key == m_present)
            painter.fillRect(chip(key).center().x() - 4, chip(key).bottom() - 3, 10, 2,
                             hasFocus() ? colors::text : colors::accent);
    }
}

void KeyChips::mousePressEvent(QMouseEvent* event)
{
    for (qsizetype key = m_first; event->button() == Qt::LeftButton && !chip(key).isEmpty(); ++key) {
        if (chip(key).contains(event->pos())) {
            emit toggled(key, !m_on.at(key));
            return;
        }
    }
}

void KeyChips::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit toggled(m_present, !m_on.value(m_present));
    else
        QWidget::keyPressEvent(event);
}

} // namespace cel::ui
