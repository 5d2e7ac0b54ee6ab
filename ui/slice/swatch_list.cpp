#include "slice/swatch_list.h"

#include "model/spelling.h"
#include "theme/painting.h"

#include <QStyledItemDelegate>

namespace cel::ui {
namespace {

constexpr int swatchSide = 28;
constexpr int swatchesInRow = 8;
constexpr int mostSwatchRows = 5;
constexpr int originalColorRole = Qt::UserRole;
constexpr int newColorRole = Qt::UserRole + 1;

class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect swatch = option.rect.adjusted(4, 4, -4, -4);
        painter->fillRect(swatch.adjusted(-1, -1, 1, 1), colors::disabled);
        painter->fillRect(swatch, QColor(index.data(originalColorRole).toUInt()));
        painter->fillRect(swatch.adjusted(0, swatch.height() / 2, 0, 0),
                          QColor(index.data(newColorRole).toUInt()));
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
            paintRounded(*painter, option.rect, Qt::transparent,
                         option.state.testFlag(QStyle::State_Selected) ? colors::accent : colors::muted, 3);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {swatchSide, swatchSide};
    }
};

} // namespace

SwatchList::SwatchList()
{
    setObjectName("recolor.colors");
    setAccessibleName(tr("Colours"));
    setItemDelegate(new SwatchDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SwatchList::showColors(const QList<QRgb>& colors, const ColorMap& changes)
{
    const QSignalBlocker quiet(this);
    if (colors != m_colors) {
        const QList<QRgb> selected = selectedColors();
        clear();
        m_colors = colors;
        for (const QRgb color : colors)
            (new QListWidgetItem(this))->setData(originalColorRole, color);
        selectColors(selected);
        setFixedHeight(std::min(mostSwatchRows, (count() + swatchesInRow - 1) / swatchesInRow) * swatchSide +
                       6);
    }
    for (int row = 0; row < count(); ++row) {
        const QRgb color = colors[row];
        const QString text =
            colorText(color) + (changes.contains(color) ? " → " + colorText(changes[color]) : QString());
        item(row)->setData(newColorRole, changes.value(color, color));
        item(row)->setToolTip(text);
        item(row)->setData(Qt::AccessibleTextRole, text);
    }
}

QList<QRgb> SwatchList::selectedColors() const
{
    QList<QRgb> colors;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected())
            colors.append(m_colors[row]);
    }
    return colors;
}

void SwatchList::selectColors(const QList<QRgb>& colors)
{
    const QSignalBlocker quiet(this);
    clearSelection();
    for (const QRgb color : colors) {
        if (QListWidgetItem* swatch = item(static_cast<int>(m_colors.indexOf(color)))) {
            swatch->setSelected(true);
            scrollToItem(swatch);
        }
    }
}

} // namespace cel::ui
