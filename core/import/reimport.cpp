#include "import/reimport.h"

#include "art/anchor_edits.h"
#include "base/folder_above.h"
#include "import/characters.h"
#include "import/follow_art.h"
#include "import/grouping_guess.h"
#include "import/pack_names.h"
#include "import/regrouping.h"
#include "import/source_clips.h"
#include "model/edits.h"
#include "model/uses.h"

#include <QSet>

namespace cel {
namespace {

bool setsClips(const ImportOptions& options)
{
    return options.pace || options.wrap || options.anchor || options.anchorsAtFeet;
}

/// The clips that are linked to the source, or that show only its frames.
QList<Id> clipsFrom(const SourceArt& art, const Project& project)
{
    const QStringList names = namesOf(art.frames) + art.lost;
    const QSet<QString> frames(names.begin(), names.end());
    const auto isItsOwn = [&](const Key& key) { return frames.contains(key.frame); };
    QList<Id> ids;
    for (const Clip& clip : project.clips) {
        if (clip.link.source == art.source.name ||
            (!clip.keys.isEmpty() && std::ranges::all_of(clip.keys, isItsOwn)))
            ids.append(clip.id);
    }
    return ids;
}

bool hasKeysOf(const Clip& clip, const Clip& guess)
{
    return withoutIds(clip).keys == withoutIds(guess).keys;
}

bool hasAdditions(const Clip& clip)
{
    return !clip.points.isEmpty() || !clip.boxes.isEmpty() || !clip.windows.isEmpty() ||
           !clip.properties.isEmpty();
}

/// An older project has row clips that are not linked to their sheet, so the unedited ones are replaced here.
void remakeRows(Project& project, const SourceArt& was, const SourceArt& is)
{
    const QList<Clip> oldRows = clipsOf(was);
    const QList<Clip> newRows = clipsOf(is);
    std::optional<Clip> model;
    for (const Clip& row : oldRows) {
        const auto found =
            std::ranges::find_if(project.clips, [&](const Clip& it) { return hasKeysOf(it, row); });
        if (found == project.clips.end())
            continue;
        model = *found;
        if (const Clip* successor = findNamed(newRows, row.name)) {
            found->keys = successor->keys;
            found->loopFrom = 0;
            found->anchor = found->anchor == row.anchor ? successor->anchor : found->anchor;
        } else if (found->name.endsWith(row.name) && !hasAdditions(*found) &&
                   usesOfClip(project, found->name).isEmpty()) {
            removeById(project.clips, model->id);
        }
    }
    for (Clip row : model ? newRows : QList<Clip>()) {
        if (findNamed(oldRows, row.name) != nullptr)
            continue;
        row.name = freeName(project.clips, underFolder(folderAbove(is.source.name), row.name));
        row.pace = model->pace;
        row.wrap = model->wrap;
        row.anchor = is.content.cuts.first().pivot ? row.anchor : model->anchor;
        project.clips.append(row);
    }
}

/// Keys that the user has worked on would mean nothing among the cells of another grid, so they stay.
void unlinkEdited(Project& project, const Source& sheet)
{
    for (Clip& clip : project.clips) {
        const Clip* tag = clip.link.source == sheet.name ? findNamed(sheet.tags, clip.link.tag) : nullptr;
        if (tag != nullptr && !hasKeysOf(clip, *tag))
            clip.link = {};
    }
}

/// An anchor in pixels means nothing in a cell of another size.
void standInNewCells(Project& project, const SourceArt& was, const SourceArt& is)
{
    if (was.content.grid.cell == is.content.grid.cell || is.content.grid.count() == 0)
        return;
    QList<Id> stale = clipsFrom(is, project);
    stale.removeIf([&](Id id) {
        return project.clips.at(indexOfId(project.clips, id)).anchor.kind != Anchor::Kind::Custom;
    });
    standOnFeet(project.clips, stale, Art::of({is}), Standing::All);
}

SourceArt cutAgain(Project& project, const SourceArt& art, const PlannedSource& planned,
                   const ImportOptions& options, const ReadContext& context)
{
    const bool isSheet = art.content.kind == SourceKind::Sheet;
    const Source source = art.resliced(
        [&](Source& it) {
            if (options.slicing && hasImageName(it.path) && art.content.kind != SourceKind::Animation)
                it.slicing = planned.slicing;
            it.slicing.skipEmpty = it.slicing.skipEmpty && !options.keepEmpty;
            it.layers.insert(options.layers);
            if (options.keyColor || !it.keyColor)
                planned.background.applyTo(it);
            it.keyTolerance = options.keyTolerance.value_or(it.keyTolerance);
        },
        context.images);
    const SourceArt fresh = SourceArt::read(source, context.images, context.progress);
    project.sources[indexOfId(project.sources, source.id)] = source;
    if (fresh.frames.isEmpty())
        return fresh;
    if (isSheet && source.edition > 1 && art.content.grid != fresh.content.grid)
        unlinkEdited(project, source);
    if (isSheet && source.tags.isEmpty())
        remakeRows(project, art, fresh);
    else
        followArt(project, Art::of({fresh}));
    standInNewCells(project, art, fresh);
    return fresh;
}

/// The one that is asked for. Otherwise, a guess that was made of other cells is made again.
std::optional<Grouping> groupingToMake(const SourceArt& was, const SourceArt& is,
                                       const ImportOptions& options)
{
    if (options.grouping || !options.slicing || is.content.kind != SourceKind::Sheet ||
        was.source.edition == 1 || was.source.grouping != guessGrouping(was))
        return options.grouping;
    const Grouping guess = guessGrouping(is);
    return guess != is.source.grouping ? std::optional(guess) : std::nullopt;
}

SourceArt groupAgain(Project& project, SourceArt art, const Grouping& grouping, const ImportOptions& options,
                     const ReadContext& context)
{
    art = art.rematched(*findById(project.sources, art.source.id)).value_or(art);
    SourceArt suited = options.slicing ? art : cutToSuit(art, grouping, context.images);
    if (!checkGroupable(suited, grouping, context.diagnostics))
        return art;
    const Regrouped result = regroup(project, suited, grouping);
    const Place place{art.source.path};
    context.diagnostics.note(place,
                             fill(Tr::tr("it is grouped again, with %1 added and %2 removed"),
                                  countOfClips(result.added.size()), countOfClips(result.removed.size())));
    if (!result.kept.isEmpty())
        context.diagnostics.note(place, sentenceOnKept(result));
    return suited;
}

} // namespace

void applyClipOptions(Clip& clip, const ImportOptions& options)
{
    clip.pace = options.pace.value_or(clip.pace);
    if (options.wrap)
        setWrap(clip, *options.wrap);
    clip.anchor = options.anchor.value_or(clip.anchor);
    for (Key& key : clip.keys) {
        if (options.pace)
            key.pace.reset();
        if (options.anchor || options.anchorsAtFeet)
            key.anchor.reset();
    }
}

QString describeArt(const SourceArt& art)
{
    const Grid& grid = art.content.grid;
    const QString frames = countOfFrames(art.frames.size());
    if (art.content.kind == SourceKind::Atlas || art.content.kind == SourceKind::Animation)
        return art.content.format + ", " + frames;
    if (art.content.kind == SourceKind::Folder)
        return fill(Tr::tr("a folder of images, %1"), frames);
    if (grid.count() == 0)
        return fill(Tr::tr("uneven figures, %1"), frames);
    if (grid.count() == 1)
        return fill(Tr::tr("one frame of %1 × %2 px"), grid.cell.width(), grid.cell.height());
    return fill(Tr::tr("%1 × %2 cells of %3 × %4 px, %5"), grid.columns, grid.rows, grid.cell.width(),
                grid.cell.height(), frames);
}

QList<Id> importAgain(Project& project, const SourceArt& art, const PlannedSource& planned,
                      const ImportOptions& options, const ReadContext& context)
{
    const bool isCutAgain = options.slicing || options.keepEmpty || options.keyColor ||
                            options.keyTolerance || !options.layers.isEmpty();
    SourceArt fresh = isCutAgain ? cutAgain(project, art, planned, options, context) : art;
    const Place place{art.source.path};
    context.diagnostics.append(fresh.diagnostics);
    if (fresh.frames.isEmpty()) {
        if (!fresh.diagnostics.hasErrors())
            context.diagnostics.error(place, Tr::tr("every cell is empty"));
        return {};
    }
    context.diagnostics.note(
        place, isCutAgain ? fill(Tr::tr("it is in the project already, and is now %1"), describeArt(fresh))
                          : Tr::tr("it is in the project already"));
    if (const std::optional<Grouping> grouping = groupingToMake(art, fresh, options))
        fresh = groupAgain(project, fresh, *grouping, options, context);
    const QList<Id> clips = clipsFrom(fresh, project);
    QStringList names;
    for (const Id id : setsClips(options) ? clips : QList<Id>()) {
        modify(project.clips, id, [&](Clip& clip) {
            applyClipOptions(clip, options);
            names.append(clip.name);
        });
    }
    if (!names.isEmpty())
        context.diagnostics.note(place, fill(Tr::tr("these clips are set as asked: %1"), firstFew(names)));
    return clips;
}

void refuseIdleOptions(const QList<const SourceArt*>& sources, qsizetype clipCount,
                       const ImportOptions& options, Diagnostics& diagnostics)
{
    const Place place{sources.first()->source.path};
    const auto isImage = [](const SourceArt* art) {
        return hasImageName(art->source.path) && art->content.kind != SourceKind::Animation;
    };
    const auto hasLayers = [](const SourceArt* art) { return !art->content.layers.isEmpty(); };
    if ((options.slicing || options.keepEmpty) && std::ranges::none_of(sources, isImage))
        diagnostics.error(place, Tr::tr("it has frames of its own, so it cannot be cut as asked"));
    const auto isSheet = [](const SourceArt* art) { return art->content.kind == SourceKind::Sheet; };
    if (options.grouping && !options.slicing && std::ranges::none_of(sources, isSheet))
        diagnostics.error(place, Tr::tr("it is not a sheet, so its frames are not grouped as asked"));
    if (!options.layers.isEmpty() && std::ranges::none_of(sources, hasLayers))
        diagnostics.error(place, Tr::tr("it has no layers to show or hide"));
    if (setsClips(options) && clipCount == 0)
        diagnostics.error(place, Tr::tr("it is in the project already, and has no clip to set as asked"));
}

} // namespace cel
