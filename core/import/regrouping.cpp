#include "import/regrouping.h"

#include "base/folder_above.h"
#include "base/text.h"
#include "base/unique_names.h"
#include "import/characters.h"
#include "import/known_layouts.h"
#include "import/layer_sources.h"
#include "import/pack_names.h"
#include "import/sheet_cells.h"
#include "import/sheet_clips.h"
#include "import/source_clips.h"
#include "model/edits.h"
#include "model/uses.h"

#include <QSet>

namespace cel {
namespace {

/// A layer and a recolour go wherever their original's frames go.
bool canBeFollowed(const Project& project, const SourceArt& sheet)
{
    return sheet.content.kind == SourceKind::Sheet && !sheet.original &&
           !layersIn(project).contains(sheet.source.id);
}

SourceArt groupedAfresh(SourceArt sheet, const Grouping& grouping)
{
    sheet.source.grouping = grouping;
    sheet.source.tags.clear();
    return sheet;
}

/// Links the clip to a tag of `source` that has these frames, making one if they are a pickable run.
void linkToRun(Source& source, const SourceArt& sheet, Clip& clip, const QStringList& frames, Anchor anchor)
{
    clip.link = {};
    for (const Clip& tag : std::as_const(source.tags)) {
        if (framesOfClip(tag) == frames) {
            clip.link = {source.name, tag.name};
            return;
        }
    }
    for (ClipHint run : frames.size() > 1 ? pickableRuns(sheet) : QList<ClipHint>()) {
        if (framesOfHint(run, sheet) != frames)
            continue;
        run.name = freeName(source.tags, pickedTagFolder.toString() + run.name);
        run.keys.removeIf([&](const KeyHint& key) { return sheet.frames[key.cut].isRemoved; });
        Clip& tag = source.tags.emplace_back(withoutIds(clipOf(run, sheet)));
        // So that it stays on its feet if the sheet is redrawn at another size.
        if (anchor.kind == Anchor::Kind::Custom && !sheet.content.cuts.first().pivot)
            tag.anchor = anchor;
        clip.link = {source.name, tag.name};
        return;
    }
}

class Regrouper {
public:
    Regrouper(Project& project, const SourceArt& sheet, const Grouping& grouping)
        : m_project(project), m_sheet(groupedAfresh(sheet, grouping)), m_source(m_sheet.source),
          m_isFollowed(canBeFollowed(project, sheet))
    {
        findOldClips(sheet);
        for (const Clip& tag : sheet.source.tags) {
            if (!isPickedTag(tag) ||
                std::ranges::count(project.clips, ClipLink{m_source.name, tag.name}, &Clip::link) == 0)
                continue;
            m_picks.append(tag);
            m_standIns.insert(framesOfClip(tag));
        }
    }

    Regrouped run()
    {
        QList<Clip> fresh = stoodClips();
        for (const Clip& clip : m_isFollowed ? fresh : QList<Clip>())
            m_source.tags.append(withoutIds(clip));
        m_source.tags += m_picks;
        takeShared(fresh, &Clip::pace);
        takeShared(fresh, &Clip::wrap);
        takeShared(fresh, &Clip::anchor);
        const qsizetype place = settleOldClips(fresh);
        fresh.removeIf([&](const Clip& clip) { return m_standIns.contains(framesOfClip(clip)); });
        add(fresh, place);
        m_source.slicing = m_sheet.slicing;
        modify(m_project.sources, m_source.id, [&](Source& it) { it = m_source; });
        return m_result;
    }

private:
    struct OldClip {
        Clip clip;
        Clip tag;
    };

