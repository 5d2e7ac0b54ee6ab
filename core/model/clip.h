#pragma once

#include "base/id.h"
#include "base/unknown_fields.h"

#include <celwright/types.hpp>

#include <QPointF>
#include <QRectF>
#include <QStringList>

#include <optional>
#include <variant>

namespace cel {

namespace rt = ::celwright;
using rt::Wrap;

struct Anchor {
    /// The presets run row by row, which resolve() relies on.
    enum class Kind : quint8 {
        TopLeft,
        TopCenter,
        TopRight,
        CenterLeft,
        Center,
        CenterRight,
        BottomLeft,
        BottomCenter,
        BottomRight,
        Custom
    };

    Kind kind = Kind::Center;
    QPointF custom{};

    static Anchor at(QPointF pixels) { return {Kind::Custom, pixels}; }
    /// Pixels from the top left of an untrimmed frame.
    [[nodiscard]] QPointF resolve(QSize frame) const
    {
        const int preset = static_cast<int>(kind);
        return kind == Kind::Custom
                   ? custom
                   : QPoint(frame.width() * (preset % 3) / 2, frame.height() * (preset / 3) / 2);
    }
    bool operator==(const Anchor&) const = default;
};

struct Pace {
    enum class Unit : quint8 { Fps, Ms, Ticks };
    Unit unit = Unit::Fps;
    double value = 12;
    bool operator==(const Pace&) const = default;
};

/// An event on a key or a rule.
struct Cue {
    using Value = std::variant<std::monostate, double, QString>;
    QString name;
    Value value{};
    UnknownFields unknown{};
    bool operator==(const Cue&) const = default;
};

/// Points and boxes are in the untrimmed frame's pixels.
struct Point {
    QString name;
    QPointF position;
    double degrees = 0;
    bool operator==(const Point&) const = default;
};

/// A fact that the game reads off a box, a clip or a state, such as a blow's damage.
struct Property {
    QString name;
    Cue::Value value{}; ///< A number or text.
    bool operator==(const Property&) const = default;
};

struct Box {
    QString name;
    QRectF rect;
    QList<Property> properties{};
    UnknownFields unknown{};
    bool operator==(const Box&) const = default;
};

struct Key {
    Id id = Id::next();
    QString frame{};
    double hold = 1;
    std::optional<Pace> pace{}; ///< Its own time, in milliseconds or ticks.
    bool flip = false;
    std::optional<Anchor> anchor{};
    QList<Cue> events{};
    QList<Point> points{};
    QList<Box> boxes{};
    QStringList windows{};               ///< Besides its clip's.
    QPointF move{};                      ///< Pixels that the sprite travels during it.
    std::optional<QStringList> behind{}; ///< In place of its clip's.
    UnknownFields unknown{};
    bool operator==(const Key&) const = default;
};

/// The tag, row or run of numbered frames that a clip came from, and follows.
struct ClipLink {
    QString source; ///< Empty if the clip is not linked.
    QString tag;
    bool operator==(const ClipLink&) const = default;
};

struct Clip {
    Id id = Id::next();
    QString name{};
    Pace pace{};
    Wrap wrap = Wrap::Loop;
    int loopFrom = 0;
    Anchor anchor{};
    QList<Point> points{};
    QList<Box> boxes{};
    QList<Key> keys{};
    ClipLink link{};
    QStringList windows{};
    bool stepped = false; ///< Each key's motion counts at once, as the key begins.
    QList<Property> properties{};
    QStringList behind{}; ///< The parts of a character that are drawn behind the one that plays it.
    UnknownFields unknown{};
    bool operator==(const Clip&) const = default;
};

} // namespace cel
