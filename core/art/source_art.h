#pragma once

#include "art/file_stamps.h"
#include "art/frame_matching.h"

namespace cel {

/// The normal and emission maps of a source. Their pixels are with its frames.
struct SourceMaps {
    QStringList found; ///< Every file beside its images that is named as a map of one.
    QStringList files; ///< Those of them that the project does not use as art.
    Diagnostics diagnostics;
    FileStamps stamps; ///< Also of files that would be maps if they came.
};

/// One source, read from disk and matched with its records.
struct SourceArt {
    Source source; ///< As the project had it.
    SourceContent content;
    /// The source's slicing, unless the sheet has been redrawn with other cells.
    Slicing slicing;
    QList<Frame> frames;     ///< One for each of the content's cuts.
    QStringList lost;        ///< Recorded frames that are no longer there.
    Diagnostics diagnostics; ///< From reading it.
    FileStamps stamps;
    /// The sheet has been redrawn, and neither its slicing nor any other plainly suits it. That is an error.
    bool isCutInDoubt = false;
    /// None until an Art loads it, since only the whole project tells a map from a source.
    std::optional<SourceMaps> maps;
    std::shared_ptr<const SourceArt> original; ///< What a recolour was made from.

    /// The names of its frames, either those that are removed or the others.
    [[nodiscard]] QStringList frameNames(bool removed = false) const;

    static SourceArt read(const Source& source, ImageCache& images, Progress& progress,
                          const std::shared_ptr<ReadScope>& scope = std::make_shared<ReadScope>());

    /// Reads the files again. If they are damaged, as when half written, the result has the error but keeps
    /// the old frames.
    [[nodiscard]] SourceArt reread(ImageCache& images, Progress& progress,
                                   const std::shared_ptr<ReadScope>& scope) const;
    /// Matches the same pixels with `other`'s records, without reading. None if the files must be read again.
    [[nodiscard]] std::optional<SourceArt> rematched(const Source& other) const;

    /// The source after `change` to its slicing, key colour or layers, with new frame records. From one grid
    /// to another a name stays with its cell's number, and otherwise with its art.
    [[nodiscard]] Source resliced(const std::function<void(Source&)>& change, ImageCache& images) const;
};

} // namespace cel
