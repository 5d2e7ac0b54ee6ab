// Still images on disk, known by their content.
#pragma once

#include "base/diagnostic.h"

#include <QImage>

namespace cel {

/// By its name alone. Hidden files, such as the `._` files of macOS, do not count.
bool hasImageName(const QString& fileName);
/// Patterns such as `*.png`, for file dialogs.
QStringList imageNamePatterns();

/// From the file's header. Empty if that shows that it cannot be decoded.
QSize statedImageSize(const QString& path);
/// An image of any format, in `pixelFormat`.
QImage normalizedImage(QImage image);
/// In `pixelFormat`; null if it is damaged or too large. `format` is as Qt names it: "png".
QImage decodeImage(const QByteArray& bytes, const QByteArray& format);
/// In `pixelFormat`; null, with an error, if it cannot be read.
QImage decodeImageFile(const QString& path, Diagnostics& diagnostics);

} // namespace cel
