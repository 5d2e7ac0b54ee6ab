#pragma once

#include "art/art.h"
#include "document/selection.h"

#include <celwright/character.hpp>

namespace cel {

/// The shown character round the selected clip, for the runtime to place. It is a copy in which the edited
/// part plays that clip, and every other part one that goes with it. What points' styles preview is carried
/// in it too, even if the clip is in no character.
class CharacterPreview {
public:
    /// Compiles it again if anything that it shows differs, and returns whether it did.
    bool refresh(const Project& project, const Art& art, const Selection& selection, bool showsCharacter);
    /// Makes the next refresh() compile it, as when the art has changed.
    void forget() { m_project.characters.clear(); }

    /// False if the clip is to be drawn alone.
    explicit operator bool() const { return !m_library.characters().empty(); }
    /// That far into the clip's lap. They last until the next refresh().
    [[nodiscard]] rt::PlacedPoses posesAt(rt::Flicks time, bool flip) const;
    [[nodiscard]] rt::PartId edited() const { return m_edited; }
    [[nodiscard]] const CharacterPart& part(rt::PartId id) const { return m_parts.at(id.index); }
    /// The edited part's point that the part hangs from, if need be through others; empty if there is none.
    [[nodiscard]] QString pointCarrying(rt::PartId id) const;

private:
    Project m_project; ///< As it was compiled.
    QList<CharacterPart> m_parts;
    rt::PartId m_edited;
    rt::Library m_library;
};

} // namespace cel