    /// The clips of a sheet with no tags are known by their frames.
    void findOldClips(const SourceArt& sheet)
    {
        const bool hasTags = !sheet.source.tags.isEmpty();
        const QList<Clip> tags = hasTags ? sheet.source.tags : tagsOf(sheet);
        for (const Clip& clip : std::as_const(m_project.clips)) {
            const auto isItsTag = [&](const Clip& tag) {
                return hasTags ? clip.link == ClipLink{m_source.name, tag.name} && !isPickedTag(tag)
                               : clip.name.endsWith(tag.name) && framesOfClip(clip) == framesOfClip(tag);
            };
            if (const auto tag = std::ranges::find_if(tags, isItsTag); tag != tags.end())
                m_old.append({clip, *tag});
        }
    }

    [[nodiscard]] QList<Clip> stoodClips() const
    {
        QList<Clip> clips = clipsOf(m_sheet);
        const QString folder = folderAbove(m_source.name);
        const QStringList names = namesOf(clips);
        // The character's other clips serve as models, and are known by their whole names.
        QList<Clip> all = m_project.clips;
        QList<Id> ids;
        for (Clip clip : std::as_const(clips)) {
            clip.name = underFolder(folder, clip.name);
            ids.append(all.emplace_back(clip).id);
        }
        standOnFeet(all, ids, Art::of({m_sheet}), Standing::Characters);
        clips = all.last(clips.size());
        for (qsizetype index = 0; index < clips.size(); ++index)
            clips[index].name = names[index];
        return clips;
    }

    /// A value that the user gave all the old clips is the sheet's, and no edit of any one of several.
    template <class Value>
    void takeShared(QList<Clip>& fresh, Value Clip::*member)
    {
        const auto agrees = [&](const OldClip& it) { return it.clip.*member == m_old.first().clip.*member; };
        const auto isChanged = [&](const OldClip& it) { return it.clip.*member != it.tag.*member; };
        if (!std::ranges::all_of(m_old, agrees) || std::ranges::none_of(m_old, isChanged))
            return;
        const Value shared = m_old.first().clip.*member;
        for (Clip& clip : fresh)
            clip.*member = shared;
        if (m_old.size() == 1 || fresh.isEmpty())
            return;
        for (OldClip& old : m_old)
            old.tag.*member = shared;
    }

    [[nodiscard]] bool mustStay(const OldClip& old) const
    {
        Clip bare = withoutIds(old.clip);
        bare.name = old.tag.name;
        bare.link = {};
        const auto exportsIt = [&](const ExportTarget& target) {
            return target.only.contains(old.clip.name);
        };
        return bare != old.tag || !(u'/' + old.clip.name).endsWith(u'/' + old.tag.name) ||
               !usesOfClip(m_project, old.clip.name).isEmpty() ||
               std::ranges::any_of(m_project.exports, exportsIt);
    }

    /// Returns where among the project's clips the new ones go.
    qsizetype settleOldClips(const QList<Clip>& fresh)
    {
        qsizetype place = m_project.clips.size();
        for (const OldClip& old : std::as_const(m_old)) {
            const QStringList frames = framesOfClip(old.tag);
            const Clip* namesake = findNamed(fresh, old.tag.name);
            const bool isMadeAgain = namesake != nullptr && framesOfClip(*namesake) == frames &&
                                     namesake->wrap == old.tag.wrap && namesake->pace == old.tag.pace;
            const qsizetype index = indexOfId(m_project.clips, old.clip.id);
            place = index + 1;
            if (!isMadeAgain && !mustStay(old)) {
                m_result.removed.append(old.clip.name);
                m_project.clips.removeAt(--place);
                continue;
            }
            if (m_isFollowed)
                linkToRun(m_source, m_sheet, m_project.clips[index], frames, old.tag.anchor);
            if (!isMadeAgain)
                m_result.kept.append(old.clip.name);
            m_standIns.insert(frames);
        }
        return place;
    }

