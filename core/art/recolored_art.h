#pragma once

#include "art/source_art.h"

namespace cel {

/// Makes each recolour among the sources from its original, unless it was made from just that already. One
/// that cannot be made has an error and no frames.
void makeRecolors(QList<std::shared_ptr<const SourceArt>>& sources, ReadScope& scope);

/// The index among its original's frames of one of a recolour's.
qsizetype originalFrameOf(const SourceArt& recolor, qsizetype frame);

/// What `repainted` is a version of, in the recolour's original: the sheet, or a frame of its size. That is
/// one of the recolour's `preferred` frames, or else the one nearest in outline. Null if none has its size.
QImage originalOfRepaint(const SourceArt& recolor, const QImage& repainted, const QStringList& preferred);

} // namespace cel
