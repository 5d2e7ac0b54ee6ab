#include "import/follow_art.h"

#include "import/clip_merge.h"
#include "import/source_clips.h"
#include "model/edits.h"

#include <QSet>

namespace cel {
namespace {

QStringList framesOf(const Clip& clip)
{
    QStringList frames;
    for (const Key& key : clip.keys)
        frames.append(key.frame);
    return frames;
}

bool isPlayed(const Project& project, const Clip& clip)
{
    return std::any_of(project.machines.begin(), project.machines.end(), [&](const Machine& machine) {
        return std::any_of(machine.states.begin(), machine.states.end(),
                           [&](const State& state) { return state.clip == clip.name; });
    });
}

/// Makes the clips that are linked to one source follow it.
class TagFollower {
public:
    TagFollower(Project& project, const SourceArt& art, QList<Clip> tags, ArtChange& change)
        : m_project(project), m_art(art), m_was(art.source.tags), m_is(std::move(tags)), m_change(change)
    {
    }

    void run()
    {
        QList<Clip> kept;
        for (const Clip& clip : std::as_const(m_project.clips)) {
            const Clip* was =
                clip.link.source == m_art.source.name ? findNamed(m_was, clip.link.tag) : nullptr;
            if (was == nullptr)
                kept.append(clip);
            else
                follow(clip, *was, kept);
        }
        m_project.clips = kept;

        for (const Clip& tag : std::as_const(m_is)) {
            const auto becameIt = [&](const Clip& was) { return successorOf(was) == &tag; };
            if (findNamed(m_was, tag.name) == nullptr && std::none_of(m_was.begin(), m_was.end(), becameIt))
                addClip(tag);
        }
    }

private:
    /// The tag of the same name, or a new one with the same frames, which is the old one renamed.
    [[nodiscard]] const Clip* successorOf(const Clip& was) const
    {
        if (const Clip* same = findNamed(m_is, was.name))
            return same;
        const auto renamed = std::find_if(m_is.begin(), m_is.end(), [&](const Clip& tag) {
            return framesOf(tag) == framesOf(was) && findNamed(m_was, tag.name) == nullptr;
        });
        return renamed != m_is.end() ? &*renamed : nullptr;
    }

    void follow(const Clip& clip, const Clip& was, QList<Clip>& kept)
    {
        if (const Clip* is = successorOf(was)) {
            kept.append(mergeClip(clip, was, *is, m_art.lost));
            if (kept.constLast() != clip)
                m_change.updatedClips.append(clip.name);
            kept.last().link.tag = is->name;
            return;
        }
        Clip unlinked = clip;
        unlinked.link = {};
        Clip bare = withoutIds(unlinked);
        bare.name = was.name;
        const auto isLost = [this](const Key& key) { return m_art.lost.contains(key.frame); };
        const bool holdsNoWork = bare == was && clip.name.endsWith(was.name) && !isPlayed(m_project, clip);
        if (holdsNoWork && std::none_of(clip.keys.begin(), clip.keys.end(), isLost))
            m_change.removedClips.append(clip.name);
        else
            kept.append(unlinked);
    }

    void addClip(const Clip& tag)
    {
        const QString& source = m_art.source.name;
        const QString name = source.left(source.lastIndexOf(u'/') + 1) + tag.name;
        Clip clip = tag;
        clip.id = Id::next();
        for (Key& key : clip.keys)
            key.id = Id::next();
        clip.name = freeName(m_project.clips,
                             findNamed(m_project.clips, name) != nullptr ? source + u'/' + tag.name : name);
        clip.link = {source, tag.name};
        m_project.clips.append(clip);
        m_change.addedClips.append(clip.name);
    }

    Project& m_project;
    const SourceArt& m_art;
    const QList<Clip>& m_was;
    const QList<Clip> m_is;
    ArtChange& m_change;
};

/// A lost frame stays on record while a key shows it, so that it is found again if its art comes back.
QList<FrameRecord> updatedRecords(const Project& project, const SourceArt& art)
{
    QList<FrameRecord> records = recordsOf(art.frames, art.source.frames);
    if (art.lost.isEmpty())
        return records;
    QSet<QString> shown;
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys)
            shown.insert(key.frame);
    }
    shown.intersect({art.lost.begin(), art.lost.end()});
    for (const FrameRecord& record : art.source.frames) {
        if (shown.contains(record.name))
            records.append(record);
    }
    return records;
}

} // namespace

Diagnostics ArtChange::describe(const Place& place) const
{
    Diagnostics lines;
    const auto add = [&](Severity severity, const QString& pattern, QStringList names) {
        std::sort(names.begin(), names.end(), naturalLess);
        if (!names.isEmpty())
            lines.append({severity, place, fill(pattern, firstFew(names))});
    };
    add(Severity::Warning, Tr::tr("repainted while other frames shifted, so check the match: %1"),
        fates.keys(Fate::Guessed));
    add(Severity::Warning, Tr::tr("lost: %1"), lost);
    add(Severity::Note, Tr::tr("new: %1"), fates.keys(Fate::New));
    add(Severity::Note, Tr::tr("moved: %1"), fates.keys(Fate::Moved));
    add(Severity::Note, Tr::tr("repainted: %1"), fates.keys(Fate::Repainted));
    add(Severity::Note, Tr::tr("clips that followed: %1"), updatedClips);
    add(Severity::Note, Tr::tr("new clips: %1"), addedClips);
    add(Severity::Note, Tr::tr("unedited clips whose tags are gone, removed: %1"), removedClips);
    return lines;
}

QList<ArtChange> followArt(Project& project, const Art& art)
{
    QList<ArtChange> changes;
    for (qsizetype index = 0; index < project.sources.size(); ++index) {
        const SourceArt* read = art.source(project.sources.at(index).id);
        if (read == nullptr || read->diagnostics.hasErrors())
            continue;
        ArtChange change{.source = read->source.id, .lost = read->lost};
        for (const Frame& frame : read->frames) {
            if (frame.fate != Fate::Unchanged)
                change.fates.insert(frame.name, frame.fate);
        }
        Source source = read->source;
        source.slicing = read->slicing;
        if (!source.tags.isEmpty())
            source.tags = tagsOf(*read);
        if (source.tags != read->source.tags)
            TagFollower(project, *read, source.tags, change).run();
        if (!change.fates.isEmpty() || !change.lost.isEmpty())
            source.frames = updatedRecords(project, *read);
        if (source != read->source) {
            project.sources[index] = source;
            changes.append(change);
        }
    }
    return changes;
}

void recordUnrecordedFrames(Project& project, const Art& art)
{
    for (Source& source : project.sources) {
        const SourceArt* read = art.source(source.id);
        if (source.frames.isEmpty() && read != nullptr && !read->diagnostics.hasErrors())
            source.frames = recordsOf(read->frames);
    }
}

} // namespace cel
