// The project as plain, comparable values. Copies are cheap, since the containers share their contents.
//
// Parts refer to each other by name, as in the file, so that a reference to something missing survives
// loading and saving. A value here may be wrong (0 fps, say): compiling reports it, and nothing is lost.
#pragma once

#include "model/clip.h"
#include "model/source.h"

#include <QStringList>

namespace cel {

using rt::ParameterType;

/// What the project says of an event, wherever it is used.
struct Event {
    QString name;
    QString sound{}; ///< Absolute, or empty.
    UnknownFields unknown{};
    bool operator==(const Event&) const = default;
};

struct Parameter {
    Id id = Id::next();
    QString name{};
    ParameterType type = ParameterType::Float;
    double initial = 0;
    double bufferMs = 0;
    UnknownFields unknown{};

    [[nodiscard]] bool isNumber() const { return type == ParameterType::Int || type == ParameterType::Float; }
    bool operator==(const Parameter&) const = default;
};

struct State {
    Id id = Id::next();
    QString name{};
    QString clip{};
    double speed = 1;
    QString group{};
    UnknownFields unknown{};
    bool operator==(const State&) const = default;
};

inline const QString anyState = QStringLiteral("*");

struct Rule {
    Id id = Id::next();
    QStringList from{anyState}; ///< States and groups.
    QString to{};
    QString when{};
    bool restart = false;
    QList<Cue> events{};
    UnknownFields unknown{};
    bool operator==(const Rule&) const = default;
};

struct Machine {
    Id id = Id::next();
    QString name{};
    QString initial{}; ///< Empty for the first state.
    QList<Parameter> parameters{};
    QList<State> states{};
    QList<Rule> rules{};
    UnknownFields unknown{};
    bool operator==(const Machine&) const = default;
};

/// All in pixels.
struct PackOptions {
    static constexpr int largestPage = 16384;
    static constexpr int widestGap = 64;

    int maxSize = 4096;
    int padding = 2;
    int extrude = 0;
    bool operator==(const PackOptions&) const = default;
};

struct ExportTarget {
    QString format = QStringLiteral("runtime");
    QString folder{}; ///< Absolute, or empty for export/FORMAT beside the project.
    PackOptions packing{};
    UnknownFields unknown{};
    bool operator==(const ExportTarget&) const = default;
};

struct Project {
    static constexpr double fastestTickRate = 10000;

    double tickRate = 60;
    QList<Source> sources;
    QList<Clip> clips;
    QList<Event> events;
    QList<Machine> machines;
    QList<ExportTarget> exports;
    UnknownFields unknown;
    bool operator==(const Project&) const = default;
};

/// -1 if it is not there.
template <class Item>
qsizetype indexOfId(const QList<Item>& items, Id id)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
    return found != items.end() ? found - items.begin() : -1;
}

/// Null if it is not there. The pointer lasts until the list changes.
template <class Item>
const Item* findById(const QList<Item>& items, Id id)
{
    const qsizetype index = indexOfId(items, id);
    return index >= 0 ? &items[index] : nullptr;
}

template <class Item>
const Item* findNamed(const QList<Item>& items, const QString& name)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found != items.end() ? &*found : nullptr;
}

template <class Item>
QStringList namesOf(const QList<Item>& items)
{
    QStringList names;
    for (const Item& item : items)
        names.append(item.name);
    return names;
}

/// Calls change(item) if the item is there.
template <class Item, class Function>
void modify(QList<Item>& items, Id id, const Function& change)
{
    if (const qsizetype index = indexOfId(items, id); index >= 0)
        change(items[index]);
}

} // namespace cel
