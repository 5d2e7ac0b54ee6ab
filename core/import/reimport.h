// What the options of an import do to clips, and to art that the project has already.
#pragma once

#include "import/import_plan.h"

namespace cel {

/// Gives the clip the options' pace, wrap and anchor, in place of any that its keys have.
void applyClipOptions(Clip& clip, const ImportOptions& options);

/// What the source was cut into, for a note.
QString describeArt(const SourceArt& art);

/// Cuts the source again as the options say, and applies them to its clips. Clips that the user has not
/// edited are made again. Returns the source's clips.
QList<Id> importAgain(Project& project, const SourceArt& art, const PlannedSource& planned,
                      const ImportOptions& options, const ReadContext& context);

/// Reports an error for each option that applies to none of `sources`, which have `clipCount` clips.
void refuseIdleOptions(const QList<const SourceArt*>& sources, qsizetype clipCount,
                       const ImportOptions& options, Diagnostics& diagnostics);

} // namespace cel
