#pragma once

#include "import/follow_art.h"

namespace cel {

/// Follows art whose files arrive one by one as if they had come at once.
///
/// A "burst" is one such series of writes. There is no way to know that a renderer has written its last file,
/// so each source's state before its first change is kept, and every later change is followed from that
/// state. A burst ends when one of its files is written a second time after the user has edited or saved, or
/// when the user changes the source itself. For a source of one file, each write is a whole burst.
class ArtBursts {
public:
    /// As followArt() and then addNewStrips(). `earlier` is the art that the project last followed. The
    /// changes count from the start of each burst, and there are none if the project stays as it is.
    QList<ArtChange> follow(Project& project, const Art& art, const Art& earlier, ImageCache& images);
    void noteSave() { m_isSaved = true; }

private:
    /// A snapshot from which a burst may prove to have begun. Only its source and linked clips are used.
    struct Stage {
        Project project;
        FileStamps stamps;
    };
    struct Burst {
        QList<Stage> stages; ///< The first is the one to follow from.
        FileStamps stamps;   ///< When it was last followed.

        void addStage(const Project& project);
        void dropFinishedStages(const SourceArt& art);
    };

    void takeEdits(const Project& project);
    QList<ArtChange> followSources(Project& project, const Art& art, const Art& earlier, ImageCache& images);
    QList<ArtChange> followFolders(Project& project, const Art& art, ImageCache& images);

    QHash<Id, Burst> m_bursts; ///< By source.
    Project m_followed;        ///< As follow() left it; what differs from this is the user's doing.
    /// Newly added strips that the user has neither edited nor saved. They are removed and added again
    /// whenever other strips come or go.
    QList<Id> m_arrivals;
    QHash<QString, FileStatus> m_arrivalFiles;
    bool m_isSaved = false;
};

} // namespace cel
