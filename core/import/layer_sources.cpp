#include "import/layer_sources.h"

#include "base/unique_names.h"
#include "model/edits.h"

#include <QSet>

namespace cel {
namespace {

bool isNamedAfter(const QString& frame, const Source& source)
{
    return frame.startsWith(source.name + u'_') || frame.startsWith(source.name + u'/');
}

QString numberedEnding(qsizetype index)
{
    return u'_' + QString::number(index);
}

bool goesByPlaces(const Source& source)
{
    return source.tags.isEmpty() && source.recolors.isEmpty() && !source.frames.isEmpty() &&
           std::ranges::all_of(source.frames, [&](const FrameRecord& record) {
               return record.hash == 0 && isNamedAfter(record.name, source);
           });
}

} // namespace

std::optional<Slicing> slicingLike(const SourceArt& original, QSize sheet)
{
    const Grid& grid = original.content.grid;
    if (sheet.isEmpty())
        return std::nullopt;
    if (sheet == original.content.sheet.size()) {
        if (grid.count() > 0)
            return Slicing{.mode = Slicing::Mode::Grid,
                           .cell = grid.cell,
                           .margin = grid.margin,
                           .spacing = grid.spacing};
        Slicing slicing{.mode = Slicing::Mode::Manual};
        for (const Cut& cut : original.content.cuts)
            slicing.rects.append(cut.origin.rect);
        return slicing;
    }
    if (grid.count() == 0 || sheet.width() % grid.columns != 0 || sheet.height() % grid.rows != 0)
        return std::nullopt;
    const QSize cell(sheet.width() / grid.columns, sheet.height() / grid.rows);
    // Longer by whole cells, and no taller, it is more likely to have more frames.
    const bool isLonger = cell.height() == grid.cell.height() && sheet.width() % grid.cell.width() == 0 &&
                          cell.width() % grid.cell.width() != 0;
    return cell.expandedTo(grid.cell) == cell && !isLonger ? std::optional(Slicing::grid(cell))
                                                           : std::nullopt;
}

QList<LayerSpot> spotsOnSheet(const SourceArt& original, const Slicing& slicing, QSize sheet)
{
    QList<LayerSpot> spots;
    if (slicing.mode == Slicing::Mode::Manual) {
        for (const QRect& rect : slicing.rects)
            spots.append({{rect}, {rect}, numberedEnding(spots.size())});
        return spots;
    }
    Diagnostics reportedOnReading;
    const Grid own = Grid::of(slicing, sheet, {}, reportedOnReading);
    const Grid& theirs = original.content.grid;
    for (int index = 0; index < own.count(); ++index) {
        const int column = index % own.columns;
        const int row = index / own.columns;
        const bool isShared = column < theirs.columns && row < theirs.rows;
        spots.append({{own.rect(index)},
                      {isShared ? theirs.rect(row * theirs.columns + column) : QRect()},
                      numberedEnding(index)});
    }
    return spots;
}

QList<LayerSpot> spotsOf(const SourceArt& original)
{
    QList<LayerSpot> spots;
    for (const Cut& cut : original.content.cuts)
        spots.append({cut.origin, cut.origin, cut.name.mid(original.source.name.size())});
    return spots;
}

QList<FrameRecord> recordsAt(const QList<LayerSpot>& spots, const SourceArt& original, const Source& layer)
{
    UniqueNames names;
    QHash<Origin, QString> given;
    for (const Frame& frame : original.frames) {
        if (isNamedAfter(frame.name, original.source))
            given.insert(frame.origin,
                         names.take(layer.name + frame.name.sliced(original.source.name.size())));
    }
    QHash<Origin, FrameRecord> earlier;
    for (const FrameRecord& record : layer.frames)
        earlier.insert(record.origin, record);
    QList<FrameRecord> records;
    for (const LayerSpot& spot : spots) {
        FrameRecord record = earlier.value(spot.own, {layer.name + spot.ending, spot.own});
        record.name = given.contains(spot.original) ? given.take(spot.original) : names.take(record.name);
        records.append(record);
    }
    return records;
}

QString addLayerSource(Project& project, Source layer, const QList<LayerSpot>& spots,
                       const SourceArt& original)
{
    QSet<QString> near;
    for (const Source& source : std::as_const(project.sources)) {
        for (const FrameRecord& record : source.frames) {
            if (record.name.startsWith(layer.name))
                near.insert(record.name);
        }
    }
    const QList<FrameRecord> endings = recordsAt(spots, original, {});
    layer.name = uniqueName(layer.name, [&](const QString& name) {
        return findNamed(project.sources, name) != nullptr ||
               std::ranges::any_of(endings,
                                   [&](const FrameRecord& it) { return near.contains(name + it.name); });
    });
    layer.frames = recordsAt(spots, original, layer);
    project.sources.append(layer);
    return layer.name;
}

QHash<Id, QString> layersIn(const Project& project)
{
    QHash<QString, QString> originals;
    for (const Skin& skin : project.skins) {
        for (auto pair = skin.sources.begin(); pair != skin.sources.end(); ++pair)
            originals.insert(*pair, originals.value(*pair, pair.key()));
    }
    QHash<Id, QString> layers;
    for (const Source& source : project.sources) {
        // One that is an original too has to be followed in its own right.
        if (originals.contains(source.name) && goesByPlaces(source) && originals.key(source.name).isNull())
            layers.insert(source.id, originals[source.name]);
    }
    return layers;
}

Source alignedWith(const SourceArt& original, Source layer, const Art& art)
{
    const SourceArt* own = art.source(layer.id);
    if (!layer.layer.isEmpty()) {
        layer.frames = recordsAt(spotsOf(original), original, layer);
    } else if (own != nullptr && !own->content.sheet.isNull() && !original.content.sheet.isNull()) {
        const QSize size = own->content.sheet.size();
        if (size == original.content.sheet.size())
            layer.slicing = slicingLike(original, size).value_or(layer.slicing);
        if (const QList<LayerSpot> spots = spotsOnSheet(original, layer.slicing, size); !spots.isEmpty())
            layer.frames = recordsAt(spots, original, layer);
    } else if (own != nullptr && !own->diagnostics.hasErrors()) {
        layer.frames = recordsAt(spotsOf(*own), original, layer);
    }
    return layer;
}

} // namespace cel
