#include "export/export_content.h"

#include "imaging/parallel.h"
#include "model/machine_edits.h"
#include "model/places.h"
#include "model/uses.h"

#include <QSet>

#include <cmath>

namespace cel {
namespace {

QStringList allNamesOf(const Project& project, const Art& art)
{
    QStringList names = namesOf(project.clips) + namesOf(project.machines);
    for (const Frame* frame : art.frames())
        names.append(frame->name);
    return names;
}

bool isWithin(const QString& name, QStringView folder)
{
    return name.startsWith(folder) && (name.size() == folder.size() || name[folder.size()] == u'/');
}

bool isChosen(const QString& name, const QStringList& folders)
{
    return std::any_of(folders.begin(), folders.end(),
                       [&](const QString& folder) { return isWithin(name, folder); });
}

QSet<QString> clipSetOf(const Machine& machine)
{
    const QStringList clips = clipsOf(machine);
    return {clips.begin(), clips.end()};
}

/// A chosen machine brings its clips, and any other comes along if all of its clips do.
void narrowProject(Project& project, const QStringList& folders, const QString& projectPath,
                   Diagnostics& diagnostics)
{
    QSet<QString> clips;
    for (const Clip& clip : std::as_const(project.clips)) {
        if (isChosen(clip.name, folders))
            clips.insert(clip.name);
    }
    for (const Machine& machine : std::as_const(project.machines)) {
        if (isChosen(machine.name, folders))
            clips += clipSetOf(machine);
    }
    project.clips.removeIf([&](const Clip& clip) { return !clips.contains(clip.name); });

    const auto warnOfLeavingOut = [&](const Place& place) {
        diagnostics.warn(place, Tr::tr("it is left out, since it plays clips outside the chosen folders"));
    };
    QList<Machine> kept;
    for (Machine machine : std::as_const(project.machines)) {
        const QSet<QString> own = clipSetOf({.states = machine.states});
        const Place place{projectPath, places::machine(machine.name), machine.id};
        QStringList dropped;
        machine.variants.removeIf([&](const Variant& variant) {
            const bool isOutside = !clips.contains(clipSetOf({.variants = {variant}}));
            if (isOutside)
                dropped.append(variant.name);
            return isOutside;
        });
        if (isChosen(machine.name, folders) || (!own.isEmpty() && clips.contains(own))) {
            kept.append(machine);
            for (const QString& variant : std::as_const(dropped))
                warnOfLeavingOut(place.inside(places::variant(variant)));
        } else if (own.intersects(clips) || !machine.variants.isEmpty()) {
            warnOfLeavingOut(place);
        }
    }
    project.machines = kept;
    project.events.removeIf([&](const Event& event) { return usesOfEvent(project, event.name).isEmpty(); });
}

/// A source that gives nothing is left out with its faults.
void narrowArt(Project& project, QList<SourceArt>& sources, const Art& whole, const QStringList& folders)
{
    QSet<QString> shown;
    QSet<Id> needed;
    for (const Clip& clip : std::as_const(project.clips)) {
        for (const Key& key : clip.keys) {
            shown.insert(key.frame);
            const SourceArt* lacking =
                whole.frame(key.frame) == nullptr ? whole.likelySourceOf(key.frame) : nullptr;
            if (lacking != nullptr)
                needed.insert(lacking->source.id);
        }
    }
    for (SourceArt& art : sources) {
        QList<Frame> frames;
        QList<Cut> cuts;
        for (qsizetype index = 0; index < art.frames.size(); ++index) {
            const Frame& frame = art.frames.at(index);
            if (shown.contains(frame.name) || isChosen(frame.name, folders)) {
                frames.append(frame);
                cuts.append(art.content.cuts.at(index));
            }
        }
        art.frames = frames;
        art.content.cuts = cuts;
        if (!frames.isEmpty() || isChosen(art.source.name, folders))
            needed.insert(art.source.id);
    }
    sources.removeIf([&](const SourceArt& art) { return !needed.contains(art.source.id); });
    project.sources.removeIf([&](const Source& source) { return !needed.contains(source.id); });
}

QSize scaledSize(QSize size, double scale)
{
    return (size * scale).expandedTo({1, 1});
}

// Qt's own goes through premultiplied colour, which alters pixels that are partly clear.
QImage scaledNearest(const QImage& image, QSize size)
{
    const auto nearest = [](qint64 at, qint64 from, qint64 to) {
        return static_cast<int>((2 * at + 1) * from / (2 * to));
    };
    QImage result(size, pixelFormat);
    for (int y = 0; y < size.height(); ++y) {
        const QRgb* row = rowOf(image, nearest(y, image.height(), size.height()));
        QRgb* out = rowOf(result, y);
        for (int x = 0; x < size.width(); ++x)
            out[x] = row[nearest(x, image.width(), size.width())];
    }
    return result;
}

FrameImage imageFor(const ExportTarget& target, FrameImage image)
{
    if (target.scale != 1) {
        const QSize size = scaledSize(image.size, target.scale);
        const bool smooth = target.filter == ScaleFilter::Smooth ||
                            (target.filter == ScaleFilter::Auto && target.scale != std::round(target.scale));
        const QImage whole = image.untrimmed();
        image = FrameImage::from(smooth ? whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                              .convertToFormat(pixelFormat)
                                        : scaledNearest(whole, size));
    }
    if (!target.packing.trim) {
        image.pixels = image.untrimmed();
        image.offset = {};
    }
    return image;
}

template <class Owner>
void scaleMarks(Owner& owner, double scale)
{
    for (Point& point : owner.points)
        point.position *= scale;
    for (Box& box : owner.boxes)
        box.rect = {box.rect.topLeft() * scale, box.rect.size() * scale};
}

void scaleClip(Clip& clip, const Art& art, double scale)
{
    scaleMarks(clip, scale);
    clip.anchor.custom *= scale;
    for (Key& key : clip.keys) {
        scaleMarks(key, scale);
        if (key.anchor)
            key.anchor->custom *= scale;
        const Anchor anchor = key.anchor.value_or(clip.anchor);
        const Frame* frame = art.frame(key.frame);
        if (frame == nullptr || anchor.kind == Anchor::Kind::Custom)
            continue;
        // A preset rounds to a whole pixel, and could round to another spot of the art at the new size.
        const QSize from = frame->image.size;
        const QSize to = scaledSize(from, scale);
        const QPointF was = anchor.resolve(from);
        const QPointF same(was.x() * to.width() / from.width(), was.y() * to.height() / from.height());
        if (same != anchor.resolve(to))
            key.anchor = Anchor::at(same);
    }
}

bool redrawFrames(QList<SourceArt>& sources, const ExportTarget& target, const QString& projectPath,
                  Progress& progress, Diagnostics& diagnostics)
{
    QList<Frame*> frames;
    for (SourceArt& art : sources) {
        for (Frame& frame : art.frames) {
            const QSize size = scaledSize(frame.image.size, target.scale);
            if (std::max(size.width(), size.height()) > maxImageSide ||
                qint64{size.width()} * size.height() > maxImagePixels) {
                diagnostics.error({projectPath, places::frame(frame.name)},
                                  fill(Tr::tr("at this scale it would be %1 × %2 px, which is too large"),
                                       size.width(), size.height()));
                return false;
            }
            frames.append(&frame);
        }
    }
    progress.expect(frames.size());
    forEachInParallel(frames.size(), [&](qsizetype index) {
        Frame* frame = frames.at(index);
        if (!progress.cancelled())
            frame->image = imageFor(target, frame->image);
        progress.step();
    });
    return !progress.cancelled();
}

} // namespace

std::optional<ExportContent> contentFor(const ExportTarget& target, const Project& project, const Art& art,
                                        const QString& projectPath, Progress& progress,
                                        Diagnostics& diagnostics)
{
    const bool redraws = target.scale != 1 || !target.packing.trim;
    if (target.only.isEmpty() && !redraws)
        return ExportContent{project, art};

    Project part = project;
    QList<SourceArt> sources;
    for (const Source& source : project.sources) {
        if (const SourceArt* read = art.source(source.id))
            sources.append(*read);
    }
    if (!target.only.isEmpty()) {
        narrowProject(part, target.only, projectPath, diagnostics);
        narrowArt(part, sources, art, target.only);
    }
    if (redraws && !redrawFrames(sources, target, projectPath, progress, diagnostics))
        return std::nullopt;
    for (Clip& clip : part.clips)
        scaleClip(clip, art, target.scale);
    return ExportContent{part, Art::of(sources)};
}

QStringList partsOf(const Project& project, const Art& art)
{
    return foldersOf(project, art) + allNamesOf(project, art);
}

QStringList foldersOf(const Project& project, const Art& art)
{
    QSet<QString> found;
    for (const QString& name : allNamesOf(project, art)) {
        for (qsizetype slash = name.indexOf(u'/', 1); slash > 0; slash = name.indexOf(u'/', slash + 1))
            found.insert(name.first(slash));
    }
    QStringList folders = found.values();
    std::sort(folders.begin(), folders.end(), naturalLess);
    return folders;
}

} // namespace cel
