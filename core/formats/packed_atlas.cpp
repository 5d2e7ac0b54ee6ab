#include "formats/packed_atlas.h"

#include "imaging/packer.h"
#include "imaging/png_writer.h"
#include "model/places.h"

#include <QtConcurrentMap>

#include <numeric>

namespace cel {
namespace {

/// Pixels that one or more frames show.
struct Region {
    QImage pixels;
    quint64 hash = 0;
    QStringList frames{};
};

bool optionsAreValid(const ExportJob& job)
{
    const auto check = [&](const QString& what, int value, int least, int most) {
        if (value < least || value > most) {
            job.diagnostics.error({job.projectPath}, fill(Tr::tr("%1 must be from %2 to %3 px, not %4"), what,
                                                          least, most, value));
        }
        return value >= least && value <= most;
    };
    return check(Tr::tr("the largest page size"), job.packing.maxSize, 1, PackOptions::largestPage) &&
           check(Tr::tr("padding"), job.packing.padding, 0, PackOptions::widestGap) &&
           check(Tr::tr("extrusion"), job.packing.extrude, 0, PackOptions::widestGap);
}

QList<Region> mergeDuplicates(const Art& art)
{
    QList<Region> regions;
    QMultiHash<quint64, qsizetype> byHash;
    for (const Frame* frame : art.frames()) {
        const QImage& pixels = frame->image.pixels;
        if (pixels.isNull())
            continue;
        const quint64 hash = hashPixels(pixels);
        const auto [first, last] = std::as_const(byHash).equal_range(hash);
        const auto same =
            std::find_if(first, last, [&](qsizetype i) { return regions.at(i).pixels == pixels; });
        if (same != last) {
            regions[*same].frames.append(frame->name);
        } else {
            byHash.insert(hash, regions.size());
            regions.append({pixels, hash, {frame->name}});
        }
    }
    std::sort(regions.begin(), regions.end(),
              [](const Region& a, const Region& b) { return a.hash < b.hash; });
    return regions;
}

/// Repeats the edge pixels outwards, so that filtering at the edge samples no neighbour.
void copyExtruded(const QImage& pixels, QImage& page, QPoint corner, int extrude)
{
    for (int y = -extrude; y < pixels.height() + extrude; ++y) {
        const QRgb* row = rowOf(pixels, std::clamp(y, 0, pixels.height() - 1));
        QRgb* out = rowOf(page, corner.y() + extrude + y) + corner.x();
        out = std::fill_n(out, extrude, row[0]);
        out = std::copy_n(row, pixels.width(), out);
        std::fill_n(out, extrude, row[pixels.width() - 1]);
    }
}

std::optional<QList<QSize>> sizesToPack(const QList<Region>& regions, const ExportJob& job)
{
    QList<QSize> sizes;
    for (const Region& region : regions) {
        const QSize size = region.pixels.size() + 2 * QSize(job.packing.extrude, job.packing.extrude);
        if (std::max(size.width(), size.height()) <= job.packing.maxSize) {
            sizes.append(size);
            continue;
        }
        job.diagnostics.error(
            {job.projectPath, places::frame(region.frames.first())},
            fill(Tr::tr(
                     "it needs %1 × %2 px, but a page is at most %3 px a side; raise the largest page size"),
                 size.width(), size.height(), job.packing.maxSize));
    }
    return sizes.size() == regions.size() ? std::optional(sizes) : std::nullopt;
}

} // namespace

std::optional<PackedAtlas> packAtlas(const ExportJob& job)
{
    if (!optionsAreValid(job))
        return std::nullopt;
    const QList<Region> regions = mergeDuplicates(job.art);
    const std::optional<QList<QSize>> sizes = sizesToPack(regions, job);
    if (!sizes)
        return std::nullopt;
    const Packing packing = sizes->isEmpty()
                                ? Packing{{}, {QSize(1, 1)}}
                                : packRectangles(*sizes, job.packing.maxSize, job.packing.padding);

    PackedAtlas atlas;
    for (qsizetype i = 0; i < regions.size(); ++i) {
        const Packing::Spot& spot = packing.spots[i];
        for (const QString& frame : regions[i].frames)
            atlas.spots.insert(frame,
                               {spot.page, spot.position + QPoint(job.packing.extrude, job.packing.extrude)});
    }

    const auto renderPage = [&](int index) {
        PackedAtlas::Page page{
            {job.baseName() + (index > 0 ? u'-' + QString::number(index) : "") + ".png", {}},
            packing.pages[index]};
        if (job.progress.cancelled())
            return page;
        QImage image = clearImage(page.size);
        for (qsizetype i = 0; i < regions.size(); ++i) {
            if (packing.spots[i].page == index)
                copyExtruded(regions[i].pixels, image, packing.spots[i].position, job.packing.extrude);
        }
        page.file.bytes = encodePng(image);
        job.progress.step();
        return page;
    };
    QList<int> indices(packing.pages.size());
    std::iota(indices.begin(), indices.end(), 0);
    job.progress.expect(indices.size());
    atlas.pages = QtConcurrent::blockingMapped<QList<PackedAtlas::Page>>(indices, renderPage);
    return atlas;
}

} // namespace cel
