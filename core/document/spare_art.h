#pragma once

#include "art/art.h"

namespace cel {

/// The art of sources that edits have replaced or removed, so that undo and redo need not read or cut them
/// again. The oldest is let go once it holds much memory.
class SpareArt {
public:
    /// Keeps the sources of `project` that `next` does not have as they are.
    void keep(const Project& project, const Art& art, const Project& next);
    /// `art`, with each source of `project` that it lacks and that is kept, unless its files have changed.
    [[nodiscard]] Art addedTo(const Art& art, const Project& project) const;
    void forget(Id source);

private:
    struct Spare {
        SourceArt art;
        qint64 pixelsKey = 0; ///< The same for those that share their pixels.
        qint64 pixelBytes = 0;
    };

    static Spare spareOf(const SourceArt& art);

    QList<Spare> m_spares; ///< Newest first.
};

} // namespace cel
