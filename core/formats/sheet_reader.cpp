// One image: whole, or cut into a strip, a grid, islands or given rectangles.
#include "formats/readers.h"

#include "base/text.h"
#include "imaging/footing.h"
#include "imaging/islands.h"

namespace cel {
namespace {

Cut cutOf(const Source& source, qsizetype index, QRect rect, const QImage& pixels)
{
    return {source.name + u'_' + QString::number(index), {.rect = rect}, FrameImage::from(pixels)};
}

QList<Cut> cutGrid(const Source& source, const QImage& sheet, const Grid& grid)
{
    QList<Cut> cuts;
    for (int index = 0; index < grid.count(); ++index) {
        const Cut cut = cutOf(source, index, grid.rect(index), viewOf(sheet, grid.rect(index)));
        if (!cut.image.isBlank() || !source.slicing.skipEmpty)
            cuts.append(cut);
    }
    return cuts;
}

/// Islands that lie within each other's rectangles are copied, so those could outgrow any memory.
QString faultOf(const Islands& islands)
{
    if (islands.count() > maxCells)
        return fill(Tr::tr("the image has %1 islands, over the limit of %2"), islands.count(), maxCells);
    qint64 area = 0;
    for (int index = 0; index < islands.count(); ++index)
        area += qint64{islands.rect(index).width()} * islands.rect(index).height();
    if (area > maxImagePixels)
        return fill(Tr::tr("the islands' rectangles cover %1 px, over the limit of %2"), area,
                    maxImagePixels);
    return {};
}

QList<Cut> cutIslands(const Source& source, const QImage& sheet, const Place& place, Diagnostics& diagnostics)
{
    const Slicing& slicing = source.slicing;
    if (slicing.mergeDistance < 0 || slicing.mergeDistance > maxMergeDistance) {
        diagnostics.error(place, fill(Tr::tr("the merge distance must be from 0 to %1 px, not %2"),
                                      maxMergeDistance, slicing.mergeDistance));
        return {};
    }
    const Islands islands(sheet, slicing.mergeDistance, slicing.minSize);
    if (const QString fault = faultOf(islands); !fault.isEmpty()) {
        diagnostics.error(place, fault);
        return {};
    }
    QList<Cut> cuts;
    for (int index = 0; index < islands.count(); ++index) {
        const QImage pixels = islands.pixels(index);
        const QPointF footing = footingOf(pixels);
        cuts.append(cutOf(source, index, islands.rect(index), pixels));
        cuts.last().pivot = QPointF(footing.x() / pixels.width(), footing.y() / pixels.height());
    }
    return cuts;
}

/// A bad rectangle keeps its number, so that the frames after it keep their names.
QList<Cut> cutRects(const Source& source, const QImage& sheet, const Place& place, Diagnostics& diagnostics)
{
    QList<Cut> cuts;
    for (qsizetype index = 0; index < source.slicing.rects.size(); ++index) {
        const QRect rect = source.slicing.rects[index];
        if (rect.isEmpty()) {
            diagnostics.error(place, fill(Tr::tr("rectangle %1 must be at least 1 × 1 px, not %2 × %3"),
                                          index, rect.width(), rect.height()));
        } else if (!sheet.rect().contains(rect)) {
            diagnostics.error(
                place,
                fill(
                    Tr::tr(
                        "rectangle %1 (%2 × %3 px at %4, %5) reaches outside the image, which is %6 × %7 px"),
                    index, rect.width(), rect.height(), rect.x(), rect.y(), sheet.width(), sheet.height()));
        } else {
            cuts.append(cutOf(source, index, rect, viewOf(sheet, rect)));
        }
    }
    return cuts;
}

} // namespace

SourceContent readSheet(const Source& source, const QString& path, ReadContext context)
{
    SourceContent content;
    content.sheet = loadSourceImage(source, path, context.images, context.diagnostics);
    if (content.sheet.isNull())
        return content;
    if (source.slicing.mode == Slicing::Mode::Islands) {
        content.cuts = cutIslands(source, content.sheet, {path}, context.diagnostics);
    } else if (source.slicing.mode == Slicing::Mode::Manual) {
        content.cuts = cutRects(source, content.sheet, {path}, context.diagnostics);
    } else {
        content.grid = Grid::of(source.slicing, content.sheet.size(), {path}, context.diagnostics);
        content.cuts = cutGrid(source, content.sheet, content.grid);
    }
    return content;
}

} // namespace cel