    void add(const QList<Clip>& clips, qsizetype place)
    {
        const QString folder = folderForClips(m_project, m_sheet, clips);
        UniqueNames names;
        for (const Clip& clip : std::as_const(m_project.clips))
            names.reserve(clip.name);
        for (Clip clip : clips) {
            clip.link = m_isFollowed ? ClipLink{m_source.name, clip.name} : ClipLink();
            clip.name = names.take(underFolder(folder, clip.name));
            m_project.clips.insert(place++, clip);
            m_result.added.append(clip.id);
        }
    }

    Project& m_project;
    SourceArt m_sheet; ///< With the new grouping, and no tags.
    Source m_source;
    bool m_isFollowed;
    QList<OldClip> m_old;
    QList<Clip> m_picks;
    QSet<QStringList> m_standIns; ///< The frames of the clips that stay.
    Regrouped m_result;
};

} // namespace

SourceArt cutToSuit(const SourceArt& sheet, const Grouping& grouping, ImageCache& images)
{
    const std::optional<Slicing> slicing =
        sheet.original
            ? std::nullopt
            : slicingToSuit(grouping, sheet.source.path, sheet.content.sheet.size(), shapeOf(sheet));
    if (!slicing)
        return sheet;
    Progress unwatched;
    return SourceArt::read(sheet.resliced([&](Source& it) { it.slicing = *slicing; }, images), images,
                           unwatched);
}

bool checkGroupable(const SourceArt& art, const Grouping& grouping, Diagnostics& diagnostics)
{
    const Place place{art.source.path};
    if (art.content.kind != SourceKind::Sheet) {
        diagnostics.warn(place, Tr::tr("it is not a sheet, so its frames are not grouped as asked"));
        return false;
    }
    if (grouping.kind != Grouping::Kind::Layout)
        return true;
    if (groupedFrames(art, grouping).isEmpty()) {
        diagnostics.error(
            place, fill(Tr::tr("nothing is drawn in the cells of the layout \"%1\""), grouping.layout));
        return false;
    }
    const QSize shape = shapeOf(art);
    QStringList outside;
    for (const LayoutClip& clip : grouping.clips) {
        if (std::ranges::any_of(clip.cells, [&](int cell) {
                return cell % grouping.run >= shape.width() || cell / grouping.run >= shape.height();
            }))
            outside.append(clip.name);
    }
    if (!outside.isEmpty()) {
        diagnostics.warn(
            place, fill(Tr::tr("it has only %1 × %2 cells, so these clips of the layout lack frames: %3"),
                        shape.width(), shape.height(), firstFew(outside)));
    }
    return true;
}

QList<Clip> clipsByGrouping(const SourceArt& sheet, const Grouping& grouping)
{
    return clipsOf(groupedAfresh(sheet, grouping));
}

QString folderForClips(const Project& project, const SourceArt& sheet, const QList<Clip>& clips)
{
    const QString& name = sheet.source.name;
    const QString beside = folderAbove(name);
    const auto isRival = [&](const Clip& other) {
        const bool isInOwnFolder = other.name.startsWith(name + u'/');
        if (other.link.source == name)
            return isInOwnFolder;
        return std::ranges::any_of(clips, [&](const Clip& clip) {
            return other.name == underFolder(beside, clip.name) ||
                   other.name == underFolder(other.link.source, clip.name);
        });
    };
    return hasLayoutsNames(sheet) && std::ranges::any_of(project.clips, isRival) ? name : beside;
}

Regrouped regroup(Project& project, const SourceArt& sheet, const Grouping& grouping)
{
    return Regrouper(project, sheet, grouping).run();
}

QString sentenceOnKept(const Regrouped& result)
{
    return fill(Tr::tr("these clips stay, since they are edited or used: %1"), firstFew(result.kept));
}

void followIfWhole(Project& project, const SourceArt& sheet, Clip& clip)
{
    if (canBeFollowed(project, sheet)) {
        modify(project.sources, sheet.source.id,
               [&](Source& source) { linkToRun(source, sheet, clip, framesOfClip(clip), clip.anchor); });
    }
}

} // namespace cel
