// How plain images are to be cut, from the options or else from their pixels.
#pragma once

#include "import/import_plan.h"

#include <QDir>

namespace cel {

/// These plan nothing, with an error, if the images are too much for the scope.
QList<PlannedSource> planImage(const QString& path, const ImportOptions& options, const ReadContext& context);

/// Either the folder as one source, if `files` are single frames, or a source for each, if they are strips.
QList<PlannedSource> planImages(const QDir& folder, const QStringList& files, const ImportOptions& options,
                                const ReadContext& context);

/// An image that joins the strips of its folder, whose cells and key colour settle any doubt of its own.
std::optional<PlannedSource> planBeside(const QString& path, const QList<const SourceArt*>& siblings,
                                        const ReadContext& context);

} // namespace cel
