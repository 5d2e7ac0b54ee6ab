#pragma once

#include "import/follow_art.h"

namespace cel {

/// Follows art whose files arrive one by one as if they had come at once.
///
/// Nothing tells that a renderer has written its last file, and a pause proves nothing. So each source's
/// state before its first change is kept, and every later change is followed from there. A burst is over when
/// one of its files is written a second time, after the user has edited or saved in between; a source of one
/// file is whole after each write. It is over too when the user changes the source itself.
class ArtBursts {
public:
    /// As followArt() and then addNewStrips(). `earlier` is the art that the project last followed. The
    /// changes count from the start of each burst, and there are none if the project stays as it is.
    QList<ArtChange> follow(Project& project, const Art& art, const Art& earlier, ImageCache& images);
    void noteSave() { m_isSaved = true; }

private:
    /// Where a burst may turn out to have begun. Only the one source and its linked clips count.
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
    /// The new strips that the user has neither touched nor saved, which are added afresh when others come or
    /// go.
    QList<Id> m_arrivals;
    QHash<QString, FileStatus> m_arrivalFiles;
    bool m_isSaved = false;
};

} // namespace cel
