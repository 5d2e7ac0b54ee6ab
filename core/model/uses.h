// Where the parts of a project are used.
#pragma once

#include "model/project.h"

namespace cel {

struct Use {
    QString text; ///< As messages name the place.
    Id owner{};   ///< A clip, a machine or a character, if it is in one.
    Id part{};    ///< A key, state, rule, variant or part of that.
};

QList<Use> usesOfEvent(const Project& project, const QString& event);
QList<Use> usesOfClip(const Project& project, const QString& clip);
/// The clips that show its frames.
QList<Use> usesOfSource(const Project& project, const Source& source);

} // namespace cel
