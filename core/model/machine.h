#pragma once

#include "model/clip.h"

#include <QMap>
#include <QStringList>

namespace cel {

using rt::ParameterType;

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

/// What a state plays in one direction.
struct Facing {
    QString clip;
    bool flip = false;
    UnknownFields unknown{};
    bool operator==(const Facing&) const = default;
};

/// Chooses a state's clip by the direction of two parameters.
struct Directions {
    QString x{};
    QString y{};           ///< Positive is down. May be empty where there are two clips.
    QList<Facing> clips{}; ///< None, or 2, 4 or 8: clockwise, starting from right.
    UnknownFields unknown{};
    bool operator==(const Directions&) const = default;
};

struct State {
    Id id = Id::next();
    QString name{};
    QString clip{}; ///< Not used if there are directions.
    double speed = 1;
    QString group{};
    QString speedParameter{}; ///< If set, the speed is multiplied by the size of this parameter.
    Directions directions{};
    bool isFinal = false; ///< Meant to have no way out.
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
    bool keepPhase = false;
    UnknownFields unknown{};
    bool operator==(const Rule&) const = default;
};

/// The same machine with other clips: another enemy, or another skin.
struct Variant {
    Id id = Id::next();
    QString name{};
    /// By state: one clip, or one for each of its directions. Other states keep their own.
    QMap<QString, QStringList> clips{};
    UnknownFields unknown{};
    bool operator==(const Variant&) const = default;
};

struct Machine {
    Id id = Id::next();
    QString name{};
    QString initial{}; ///< Empty for the first state.
    QList<Parameter> parameters{};
    QList<State> states{};
    QList<Rule> rules{};
    QList<Variant> variants{};
    UnknownFields unknown{};
    bool operator==(const Machine&) const = default;
};

} // namespace cel
