// What a clip is for, going by its name.
#pragma once

#include "model/project.h"

namespace cel {

enum class Role : quint8 { Idle, Run, Jump, Fall, Attack, Hurt };

/// The clips of one character: those whose names begin alike, as `bat/idle` and `bat/fly` do.
class Cast {
public:
    /// Those with the most roles come first.
    static QList<Cast> allOf(const QList<Clip>& clips);

    /// The name of the character that a clip belongs to.
    static QString nameIn(const QString& clip) { return parse(clip).value_or(Part()).character; }

    /// What its clips' names begin with; empty if that is nothing.
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] bool contains(const QString& clip) const;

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
    };

    static std::optional<Part> parse(const QString& clip);
    [[nodiscard]] QList<Part> bestFirst(Role role, bool prefersWalk) const;

    QString m_name;
    QList<Part> m_parts;
};

} // namespace cel
