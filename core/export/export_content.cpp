#include "export/export_content.h"

#include "base/parallel.h"
#include "base/text.h"
#include "export/frame_scaling.h"
#include "image/pixel_art.h"
#include "model/condition_tokens.h"
#include "model/machine_edits.h"
#include "model/places.h"
#include "model/uses.h"
#include "model/windows.h"

#include <QSet>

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

/// Adds the effects that events of these clips, or of the rules of machines that play only them, spawn.
void addEffects(QSet<QString>& clips, const Project& project)
{
    const auto isChosenUse = [&](const Use& use) {
        const Clip* clip = findById(project.clips, use.owner);
        const Machine* machine = findById(project.machines, use.owner);
        return clip != nullptr ? clips.contains(clip->name)
                               : clips.contains(clipSetOf({.states = machine->states}));
    };
    // An effect may spawn another.
    for (qsizetype before = -1; std::exchange(before, clips.size()) != clips.size();) {
        for (const Event& event : project.events) {
            if (!event.effect.isEmpty() && std::ranges::any_of(usesOfEvent(project, event.name), isChosenUse))
                clips.insert(event.effect);
        }
    }
}

/// A window whose clips are all left out is never open, which is no fault of the rules that read it.
void closeWindows(Machine& machine, const QStringList& gone)
{
    for (Rule& rule : machine.rules) {
        const QString written = rule.when;
        const QList<Token> tokens = tokenize(written);
        for (qsizetype i = tokens.size() - 2; i >= 0; --i) {
            if (tokens[i].kind == Token::Kind::Window && gone.contains(tokens[i].text) &&
                tokens[i + 1].text == u")")
                rule.when.replace(tokens[i - 2].position, tokens[i + 1].position + 1 - tokens[i - 2].position,
                                  "false");
        }
    }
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
    addEffects(clips, project);
    QStringList goneWindows = windowsOf(project);
    project.clips.removeIf([&](const Clip& clip) { return !clips.contains(clip.name); });
    for (const QString& window : windowsOf(project))
        goneWindows.removeOne(window);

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
            closeWindows(machine, goneWindows);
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

QSet<QString> framesShownIn(const Project& project)
{
    QSet<QString> shown;
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys)
            shown.insert(key.frame);
    }
    return shown;
}

/// Keeps the frames that clips show, and those in the folders. A source that gives nothing is left out with
/// its faults.
void narrowArt(Project& project, QList<SourceArt>& sources, const Art& whole, const QStringList& folders)
{
    const QSet<QString> shown = framesShownIn(project);
    QSet<Id> needed;
    for (const QString& frame : shown) {
        const SourceArt* lacking = whole.frame(frame) == nullptr ? whole.likelySourceOf(frame) : nullptr;
        if (lacking != nullptr)
            needed.insert(lacking->source.id);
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
        key.move *= scale;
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

QList<SourceArt> artOfSources(const Project& project, const Art& art)
{
    QList<SourceArt> sources;
    for (const Source& source : project.sources) {
        if (const SourceArt* read = art.source(source.id))
            sources.append(*read);
    }
    return sources;
}

QList<Frame*> framesIn(QList<SourceArt>& sources)
{
    QList<Frame*> frames;
    for (SourceArt& art : sources) {
        for (Frame& frame : art.frames)
            frames.append(&frame);
    }
    return frames;
}

ExportContent narrowed(const ExportTarget& target, const Project& project, const Art& art,
                       const QString& projectPath, Diagnostics& diagnostics)
{
    if (target.only.isEmpty() && target.unusedFrames)
        return {project, art};
    Project part = project;
    QList<SourceArt> sources = artOfSources(project, art);
    if (!target.only.isEmpty())
        narrowProject(part, target.only, projectPath, diagnostics);
    narrowArt(part, sources, art, target.unusedFrames ? target.only : QStringList());
    return {part, Art::of(sources)};
}

/// With no clips at all, it is the frames that are wanted.
void noteUnusedFrames(const ExportContent& content, const QString& projectPath, Diagnostics& diagnostics)
{
    const QSet<QString> shown = framesShownIn(content.project);
    QStringList unused;
    for (const Frame* frame : content.art.frames()) {
        if (!shown.contains(frame->name))
            unused.append(frame->name);
    }
    if (!shown.isEmpty() && !unused.isEmpty()) {
        diagnostics.note({projectPath},
                         fill(Tr::tr("the export holds %1 that no clip shows (%2); to leave such frames out, "
                                     "turn unused frames off"),
                              countOfFrames(unused.size()), firstFew(unused)));
    }
}

/// By most of its frames, so that a soft glow among hard sprites does not decide.
bool isMostlyPixelArt(const Art& art)
{
    const QList<int> votes = mappedInParallel(art.frames(), [](const Frame* frame) {
        if (frame->image.isBlank())
            return 0;
        return looksLikePixelArt(frame->image.pixels) ? 1 : -1;
    });
    return votes.count(1) > votes.count(-1);
}

} // namespace

std::optional<ExportContent> contentFor(const ExportTarget& target, const ExportFormat& format,
                                        const Project& project, const Art& art, const QString& projectPath,
                                        Progress& progress, Diagnostics& diagnostics)
{
    ExportContent content = narrowed(target, project, art, projectPath, diagnostics);
    if (format.pictures == ExportFormat::Pictures::None)
        return content;
    if (format.pictures == ExportFormat::Pictures::OfAllFrames)
        noteUnusedFrames(content, projectPath, diagnostics);
    if (format.engine.takesFilter) {
        content.isPixelArt =
            target.pixelArt ? *target.pixelArt : !scalesSmoothly(target) && isMostlyPixelArt(content.art);
    }
    if (target.scale == 1 && target.packing.trim)
        return content;

    QList<SourceArt> sources = artOfSources(content.project, content.art);
    const QList<Frame*> frames = framesIn(sources);
    if (!canRedraw(frames, target, format.packs, projectPath, diagnostics))
        return std::nullopt;
    redraw(frames, target, progress);
    if (progress.cancelled())
        return std::nullopt;
    for (Clip& clip : content.project.clips)
        scaleClip(clip, art, target.scale);
    content.art = Art::of(sources);
    return content;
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
