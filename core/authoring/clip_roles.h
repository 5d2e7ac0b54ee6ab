// What a clip is for, going by its name.
#pragma once

#include "model/project.h"

namespace cel {

enum class Role : quint8 { Idle, Run, Jump, Fall, Attack, Hurt, Death, Dodge, Roll, Block };

/// The name's words in lower case, split at punctuation, capitals and digits. `p1` and the like stay whole.
QStringList wordsOf(const QString& name);

/// The clips of one character: those whose names begin alike, as `bat/idle` and `bat/fly` do.
class Cast {
public:
    /// Every character among the clips, those with the most roles first.
    static QList<Cast> allOf(const QList<Clip>& clips);

    /// The name of the character that a clip belongs to; none if the clip has no role.
    static std::optional<QString> nameIn(const QString& clip);
    /// Of a clip or a state.
    static std::optional<Role> roleOf(const QString& name);

    /// What its clips' names begin with; empty if that is nothing.
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] bool contains(const QString& clip) const;
    /// Whether it has an idle or a run, as a real character does. `big jump` alone makes no character "big".
    [[nodiscard]] bool standsOrMoves() const;

    /// The best clip for a role, seen from the side; empty if there is none. `prefersWalk` decides between
    /// a walk and a run.
    [[nodiscard]] QString clipFor(Role role, bool prefersWalk = false) const;
    /// 2, 4 or 8 clips, clockwise from right, mirrored where one side is missing; none if the role has no
    /// clips named for directions.
    [[nodiscard]] QList<Facing> facingsFor(Role role) const;
    /// A second jump, in mid-air, beside the one of clipFor(); empty if there is none.
    [[nodiscard]] QString doubleJump() const;
    /// The attacks, in order, leaving out those named for a direction other than right.
    [[nodiscard]] QStringList attacks() const;
    /// This character's clip with the same role as `clip`, which is another's; empty if there is none.
    [[nodiscard]] QString counterpartOf(const QString& clip) const;

private:
    struct Part {
        QString clip;
        QString character;
        Role role = Role::Idle;
        int rank = 0;       ///< The index of its word among the role's synonyms; the usual word is 0.
        QStringList extras; ///< The words that follow, directions aside.
        int direction = -1; ///< Eighths of a turn clockwise from right.
        QStringList manner; ///< Words before the role's that qualify it: `wall` in `wall jump`.
    };

    static std::optional<Part> parse(const QString& clip);
    static std::optional<Part> parse(const QString& clip, Role first, Role last);
    [[nodiscard]] QList<Part> bestFirst(Role role, bool prefersWalk) const;

    QString m_name;
    QList<Part> m_parts;
};

} // namespace cel
