#include "art/art.h"

#include "model/places.h"

namespace cel {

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
        if (!read || read->source != source) {
            const std::optional<SourceArt> same = read ? read->rematched(source) : std::nullopt;
            read = std::make_shared<SourceArt>(same ? *same : SourceArt::read(source, images, progress));
        }
        art.add(read);
        progress.step();
    }
    return art;
}

Art Art::of(const QList<SourceArt>& sources)
{
    Art art;
    for (const SourceArt& source : sources)
        art.add(std::make_shared<SourceArt>(source));
    return art;
}

std::optional<Art> Art::refreshed(ImageCache& images, Progress& progress) const
{
    QList<std::shared_ptr<const SourceArt>> sources = m_sources;
    for (auto& source : sources) {
        if (!progress.cancelled() && source->stamps.areStale())
            source = std::make_shared<SourceArt>(source->reread(images, progress));
    }
    if (sources == m_sources)
        return std::nullopt;
    Art art;
    for (const auto& source : std::as_const(sources))
        art.add(source);
    return art;
}

void Art::add(const std::shared_ptr<const SourceArt>& source)
{
    m_sources.append(source);
    for (const Frame& frame : source->frames) {
        if (!m_byName.contains(frame.name)) {
            m_byName.insert(frame.name, {&frame, source->source.id});
            m_frames.append(&frame);
        }
    }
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
        // Notes were given on import, and are no problem of the project's.
        for (const Diagnostic& found : art->diagnostics.list()) {
            if (found.severity != Severity::Note)
                all.append({found.severity, place, found.text()});
        }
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

} // namespace cel
