#include "formats/atlas/atlas.h"

#include "base/files.h"
#include "base/text.h"

#include <QFileInfo>
#include <QTransform>

#include <span>

namespace cel {
namespace {

QRect rectOnPage(const AtlasRegion& region)
{
    const bool liesOnSide = region.turn == Turn::Clockwise || region.turn == Turn::CounterClockwise;
    return {region.position, liesOnSide ? region.trimmed.transposed() : region.trimmed};
}

} // namespace

QString findAtlasPage(const QString& atlasPath, const QString& named, Diagnostics& diagnostics)
{
    const QFileInfo atlas(atlasPath);
    const QString folder = atlas.absolutePath();
    const QString stated = matchCaseOnDisk(resolvePath(folder, named));
    const bool isThere = QFileInfo(stated).isFile();
    if (isThere && hasImageName(QFileInfo(stated).fileName()))
        return stated;

    // A GPU texture, such as a .pvr.gz, often has a plain image beside it.
    QStringList guesses;
    if (!isThere)
        guesses.append(QFileInfo(stated).fileName());
    const QString excuse = isThere ? Tr::tr("the image %1 is of a kind that cannot be read, so %2 is used")
                                   : Tr::tr("the image %1 is not there, so %2 is used");
    for (const QString& pattern : imageNamePatterns())
        guesses.append(atlas.completeBaseName() + pattern.sliced(1));
    for (const QString& guess : std::as_const(guesses)) {
        const QString path = matchCaseOnDisk(resolvePath(folder, guess));
        if (QFileInfo(path).isFile()) {
            diagnostics.note({atlasPath}, named.isEmpty()
                                              ? fill(Tr::tr("no image is named, so %1 is used"), guess)
                                              : fill(excuse, named, guess));
            return path;
        }
    }
    return named.isEmpty() ? resolvePath(folder, atlas.completeBaseName() + ".png") : stated;
}

std::optional<AtlasRegion> checkRegion(QSize page, AtlasRegion region, const Place& place,
                                       Diagnostics& diagnostics)
{
    const auto isSane = [](int value) { return std::abs(value) <= maxImageSide; };
    const auto isPossible = [&](QSize size) {
        if (!size.isEmpty() && isWithinImageLimits(size.width(), size.height()) &&
            isSane(region.offset.x()) && isSane(region.offset.y()))
            return true;
        diagnostics.error(place, fill(Tr::tr("a frame of %1 × %2 px with its pixels at %3, %4 is impossible"),
                                      size.width(), size.height(), region.offset.x(), region.offset.y()));
        return false;
    };
    if (!isPossible(region.size))
        return std::nullopt;
    const QRect onPage = rectOnPage(region);
    if (!region.trimmed.isValid() || (!onPage.isEmpty() && !QRect({}, page).contains(onPage))) {
        diagnostics.error(place,
                          fill(Tr::tr("its %1 × %2 px at %3, %4 lie outside the image, which is %5 × %6 px"),
                               onPage.width(), onPage.height(), onPage.x(), onPage.y(), page.width(),
                               page.height()));
        return std::nullopt;
    }
    // Some packers round a trimmed box outwards, past the frame's edge. Engines draw it all, so the frame
    // grows.
    const QPoint offset(std::max(region.offset.x(), 0), std::max(region.offset.y(), 0));
    const QSize size = region.size.expandedTo(region.trimmed + QSize(offset.x(), offset.y()));
    if (!isPossible(size))
        return std::nullopt;
    if (offset != region.offset || size != region.size) {
        diagnostics.warn(
            place, fill(Tr::tr("its pixels reach outside its untrimmed size, so it is taken as %1 × %2 px"),
                        size.width(), size.height()));
    }
    region.offset = offset;
    region.size = size;
    return region;
}

FrameImage cutRegion(const QImage& page, const AtlasRegion& region)
{
    QImage upright = viewOf(page, rectOnPage(region));
    if (region.turn != Turn::None && !upright.isNull())
        upright = allocated(upright.transformed(QTransform().rotate(-90 * static_cast<int>(region.turn))));
    return FrameImage::from(upright, region.offset, region.size);
}

void warnOfPolygons(const QString& atlasPath, Diagnostics& diagnostics)
{
    diagnostics.warn({atlasPath}, Tr::tr("its frames are packed as polygons but are cut as rectangles, "
                                         "so they may show parts of their neighbours"));
}

QImage withStraightAlpha(QImage page)
{
    for (int y = 0; y < page.height(); ++y) {
        for (QRgb& pixel : std::span(rowOf(page, y), static_cast<std::size_t>(page.width()))) {
            const int alpha = qAlpha(pixel);
            const auto straight = [&](int value) { return std::min(255, (value * 255 + alpha / 2) / alpha); };
            if (alpha != 0 && alpha != 255)
                pixel = qRgba(straight(qRed(pixel)), straight(qGreen(pixel)), straight(qBlue(pixel)), alpha);
        }
    }
    return page;
}

} // namespace cel
