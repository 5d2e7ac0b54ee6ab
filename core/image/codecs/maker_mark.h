// Every image that Celwright writes says so near its start, which tells an earlier export from someone's art.
#pragma once

#include <QByteArrayView>

namespace cel {

/// The body of a PNG's tEXt chunk, or a GIF's comment.
inline constexpr QByteArrayView makerMark("Software\0Celwright", 18);

/// It lies within this many bytes.
inline constexpr qsizetype makerMarkReach = 128;

inline bool hasMakerMark(QByteArrayView head)
{
    return head.first(std::min(head.size(), makerMarkReach)).contains(makerMark);
}

} // namespace cel
