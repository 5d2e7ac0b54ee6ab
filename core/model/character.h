#pragma once

#include "model/clip.h"

#include <QMap>

namespace cel {

/// Other art for the same clips.
struct Skin {
    Id id = Id::next();
    QString name{};
    QMap<QString, QString> sources{}; ///< A source → one that is laid out like it.
    QMap<QString, QString> frames{};  ///< A frame → its counterpart, whatever `sources` would give.
    UnknownFields unknown{};
    bool operator==(const Skin&) const = default;
};

/// It has one of `machine`, `clip` and `follows`.
struct CharacterPart {
    Id id = Id::next();
    QString name{};
    QString machine{};
    QString clip{};
    QString follows{}; ///< A part, whose key it shows in its own skin.
    QString skin{};
    QString variant{};
    QString on{}; ///< The part that carries it.
    QString at{}; ///< That part's point.
    bool turn = false;
    QMap<QString, QString> feeds{}; ///< A bool of its machine → `PART.STATE` or `PART.GROUP`.
    bool isHidden = false;          ///< While animating. Games never see that.
    UnknownFields unknown{};

    [[nodiscard]] bool plays() const { return follows.isEmpty(); }
    bool operator==(const CharacterPart&) const = default;
};

/// Several sprites that act as one.
struct Character {
    Id id = Id::next();
    QString name{};
    QList<CharacterPart> parts{}; ///< From back to front.
    UnknownFields unknown{};
    bool operator==(const Character&) const = default;
};

} // namespace cel
