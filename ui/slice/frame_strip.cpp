#include "slice/frame_strip.h"

#include "canvas/sprite_painting.h"
#include "slice/frame_picking.h"
#include "theme/painting.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cel::ui {
namespace {

constexpr QSize tileSize(108, 134);

} // namespace

class FrameStrip::Tile : public QStyledItemDelegate {
public:
    explicit Tile(FrameStrip* strip) : QStyledItemDelegate(strip), m_strip(*strip) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return tileSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString name = index.data().toString();
        const qsizetype order = m_strip.m_document.selection().frames.indexOf(name) + 1;
        const QRect card(option.rect.topLeft() + QPoint(2, 2), tileSize - QSize(4, 4));
        paintCard(*painter, card, order > 0);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintRounded(*painter, card, Qt::transparent, colors::text);
        const QRect picture(card.x() + 6, card.y() + 6, card.width() - 12, 80);
        paintChecker(*painter, picture);
        const Frame& frame = selectedArt(m_strip.m_document)->frames.at(index.row());
        painter->setOpacity(frame.isRemoved ? 0.25 : 1);
        paintThumbnail(*painter, picture, &frame, Crop::Untrimmed);
        painter->setOpacity(1);

        const QRect line(picture.x() + 1, picture.bottom() + 5, picture.width() - 2, 18);
        paintText(
            *painter, line,
            QFontMetrics(fonts::small()).elidedText(name.section(u'/', -1), Qt::ElideLeft, line.width()),
            colors::text, fonts::small());
        paintText(*painter, line.translated(0, 16),
                  frame.isRemoved ? FrameStrip::tr("removed") : m_strip.useOf(name), colors::muted,
                  fonts::small());
        const Document& document = m_strip.m_document;
        const ArtChange* change = document.lastChangeOf(document.selection().source);
        if (const Fate fate = change != nullptr ? change->fates.value(name) : Fate::Unchanged;
            fate != Fate::Unchanged) {
            const QString text = QStringList{{},
                                             FrameStrip::tr("moved"),
                                             FrameStrip::tr("repainted"),
                                             FrameStrip::tr("check"),
                                             FrameStrip::tr("new")}
                                     .at(static_cast<int>(fate));
            paintTag(*painter, picture.bottomLeft() + QPointF(tagSize(text).width() / 2, -8), text,
                     fate == Fate::Guessed ? colors::warning : colors::muted);
        }
        if (order > 0)
            paintBadge(*painter, picture.topRight() + QPoint(-10, 11), order, colors::accent);
    }

private:
    const FrameStrip& m_strip;
};

FrameStrip::FrameStrip(Editor& editor) : m_document(editor.document)
{
    withRole(this, "flat")->setObjectName("slice.frames");
    setAccessibleName(tr("Frames"));
    setAccessibleDescription(tr("Space adds a frame to the selection, or takes it out"));
    setModel(&m_names);
    setItemDelegate(new Tile(this));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(10, 8, 10, 0);
    setFixedHeight(tileSize.height() + 20);
    editor.follow(this, Topic::SelectedSource | Topic::SelectedFrames, [this] { refresh(); });
    editor.follow(this, Topic::Clips, [this] { viewport()->update(); });
    connect(&m_document, &Document::changed, this, [this] { m_clipOfFrame.reset(); });
}

void FrameStrip::refresh()
{
    const SourceArt* art = selectedArt(m_document);
    const QList<Frame> frames = art != nullptr ? art->frames : QList<Frame>();
    if (!std::ranges::equal(m_names.stringList(), frames, {}, {}, &Frame::name))
        m_names.setStringList(namesOf(frames));
    viewport()->update();
}

QString FrameStrip::useOf(const QString& frame) const
{
    if (!m_clipOfFrame) {
        m_clipOfFrame.emplace();
        for (const Clip& clip : m_document.project().clips) {
            for (const Key& key : clip.keys)
                m_clipOfFrame->insert(key.frame, clip.name);
        }
    }
    return m_clipOfFrame->contains(frame) ? tr("in %1").arg(m_clipOfFrame->value(frame).section(u'/', -1))
                                          : tr("not in a clip");
}

void FrameStrip::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && event->button() == Qt::LeftButton)
        pickFrame(m_document, index.row(), event->modifiers());
}

void FrameStrip::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Space || isEnter(*event)) && currentIndex().isValid())
        pickFrame(m_document, currentIndex().row(), event->modifiers());
    else
        QListView::keyPressEvent(event);
}

void FrameStrip::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

} // namespace cel::ui
