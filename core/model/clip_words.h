// What the English words in a clip's name say of it.
#pragma once

#include "model/clip.h"

#include <QStringList>

namespace cel {

/// The name's words in lower case, split at punctuation, capitals and digits.
QStringList wordsInName(const QString& name);

/// What a word says that a sprite is doing.
enum class Move : quint8 {
    None,
    Rest,     ///< idle, stand
    Gait,     ///< walk, run
    Airborne, ///< jump, fall, fly
    Action,   ///< attack, hurt, death: only a character does these.
    Other,    ///< hit, spawn: anything may.
};

Move moveOf(const QString& word);
/// The place of the first word that is a move, or -1.
qsizetype indexOfMove(const QStringList& words);
/// Whether the name is moves and numbers alone, as `Attack 2` is.
bool isOnlyMoves(const QString& name);

/// An effect, a pickup, a missile or a vehicle: something that turns about its centre.
bool namesObject(const QString& word);
bool namesCharacter(const QString& word);

/// Once for an attack, a death or an explosion, and otherwise Loop. The last word that implies a wrap
/// decides.
Wrap wrapByName(const QString& name);

} // namespace cel
