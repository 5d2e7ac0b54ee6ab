#include "art/art.h"

#include "model/places.h"

#include <QSet>

namespace cel {
namespace {

QString firstFew(const QStringList& names)
{
    constexpr qsizetype shown = 5;
    return names.size() <= shown ? names.join(", ") : names.first(shown).join(", ") + ", …";
}

} // namespace

SourceArt SourceArt::read(const Source& source, ImageCache& images, Progress& progress)
{
    SourceArt art;
    art.source = source;
    art.content = readSource(source, {images, progress, art.diagnostics});
    const FrameMatch match = matchFrames(source.frames, art.content.cuts);
    art.frames = match.frames;
    art.lost = match.lost;
    if (!match.moved.isEmpty())
        art.diagnostics.note({source.path}, fill(Tr::tr("these frames have moved, and keep their names: %1"),
                                                 firstFew(match.moved)));
    if (!match.lost.isEmpty() && !art.diagnostics.hasErrors())
        art.diagnostics.warn({source.path},
                             fill(Tr::tr("these frames are no longer in it: %1"), firstFew(match.lost)));
    return art;
}

Art Art::load(const Project& project, ImageCache& images, Progress& progress, const Art& previous)
{
    QHash<Id, std::shared_ptr<const SourceArt>> known;
    for (const auto& source : previous.m_sources)
        known.insert(source->source.id, source);

    Art art;
    progress.expect(project.sources.size());
    for (const Source& source : project.sources) {
        if (progress.cancelled())
            break;
        std::shared_ptr<const SourceArt> read = known.value(source.id);
        if (!read || read->source != source)
            read = std::make_shared<SourceArt>(SourceArt::read(source, images, progress));
        art.m_sources.append(read);
        for (const Frame& frame : read->frames) {
            if (!art.m_byName.contains(frame.name)) {
                art.m_byName.insert(frame.name, {&frame, source.id});
                art.m_frames.append(&frame);
            }
        }
        progress.step();
    }
    return art;
}

const SourceArt* Art::source(Id id) const
{
    const auto found = std::find_if(m_sources.begin(), m_sources.end(),
                                    [id](const auto& it) { return it->source.id == id; });
    return found != m_sources.end() ? found->get() : nullptr;
}

const SourceArt* Art::likelySourceOf(const QString& missingFrame) const
{
    for (const auto& art : m_sources) {
        if (art->lost.contains(missingFrame))
            return art.get();
        if (!art->source.frames.isEmpty() || !art->diagnostics.hasErrors())
            continue;
        const QString& name = art->source.name;
        if (art->content.kind == SourceKind::Atlas || missingFrame.startsWith(name + u'_') ||
            missingFrame.startsWith(name + u'/'))
            return art.get();
    }
    return nullptr;
}

QStringList Art::files() const
{
    QStringList files;
    for (const auto& art : m_sources)
        files += art->content.files;
    return files;
}

Diagnostics Art::diagnostics(const QString& projectPath) const
{
    Diagnostics all;
    for (const auto& art : m_sources) {
        const Place place{projectPath, places::source(art->source.name), art->source.id};
        for (const Diagnostic& found : art->diagnostics.list())
            all.append({found.severity, place, found.text()});
        QStringList clashes;
        for (const Frame& own : art->frames) {
            if (frame(own.name) != &own)
                clashes.append(own.name);
        }
        if (!clashes.isEmpty())
            all.error(place, fill(Tr::tr("other frames already have these names: %1"), firstFew(clashes)));
    }
    return all;
}

void reslice(Source& source, ImageCache& images, const std::function<void(Source&)>& change)
{
    Progress unwatched;
    const SourceArt before = SourceArt::read(source, images, unwatched);
    change(source);
    Diagnostics reportedOnLoad;
    const SourceContent content = readSource(source, {images, unwatched, reportedOnLoad});

    QSet<Origin> origins;
    for (const Cut& cut : content.cuts)
        origins.insert(cut.origin);
    const bool keepsItsCells = content.grid == before.content.grid;
    QList<FrameRecord> staying;
    for (const Frame& frame : before.frames) {
        if (keepsItsCells && origins.contains(frame.origin))
            staying.append({frame.name, frame.origin});
    }
    source.frames = recordsOf(matchFrames(staying, content.cuts).frames, source.frames);
}

} // namespace cel
