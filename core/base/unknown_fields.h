#pragma once

#include <QStringList>

namespace cel {

/// Something in a saved object that has no meaning to this version, kept so that saving loses nothing.
struct UnknownField {
    enum class Kind : quint8 {
        Member,
        CommentBefore,
        CommentAfter,  ///< On the line where the value ends.
        CommentAtClose ///< In a list or an object, after its last item.
    };

    QString key;  ///< Of a member.
    QString json; ///< A member's value, or a comment with its `//` or `/* */`.
    Kind kind = Kind::Member;
    QStringList path{}; ///< The keys and indices that lead from the object to a comment's value.
    bool operator==(const UnknownField&) const = default;
};

using UnknownFields = QList<UnknownField>;

} // namespace cel
