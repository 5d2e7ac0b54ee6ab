// What a clip is for, going by its name.
#pragma once

#include "model/project.h"

namespace cel {

enum class Role : quint8 { Idle, Run, Jump, Fall, Attack, Hurt, Death };

/// Parted at punctuation, at capitals and at digits, in lower case. One letter keeps its number, as in `p1`.
QStringList wordsOf(const QString& name);

/// The clips of one character: those whose names begin alike, as `bat/idle` and `bat/fly` do.
class Cast {
public:
    /// Those with the most roles come first.
    static QList<Cast> allOf(const QList<Clip>& clips);

    /// The name of the character that a clip belongs to; none if the clip has no role.
    static std::optional<QString> nameIn(const QString& clip);
    /// Of a clip or a state.
    static std::optional<Role> roleOf(const QString& name);

    /// What its clips' names begin with; empty if that is nothing.
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] bool contains(const QString& clip) const;
    /// Whether it can stand or move, as any real character can. `big jump` is no clip of one called Big.
    [[nodiscard]] bool standsOrMoves() const;

    /// The best clip for a role, seen from the side; empty if there is none. `prefersWalk` decides between
    /// a walk and a run.
    [[nodiscard]] QString clipFor(Role role, bool prefersWalk = false) const;
    /// 2, 4 or 8 clips, clockwise from right, mirrored where one side is missing; none if the role has no
    /// clips named for directions.
    [[nodiscard]] QList<Facing> facingsFor(Role role) const;
    /// The attacks, in order, leaving out those named for a direction other than right.
    [[nodiscard]] QStringList attacks() const;
    /// This character's clip that does what another's does; empty if there is none.
    [[nodiscard]] QString counterpartOf(const QString& clip) const;

private:
    struct Part {
        QString clip;
        QString character;
        Role role = Role::Idle;
        int rank = 0;       ///< Of its word among the role's; the usual one is 0.
        QStringList extras; ///< The words that follow, directions aside.
        int direction = -1; ///< Eighths of a turn clockwise from right.
        QStringList manner; ///< The words before that say how it is done, as in `wall jump`.
    };

    static std::optional<Part> parse(const QString& clip);
    [[nodiscard]] QList<Part> bestFirst(Role role, bool prefersWalk) const;

    QString m_name;
    QList<Part> m_parts;
};

} // namespace cel
