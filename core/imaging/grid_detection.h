#pragma once

#include <QImage>

namespace cel {

struct GridGuess {
    QSize cell;         ///< Divides the image evenly; the whole image if no cuts were found.
    bool named = false; ///< The file's name gave the size.
};

/// Finds the even grid whose cuts run between the figures of a sheet with a clear background. A size in
/// the name, as in "Run (32x32)" or "run_strip8", is taken if it divides the image.
GridGuess guessGrid(const QImage& sheet, const QString& fileStem);

/// "Run (32x32)" gives "Run".
QString withoutSizeHint(const QString& fileStem);

} // namespace cel
