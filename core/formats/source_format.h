// The formats that art is read from. Each is stateless, and returns data and diagnostics.
#pragma once

#include "base/progress.h"
#include "imaging/frame_image.h"
#include "imaging/grid.h"
#include "imaging/image_cache.h"
#include "model/source.h"

namespace cel {

enum class SourceKind : quint8 { Sheet, Folder, Atlas };

/// A frame as its source gives it, before the project's records name it.
struct Cut {
    QString name; ///< What it is called if the project does not know it.
    Origin origin;
    FrameImage image;
    std::optional<QPointF> pivot{}; ///< From 0 to 1 of the untrimmed frame, y down.
};

struct ClipHint {
    QString name;
    QList<qsizetype> cuts;
};

struct SourceContent {
    SourceKind kind = SourceKind::Sheet;
    QList<Cut> cuts;
    QList<ClipHint> clips; ///< Those that the file itself defines.
    QStringList files;     ///< All that were read.
    QImage sheet;          ///< For a Sheet, with its key colour cleared.
    Grid grid;             ///< For a Sheet.
};

struct ReadContext {
    ImageCache& images;
    Progress& progress;
    Diagnostics& diagnostics;
};

/// Recognises the format by content, and gives whatever could be read.
SourceContent readSource(const Source& source, ReadContext context);
SourceKind kindOfSource(const QString& path);

/// True for a file that describes an atlas, as opposed to an image or some other data.
bool isAtlasFile(const QString& path);
/// Patterns such as `*.png` for all that can be read, for file dialogs.
QStringList sourceNamePatterns();

/// The images directly in a folder, in natural order.
QStringList imagesIn(const QString& folder);

/// Loads an image of `source`, and clears its key colour.
QImage loadSourceImage(const Source& source, const QString& path, ImageCache& images,
                       Diagnostics& diagnostics);

} // namespace cel
