#include "canvas/sprite_painting.h"

#include "base/text.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QPixmapCache>

#include <cmath>

namespace cel::ui {
namespace {

constexpr double missingSide = 16;

QRectF toQRect(const rt::RectF& rect)
{
    return {rect.x, rect.y, rect.w, rect.h};
}

QColor colorOfBox(std::string_view name)
{
    return name.find("hit") != std::string_view::npos || name.find("attack") != std::string_view::npos
               ? colors::hit
               : colors::body;
}

QPixmap scaledPixels(const FrameImage& image, double scale, bool flipped)
{
    const QString key = fill("thumbnail %1 %2 %3", QString::number(image.hash), scale, flipped ? 1 : 0);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        const QSize size = (image.pixels.size() * scale).expandedTo({1, 1});
        const Qt::TransformationMode mode = scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation;
        pixmap = QPixmap::fromImage(
            image.pixels.scaled(size, Qt::IgnoreAspectRatio, mode).mirrored(flipped, false));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

void paintPixels(QPainter& painter, const Viewport& view, const QImage& image, QPointF corner)
{
    const QRect shown =
        view.toArt(QRectF(painter.window())).translated(-corner).toAlignedRect() & image.rect();
    if (shown.isEmpty())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          view.scale() * painter.device()->devicePixelRatioF() < 1);
    painter.drawImage(view.toWidget(QRectF(shown).translated(corner)), image, shown);
}

void paintPose(QPainter& painter, const Viewport& view, const Art& art, const rt::Pose& pose)
{
    if (!pose)
        return;
    if (const Frame* frame = art.frame(toQString(pose.frameName()))) {
        const QImage& pixels = frame->image.pixels;
        paintPixels(painter, view, pose.flipped() ? pixels.mirrored(true, false) : pixels,
                    toQRect(pose.destination(0, 0)).topLeft());
        return;
    }
    const QRectF box = view.toWidget(QRectF(-missingSide / 2, -missingSide / 2, missingSide, missingSide));
    painter.setPen(QPen(colors::error, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

void paintShapes(QPainter& painter, const Viewport& view, const rt::Pose& pose, bool withNames)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const rt::Box box : pose.boxes()) {
        const QRectF rect = view.toWidget(toQRect(box.rect));
        const QColor color = colorOfBox(box.name);
        painter.setPen(QPen(color, withNames ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(colors::faded(color, 0.08));
        painter.drawRect(rect);
        const QString name = toQString(box.name);
        if (withNames)
            paintTag(painter, rect.topLeft() + QPointF(tagSize(name).width() / 2 - 1, -11), name, color);
    }
    for (const rt::Point point : pose.points()) {
        const QPointF at = view.toWidget(QPointF(point.x, point.y));
        const double radius = withNames ? 5 : 3;
        painter.setPen(QPen(colors::point, 2, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(colors::canvas);
        painter.drawLine(QLineF::fromPolar(5 * radius, -point.angle).translated(at));
        painter.drawEllipse(at, radius, radius);
        if (withNames)
            paintTag(painter, at + QPointF(0, 20), toQString(point.name), colors::point);
    }
    painter.restore();
}

void paintGround(QPainter& painter, const Viewport& view)
{
    painter.fillRect(QRectF(0, view.toWidget(QPointF()).y(), painter.window().width(), 1), colors::disabled);
}

QRectF frameBounds(const rt::Library& library, const rt::Pose& pose)
{
    if (!pose)
        return {};
    const rt::FrameInfo& frame = library.frames()[pose.frame().index];
    const rt::Vec2 anchor = pose.anchor();
    return {pose.flipped() ? anchor.x - static_cast<float>(frame.width) : -anchor.x, -anchor.y,
            static_cast<double>(frame.width), static_cast<double>(frame.height)};
}

QRectF libraryBounds(const rt::Library& library)
{
    QRectF bounds(-missingSide / 8, 0, missingSide / 4, 0);
    for (std::uint32_t clip = 0; clip < library.clips().size(); ++clip) {
        for (std::uint32_t key = 0; key < library.clips()[clip].keyCount; ++key)
            bounds |= frameBounds(library, library.pose(rt::ClipId{clip}, key));
    }
    return bounds;
}

void paintThumbnail(QPainter& painter, const QRect& area, const Frame* frame, Crop crop, bool flipped)
{
    if (frame == nullptr) {
        paintIcon(painter, area, "error", colors::error);
        return;
    }
    const FrameImage& image = frame->image;
    if (image.isBlank() || area.isEmpty())
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QSizeF whole = crop == Crop::Trimmed ? image.pixels.size() : image.size;
    const double room = ratio * std::min(area.width() / whole.width(), area.height() / whole.height());
    // Shrinking in steps keeps a tile that is being resized from filling the cache.
    const double scale = room >= 1 ? std::floor(room) : 8 / std::ceil(8 / room);
    const QPixmap pixmap = scaledPixels(image, scale, flipped);

    QPointF offset = crop == Crop::Trimmed ? QPoint() : image.offset;
    if (flipped)
        offset.setX(whole.width() - offset.x() - image.pixels.width());
    const QPointF corner =
        QRectF(area).center() * ratio + (offset - QPointF(whole.width(), whole.height()) / 2) * scale;
    painter.drawPixmap(QRectF(QPointF(corner.toPoint()) / ratio, QSizeF(pixmap.size()) / ratio), pixmap,
                       pixmap.rect());
}

} // namespace cel::ui
