#include "readers/animation/aseprite_drawing.h"

#include "readers/animation/aseprite_chunks.h"

#include <cstring>

namespace cel::aseprite {
namespace {

/// Reads the pixels of one layer in one frame.
struct Colors {
    Depth depth;
    const QList<QRgb>& palette;
    int clearIndex; ///< Negative on a background layer, which has none.

    [[nodiscard]] QRgb at(const QByteArray& pixels, qint64 index) const
    {
        const auto* bytes =
            reinterpret_cast<const uchar*>(pixels.constData()) + index * static_cast<int>(depth);
        if (depth == Depth::Rgba)
            return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (depth == Depth::Gray)
            return qRgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        return bytes[0] == clearIndex ? 0 : palette[bytes[0]];
    }
};

QByteArray unpacked(const CelImage& image, int bytesEach)
{
    const qint64 size = qint64{image.size.width()} * image.size.height() * bytesEach;
    return image.compressed ? inflated(image.data, size) : ByteReader(image.data).take(size).toByteArray();
}

template <class ColorAt>
QImage imageOf(QRect part, const ColorAt& colorAt)
{
    QImage image(part.size(), pixelFormat);
    for (int y = 0; y < part.height(); ++y) {
        QRgb* row = rowOf(image, y);
        for (int x = 0; x < part.width(); ++x)
            row[x] = colorAt(part.x() + x, part.y() + y);
    }
    return image;
}

QImage plainPixels(const CelImage& image, QRect part, const Colors& colors)
{
    const QByteArray pixels = unpacked(image, static_cast<int>(colors.depth));
    return imageOf(part, [&](int x, int y) { return colors.at(pixels, qint64{y} * image.size.width() + x); });
}

QRgb tilePixel(const Tileset& tileset, quint32 tile, const TileMasks& masks, QPoint at, const Colors& colors)
{
    const qint64 id = tile & masks.id;
    // Aseprite too leaves a gap for a tile that has been deleted from its set.
    if (id >= tileset.count || (id == 0 && tileset.zeroIsEmpty))
        return 0;
    const QSize size = tileset.tileSize;
    if ((tile & masks.flipX) != 0)
        at.setX(size.width() - 1 - at.x());
    if ((tile & masks.flipY) != 0)
        at.setY(size.height() - 1 - at.y());
    if ((tile & masks.flipDiagonal) != 0)
        at = at.transposed();
    if (at.x() >= size.width() || at.y() >= size.height())
        return 0;
    return colors.at(tileset.pixels, (id * size.height() + at.y()) * size.width() + at.x());
}

QImage tiledPixels(const CelImage& image, QRect part, const Tileset& tileset, const Colors& colors)
{
    const QByteArray tiles = unpacked(image, image.bytesPerTile);
    const QSize size = tileset.tileSize;
    return imageOf(part, [&](int x, int y) {
        const qint64 index = qint64{y / size.height()} * image.size.width() + x / size.width();
        quint32 tile = 0;
        std::memcpy(&tile, tiles.constData() + index * image.bytesPerTile, image.bytesPerTile);
        return tilePixel(tileset, qFromLittleEndian(tile), *image.tileMasks,
                         {x % size.width(), y % size.height()}, colors);
    });
}

class Painter {
public:
    Painter(const File& file, const StoredFrame& frame, const QList<bool>& shown)
        : m_file(file), m_frame(frame)
    {
        for (const qsizetype layer : frame.cels.keys()) {
            if (shown[layer] && file.layers[layer].kind != StoredLayer::Kind::Group)
                include(layer);
        }
    }

    [[nodiscard]] qint64 pixelsToDraw() const
    {
        qint64 parts = 0;
        for (const auto& [layer, bounds] : m_bounds.asKeyValueRange()) {
            // A cel is unpacked whole, however little of it is on the canvas.
            if (layer >= 0)
                parts += std::max(areaOf(bounds.size()), areaOf(m_frame.cels.value(layer).image.size));
        }
        return std::max(parts, areaOf(m_bounds.value(-1).size()));
    }

