#pragma once

#include <QImage>

namespace cel {

/// An image in `pixelFormat` that is about to be filled, and will then be kept. Its rows have no gaps, and
/// `spareBytes` more may be used after the last. It throws std::bad_alloc if there is no memory.
///
/// Images are cut from blocks of huge pages: taking thousands of frames from the system 4 KiB at a time is
/// slower than decoding them. A block is freed with the last of its images.
QImage uninitializedImage(QSize size, qsizetype spareBytes = 0);

} // namespace cel
