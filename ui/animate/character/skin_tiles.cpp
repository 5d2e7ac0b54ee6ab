#include "animate/character/skin_tiles.h"

#include "context/wording.h"
#include "theme/painting.h"
#include "widgets/gesture.h"

#include <QtWidgets>

namespace cel::ui {

class SkinTiles::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(SkinTiles& tiles) : QStyledItemDelegate(&tiles), m_tiles(tiles) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const QString skin = m_tiles.m_skins.value(index.row());
        painter->save();
        paintCard(*painter, card, skin == m_tiles.m_current);
        painter->setClipRect(card.adjusted(1, 1, -1, -1), Qt::IntersectClip);
        m_tiles.paintSkin(*painter, card, skin);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return m_tiles.gridSize();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        QToolTip::showText(event->globalPos(), tipText(index.data().toString()), view->viewport(),
                           option.rect);
        return true;
    }

private:
    SkinTiles& m_tiles;
};

SkinTiles::SkinTiles(const QString& id, const QString& description, QSize tile)
{
    withRole(this, "flat")->setObjectName(id);
    setAccessibleName(description);
    setModel(&m_model);
    setItemDelegate(new Delegate(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(tile);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit picked(m_skins.value(index.row())); });
}

void SkinTiles::showSkins(const QStringList& names, const QString& current)
{
    if (std::exchange(m_skins, names) != names) {
        QStringList spoken = names;
        std::ranges::replace(spoken, QString(), tr("No skin"));
        m_model.setStringList(spoken);
    }
    m_current = current;
    setCurrentIndex(m_model.index(static_cast<int>(names.indexOf(current))));
    viewport()->update();
}

QRect SkinTiles::tileOf(const QString& skin) const
{
    return visualRect(m_model.index(static_cast<int>(m_skins.indexOf(skin))));
}

void SkinTiles::paintCaption(QPainter& painter, const QRect& card, const QString& text)
{
    const QRect line(card.x() + 3, card.bottom() - 18, card.width() - 6, 17);
    const QFontMetrics font(fonts::small());
    // Long names tend to share their folder and their ending, as in `feet/black_shoes_male`.
    const QString shown = font.horizontalAdvance(text) <= line.width() ? text : text.section(u'/', -1);
    paintText(painter, line, font.elidedText(shown, Qt::ElideRight, line.width()), colors::text,
              fonts::small(), Qt::AlignHCenter);
}

// The arrows would otherwise step through the clip.
bool SkinTiles::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() == Qt::NoModifier && !directionOf(*key).isNull()) {
            event->accept();
            return true;
        }
    }
    return QListView::event(event);
}

void SkinTiles::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex() != before && currentIndex().isValid())
        emit picked(m_skins.value(currentIndex().row()));
}

} // namespace cel::ui
