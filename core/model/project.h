// The project as plain, comparable values. Copies are cheap, since the containers share their contents.
//
// Parts refer to each other by name, as in the file, so that a reference to something missing survives
// loading and saving. A value here may be wrong (0 fps, say): compiling reports it, and nothing is lost.
#pragma once

#include "model/character.h"
#include "model/export_target.h"
#include "model/lists.h"
#include "model/machine.h"
#include "model/source.h"

namespace cel {

/// What the project says of an event, wherever it is used.
struct Event {
    QString name;
    QString sound{};   ///< Absolute, or empty.
    double volume = 1; ///< From 0 to 1.
    QString effect{};  ///< A clip that it spawns, or empty.
    QString at{};      ///< The point where it does; empty for the anchor.
    UnknownFields unknown{};
    bool operator==(const Event&) const = default;
};

/// How the editor shows the points and boxes of one name. Games never see it.
struct MarkStyle {
    QString name;
    std::optional<QRgb> color{};
    QString clip{}; ///< Previewed on a point of this name.
    UnknownFields unknown{};
    bool operator==(const MarkStyle&) const = default;
};

struct Project {
    static constexpr double fastestTickRate = 10000;

    double tickRate = 60;
    QList<Source> sources;
    QList<SourceFolder> folders;
    QList<Clip> clips;
    QList<Event> events;
    QList<MarkStyle> marks;
    QList<Skin> skins;
    QList<Machine> machines;
    QList<Character> characters;
    QList<ExportTarget> exports;
    UnknownFields unknown;
    bool operator==(const Project&) const = default;
};

} // namespace cel
