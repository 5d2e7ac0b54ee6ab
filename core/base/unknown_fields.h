#pragma once

#include <QList>
#include <QString>

namespace cel {

/// A member of a saved object that this version does not know, kept so that saving loses nothing.
struct UnknownField {
    QString key;
    QString json;
    bool operator==(const UnknownField&) const = default;
};

using UnknownFields = QList<UnknownField>;

} // namespace cel
