#include "export/page_canvas.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "context/wording.h"
#include "theme/painting.h"

#include <QKeyEvent>

namespace cel::ui {
namespace {

constexpr int reducedSide = 1600;
constexpr double margin = 24;
constexpr double largestFit = 8;

} // namespace

PageCanvas::PageCanvas() : m_decoding(this, [this](const Shown& shown) { takeDecoded(shown); })
{
    setObjectName("export.canvas");
    setAccessibleName(tr("Exported image"));
    setAccessibleDescription(tr("The arrows go from frame to frame; Page Up and Page Down pan"));
}

PageCanvas::Shown PageCanvas::prepare(const PreviewFile& file)
{
    Shown shown{file.decoded(), {}, {}};
    if (std::max(shown.image.width(), shown.image.height()) > reducedSide)
        shown.reduced =
            shown.image.scaled(reducedSide, reducedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    if (!file.page)
        return shown;
    QMap<std::pair<int, int>, Region> byPosition;
    for (auto spot = file.page->spots.begin(); spot != file.page->spots.end(); ++spot) {
        Region& region = byPosition[{spot->position.y(), spot->position.x()}];
        region.spot = *spot;
        region.frames.insert(
            std::upper_bound(region.frames.cbegin(), region.frames.cend(), spot.key(), naturalLess),
            spot.key());
    }
    shown.regions = byPosition.values();
    return shown;
}

void PageCanvas::showFile(const PreviewFile& file)
{
    m_decoding.start([file](Progress&) { return prepare(file); });
}

void PageCanvas::takeDecoded(const Shown& shown)
{
    const QSize before = std::exchange(m_shown, shown).image.size();
    m_hovered = -1;
    setContent(m_shown.image.rect(), {margin, margin, margin, margin}, largestFit);
    // A view that the user has moved stays, to compare settings, unless the image could now be out of sight.
    if (m_shown.image.size() != before &&
        !viewport().toWidget(QRectF(m_shown.image.rect())).contains(rect().center()))
        fit();
}

void PageCanvas::setOutlined(bool outlined)
{
    m_outlined = outlined;
    update();
}

void PageCanvas::paintContent(QPainter& painter)
{
    if (m_shown.image.isNull())
        return;
    const QRectF page = viewport().toWidget(QRectF(m_shown.image.rect()));
    paintChecker(painter, page);
    if (page.width() * devicePixelRatioF() <= m_shown.reduced.width()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(page, m_shown.reduced);
    } else {
        paintPixels(painter, viewport(), m_shown.image, {});
    }
    painter.setPen(colors::outline);
    painter.drawRect(page.adjusted(-1, -1, 0, 0));

    const auto outlineOf = [this](const Region& region) {
        return viewport().toWidget(QRectF(region.spot.rect())).adjusted(0, 0, -1, -1);
    };
    for (const Region& region : m_outlined ? std::as_const(m_shown.regions) : QList<Region>()) {
        const QRectF outline = outlineOf(region);
        // Round tiny frames, outlines would hide the art.
        if (outline.width() + outline.height() < 12 || !outline.intersects(rect()))
            continue;
        painter.setPen(colors::faded(region.spot.rotated ? colors::event : colors::accent, 0.55));
        painter.drawRect(outline);
    }
    if (m_hovered < 0)
        return;
    const Region& region = m_shown.regions.at(m_hovered);
    const QColor color = region.spot.rotated ? colors::event : colors::accent;
    const QRectF outline = outlineOf(region);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(colors::faded(color, 0.15));
    painter.drawRect(outline);
    const QString name = fontMetrics().elidedText(region.frames.first(), Qt::ElideLeft, width() / 2);
    const double half = tagSize(name).width() / 2;
    paintTag(painter,
             {std::clamp(outline.center().x(), half, std::max(half, width() - half)),
              std::max(outline.top() - 12, 12.0)},
             name, color);
}

GestureWidget::Hover PageCanvas::hoverAt(QPointF position)
{
    const QPointF pixel = viewport().toArt(position);
    const auto region = std::find_if(m_shown.regions.cbegin(), m_shown.regions.cend(), [&](const Region& it) {
        return QRectF(it.spot.rect()).contains(pixel);
    });
    setHovered(region != m_shown.regions.cend() ? region - m_shown.regions.cbegin() : -1);
    if (m_hovered < 0)
        return PixelCanvas::hoverAt(position);
    return {describe(*region)};
}

QString PageCanvas::describe(const Region& region)
{
    return fill(region.spot.rotated ? tr("%1: %2, rotated") : tr("%1: %2"), firstFew(region.frames),
                sizeText(region.spot.size));
}

void PageCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = directionOf(*event);
    if (direction.isNull() || m_shown.regions.isEmpty()) {
        PixelCanvas::keyPressEvent(event);
        return;
    }
    setHovered(
        std::clamp<qsizetype>(m_hovered + direction.x() + direction.y(), 0, m_shown.regions.size() - 1));
    const Region& region = m_shown.regions.at(m_hovered);
    bringIntoView(viewport().toWidget(QRectF(region.spot.rect())));
    emit hinted(describe(region));
}

void PageCanvas::leaveEvent(QEvent* /*event*/)
{
    setHovered(-1);
}

void PageCanvas::setHovered(qsizetype region)
{
    if (std::exchange(m_hovered, region) != region)
        update();
}

} // namespace cel::ui