    /// What is in a group, or in the whole frame for -1.
    [[nodiscard]] Drawing draw(qsizetype group) const
    {
        QList<qsizetype> layers = m_members.value(group);
        std::ranges::sort(layers, {}, [&](qsizetype layer) {
            const int zIndex = m_frame.cels.value(layer).zIndex;
            return std::pair(layer + zIndex, zIndex);
        });
        const QRect bounds = m_bounds.value(group);
        Drawing drawing{clearImage(bounds.size()), bounds.topLeft()};
        for (const qsizetype index : layers) {
            const StoredLayer& layer = m_file.layers[index];
            const QImage pixels =
                layer.kind == StoredLayer::Kind::Group ? draw(index).pixels : celPixels(index);
            blendPixels(pixels, drawing.pixels, m_bounds[index].topLeft() - drawing.offset, layer.mode,
                        scaled(m_frame.cels.value(index).opacity, layer.opacity));
        }
        return drawing;
    }

private:
    /// Enters a cel, and the groups round it, among the things to draw.
    void include(qsizetype layer)
    {
        const QRect bounds = celBounds(layer);
        if (bounds.isEmpty())
            return;
        while (layer >= 0) {
            const qsizetype group = m_file.composesGroups ? m_file.layers[layer].parent : -1;
            if (!m_bounds.contains(layer))
                m_members[group].append(layer);
            m_bounds[layer] |= bounds;
            layer = group;
        }
        m_bounds[-1] |= bounds;
    }

    [[nodiscard]] const Tileset& tilesetOf(const StoredLayer& layer) const
    {
        const auto found = m_file.tilesets.constFind(layer.tileset);
        if (found == m_file.tilesets.cend())
            throw Damage(fill(Tr::tr("layer \"%1\" uses tileset %2, which does not exist"), layer.name,
                              layer.tileset));
        return *found;
    }

    /// The part of the canvas that it covers.
    [[nodiscard]] QRect celBounds(qsizetype layer) const
    {
        const Cel cel = m_frame.cels[layer];
        const QSize unit = cel.image.tileMasks ? tilesetOf(m_file.layers[layer]).tileSize : QSize(1, 1);
        // Far enough to cross any canvas from any position, and short of overflowing.
        const auto side = [](qint64 length) {
            return static_cast<int>(std::min<qint64>(length, 2 * maxImageSide));
        };
        const QSize size(side(qint64{cel.image.size.width()} * unit.width()),
                         side(qint64{cel.image.size.height()} * unit.height()));
        return size.isEmpty() ? QRect() : QRect(cel.position, size) & QRect({}, m_file.size);
    }

    [[nodiscard]] QImage celPixels(qsizetype index) const
    {
        const StoredLayer& layer = m_file.layers[index];
        const Cel cel = m_frame.cels[index];
        const QRect part = m_bounds[index].translated(-cel.position);
        const Colors colors{m_file.depth, m_frame.palette, layer.isBackground ? -1 : m_file.clearIndex};
        return cel.image.tileMasks ? tiledPixels(cel.image, part, tilesetOf(layer), colors)
                                   : plainPixels(cel.image, part, colors);
    }

    const File& m_file;
    const StoredFrame& m_frame;
    QMap<qsizetype, QList<qsizetype>> m_members; ///< By group.
    QMap<qsizetype, QRect> m_bounds;             ///< By layer or group.
};

} // namespace

qint64 pixelsToDraw(const File& file, const StoredFrame& frame, const QList<bool>& shown)
{
    return Painter(file, frame, shown).pixelsToDraw();
}

Drawing drawFrame(const File& file, const StoredFrame& frame, const QList<bool>& shown)
{
    return Painter(file, frame, shown).draw(-1);
}

} // namespace cel::aseprite
