#pragma once

#include "art/source_art.h"
#include "model/project.h"

#include <memory>

namespace cel {

/// The pixels of a project, which live beside it. Immutable, and cheap to copy.
class Art {
public:
    /// Reuses what `previous` has read, and reads only the sources that are new or whose settings have
    /// changed.
    static Art load(const Project& project, ImageCache& images, Progress& progress, const Art& previous,
                    const std::shared_ptr<ReadScope>& scope = std::make_shared<ReadScope>());
    static Art load(const Project& project, ImageCache& images, Progress& progress)
    {
        return load(project, images, progress, {});
    }

    /// From sources that have already been read.
    static Art of(const QList<SourceArt>& sources);

    /// A copy with these sources in place of any of the same ids, for load() as `previous`.
    [[nodiscard]] Art with(const QList<SourceArt>& sources) const;

    /// A copy in which sources whose files have changed are read again; none if no file has changed.
    [[nodiscard]] std::optional<Art> refreshed(ImageCache& images, Progress& progress) const;

    /// These give null for what is not there. Pointers last as long as any copy of this Art.
    [[nodiscard]] const SourceArt* source(Id id) const;
    [[nodiscard]] const Frame* frame(const QString& name) const { return m_byName.value(name).frame; }
    [[nodiscard]] Id sourceOf(const QString& frame) const { return m_byName.value(frame).source; }
    /// In source order, less those that are removed.
    [[nodiscard]] const QList<const Frame*>& frames() const { return m_frames; }

    /// For a frame that is not there: the source that lost it or that could not be read, if any.
    [[nodiscard]] const SourceArt* likelySourceOf(const QString& missingFrame) const;
    /// Every file and folder that was read.
    [[nodiscard]] QStringList files() const;
    [[nodiscard]] Diagnostics diagnostics(const QString& projectPath) const;

private:
    struct Entry {
        const Frame* frame = nullptr;
        Id source;
    };

    void add(const std::shared_ptr<const SourceArt>& source);

    QList<std::shared_ptr<const SourceArt>> m_sources;
    QList<const Frame*> m_frames;
    QHash<QString, Entry> m_byName;
    // These hold indices into m_sources.
    QHash<Id, qsizetype> m_byId;
    QHash<QString, qsizetype> m_byLostFrame;
    /// Sources that could not be read, and have no recorded frames.
    QHash<QString, qsizetype> m_unreadByName;
    std::optional<qsizetype> m_firstUnreadAtlas;
};

} // namespace cel
