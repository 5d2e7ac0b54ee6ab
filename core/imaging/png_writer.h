#pragma once

#include <QByteArray>
#include <QImage>

namespace cel {

/// 8-bit RGBA with no colour chunks, which browsers would act on. `image` is in `pixelFormat`.
QByteArray encodePng(const QImage& image);

} // namespace cel
