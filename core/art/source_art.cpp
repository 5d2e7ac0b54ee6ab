#include "art/source_art.h"

#include <QSet>

namespace cel {
namespace {

void match(SourceArt& art)
{
    FrameMatch found = matchFrames(art.source.frames, art.content);
    art.frames = std::move(found.frames);
    art.lost = std::move(found.lost);
}

/// The strip's count if its cells have kept their recorded width, where that is not the count it has.
std::optional<int> countForRecordedCells(const SourceArt& art)
{
    const Slicing& slicing = art.source.slicing;
    if (slicing.mode != Slicing::Mode::Strip || art.source.frames.isEmpty() || art.content.sheet.isNull())
        return std::nullopt;
    const QRect recorded = art.source.frames.first().origin.rect;
    const int pitch = recorded.width() + slicing.spacing.width();
    const int length = art.content.sheet.width() - 2 * slicing.margin.width() + slicing.spacing.width();
    const bool fits = pitch > 0 && length > 0 && length % pitch == 0 && length / pitch != slicing.count;
    return fits ? std::optional(length / pitch) : std::nullopt;
}

qsizetype countRecognised(const SourceArt& art)
{
    const auto hasItsPixels = [](const Frame& frame) {
        return frame.fate == Fate::Unchanged || frame.fate == Fate::Moved;
    };
    return std::count_if(art.frames.begin(), art.frames.end(), hasItsPixels);
}

SourceArt readAs(const Source& source, const Slicing& slicing, ImageCache& images, Progress& progress,
                 const std::shared_ptr<ReadScope>& scope)
{
    SourceArt art;
    art.source = source;
    art.source.slicing = art.slicing = slicing;
    art.content = readSource(art.source, {images, progress, art.diagnostics, scope});
    art.source.slicing = source.slicing;
    art.stamps = FileStamps(art.content.files, scope->began());
    match(art);
    return art;
}

} // namespace

SourceArt SourceArt::read(const Source& source, ImageCache& images, Progress& progress,
                          const std::shared_ptr<ReadScope>& scope)
{
    SourceArt art = readAs(source, source.slicing, images, progress, scope);
    if (const std::optional<int> count = countForRecordedCells(art)) {
        Slicing regrown = source.slicing;
        regrown.count = *count;
        // Only one of the two is kept, so only one is counted.
        SourceArt other = readAs(source, regrown, images, progress, std::make_shared<ReadScope>());
        if (countRecognised(other) > countRecognised(art))
            return other;
    }
    return art;
}

SourceArt SourceArt::reread(ImageCache& images, Progress& progress,
                            const std::shared_ptr<ReadScope>& scope) const
{
    SourceArt fresh = read(source, images, progress, scope);
    if (fresh.diagnostics.hasErrors() && fresh.stamps.allExisted() && !frames.isEmpty()) {
        fresh.content = content;
        match(fresh);
    }
    return fresh;
}

std::optional<SourceArt> SourceArt::rematched(const Source& other) const
{
    Source comparable = other;
    comparable.frames = source.frames;
    comparable.tags = source.tags;
    if (other.slicing == slicing)
        comparable.slicing = source.slicing;
    else if (slicing != source.slicing)
        return std::nullopt;
    if (comparable != source)
        return std::nullopt;
    SourceArt art = *this;
    art.source = other;
    match(art);
    return art;
}

Source SourceArt::resliced(const std::function<void(Source&)>& change, ImageCache& images) const
{
    Source changed = source;
    changed.slicing = slicing;
    change(changed);
    Progress unwatched;
    Diagnostics reportedOnLoad;
    const SourceContent cut = readSource(changed, {images, unwatched, reportedOnLoad});
    if (cut.cuts.isEmpty() && changed.slicing.mode != Slicing::Mode::Manual)
        return changed;

    QList<FrameRecord> carried;
    const auto isEven = [](const SourceContent& it) {
        return it.kind != SourceKind::Sheet || it.grid.count() > 0;
    };
    const bool movesRects =
        slicing.mode == Slicing::Mode::Manual && slicing.rects.size() == changed.slicing.rects.size();
    if ((isEven(content) && isEven(cut)) || movesRects) {
        QHash<QString, QString> nameOfCell;
        for (qsizetype index = 0; index < frames.size(); ++index)
            nameOfCell.insert(content.cuts[index].name, frames[index].name);
        for (const Cut& each : cut.cuts) {
            if (const QString name = nameOfCell.take(each.name); !name.isEmpty())
                carried.append({name, each.origin});
        }
    } else {
        // Names that find no art again are let go, so that other frames can have them.
        carried = recordsOf(frames, source.frames);
        const QStringList dropped = matchFrames(carried, cut).lost;
        const QSet<QString> going(dropped.begin(), dropped.end());
        carried.removeIf([&](const FrameRecord& record) { return going.contains(record.name); });
    }
    changed.frames = recordsOf(matchFrames(carried, cut).frames, source.frames);
    return changed;
}

} // namespace cel
