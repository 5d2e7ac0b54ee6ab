// How plain images are to be cut, from the options or else from their pixels.
#pragma once

#include "import/import_plan.h"

#include <QDir>

namespace cel {

/// The images of a folder that are art, and not another's normal or emission map.
QStringList artImagesIn(const QString& folder);

/// These return nothing, with an error, if the images exceed the ReadScope's limits.
QList<PlannedSource> planImage(const QString& path, const ImportOptions& options, const ReadContext& context);

/// Either the folder as one source, if `files` are single frames, or a source for each, if they are strips.
QList<PlannedSource> planImages(const QDir& folder, const QStringList& files, const ImportOptions& options,
                                const ReadContext& context);

/// Plans a new image among a folder's strips. Where detection is unsure, it takes their cell and key colour.
std::optional<PlannedSource> planBeside(const QString& path, const QList<const SourceArt*>& siblings,
                                        const ReadContext& context);

} // namespace cel
