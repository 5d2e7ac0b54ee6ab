#pragma once

#include <QString>

namespace cel {

/// Names a point or a box of a clip, on whichever key is meant.
struct Mark {
    enum class Kind : quint8 { None, Point, Box };

    Kind kind = Kind::None;
    QString name{};
    qsizetype nth = 0; ///< Among a key's boxes of that name.

    explicit operator bool() const { return kind != Kind::None; }
    /// The first of its name, which stands for them all.
    [[nodiscard]] Mark first() const { return {kind, name}; }
    bool operator==(const Mark&) const = default;
};

} // namespace cel
