// Limits on input, as docs/formats.md states them. image/frame_image.h has the limits on pixels.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <new>

namespace cel {

inline constexpr qint64 maxFileBytes = qint64{128} << 20U;
inline constexpr qint64 maxImageFileBytes = qint64{1} << 30U;
/// In one file, whatever its syntax. Each takes about a hundred bytes once it is read.
inline constexpr qint64 maxValues = 5'000'000;
inline constexpr int maxNesting = 64;

// In a project, and so in each of its sources too.
inline constexpr qint64 maxSources = 20'000;
inline constexpr qint64 maxFrames = 300'000;
inline constexpr qint64 maxClips = 100'000;
inline constexpr qint64 maxKeys = 1'000'000;

inline QString largerThan(qint64 bytes)
{
    return fill(Tr::tr("the file is larger than the limit of %1 MiB"), bytes >> 20U);
}

inline QString tooManyValues()
{
    return fill(Tr::tr("the file holds more values than the limit of %1"), maxValues);
}

inline QString nestedTooDeeply()
{
    return fill(Tr::tr("values are nested deeper than the limit of %1"), maxNesting);
}

inline QString tooManyFrames()
{
    return fill(Tr::tr("there are more frames than the limit of %1"), maxFrames);
}

inline QString tooManyClips()
{
    return fill(Tr::tr("there are more clips than the limit of %1"), maxClips);
}

inline QString tooManyKeys()
{
    return fill(Tr::tr("there are more keys than the limit of %1"), maxKeys);
}

/// Returns read(), or an empty result and an error if memory runs out, as it may even within the limits.
template <class Read>
auto unlessOutOfMemory(const QString& file, Diagnostics& diagnostics, const Read& read) -> decltype(read())
{
    try {
        return read();
    } catch (const std::bad_alloc&) {
        diagnostics.error({file}, Tr::tr("there is not enough memory to read it"));
        return {};
    }
}

} // namespace cel
