// Reading the chunks of an animated PNG.
#pragma once

#include "image/codecs/png_format.h"
#include "readers/animation/byte_reader.h"

namespace cel::png {

/// Throws Damage if it is cut short, or if it matters to the pixels and its checksum is wrong.
Chunk readChunk(ByteReader& in);

} // namespace cel::png
