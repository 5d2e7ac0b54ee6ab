// A character, played by the runtime through one lap of a clip.
#pragma once

#include "art/art.h"
#include "export/flat/leads.h"

#include <celwright/character.hpp>

namespace cel {

/// A stretch of a lap during which no part changes.
struct Still {
    qsizetype key = 0; ///< Of the leading clip.
    qint64 into = 0;   ///< Flicks from the start of that key.
    qint64 flicks = 0;
    qint64 flicksOfKey = 0;
    QList<rt::PlacedPose> poses{};
    QList<Cue> cues{}; ///< Of the keys that begin with it, in the parts that go with the leading one.

    [[nodiscard]] bool isLike(const Still& other) const;
};

/// A value of the runtime's, as the project holds it.
Cue::Value cueValueOf(const rt::Value& value);

class Rig {
public:
    static constexpr qsizetype mostStills = 10'000;

    /// The project has one character, and no error. `library` is compiled from it. The project must outlive
    /// this.
    Rig(const Project& project, const Art& art, const rt::Library& library);

    /// None if the parts change more than `mostStills` times. The poses last as long as the rig.
    [[nodiscard]] std::optional<QList<Still>> lapOf(const Lead& lead) const;

private:
    /// Puts each part in its state. Gives those that go with the leading one.
    QList<rt::PartId> pose(rt::Character& character, const Lead& lead) const;
    [[nodiscard]] QString restingState(const CharacterPart& part, const rt::Character& character) const;
    [[nodiscard]] qint64 untilAPartChanges(const rt::Character& character, const Lead& lead) const;

    const Project& m_project;
    const Character& m_character;
    rt::Library m_ruled;
    rt::Library m_held; ///< With no rules, so that each part stays in the state that it is put in.
};

} // namespace cel
