// Which skins bear on some clips, found without pairing any frames, since there may be hundreds.
#pragma once

#include "art/art.h"

#include <QSet>

namespace cel {

/// The frames that some clips show.
class ShownFrames {
public:
    ShownFrames() = default;
    ShownFrames(const QList<const Clip*>& clips, const Art& art);

    /// In the order of the keys, and each once.
    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// Whether the skin names any of them, or its source.
    [[nodiscard]] bool areDressedBy(const Skin& skin) const;
    /// The skin less all that bears on other frames.
    [[nodiscard]] Skin narrowed(const Skin& skin) const;

private:
    QStringList m_names;
    QSet<QString> m_frames;
    QSet<QString> m_sources;
};

/// What a part may wear: the skins in the folder of its name, then none as an empty name, then the others
/// that dress what it shows. What it wears is always among them.
QStringList skinsOfferedTo(const CharacterPart& part, const ShownFrames& frames, const Project& project);
/// A picture of the skin: its first counterpart of those frames that is not blank. Null if there is none.
const Frame* sampleOf(const Skin& skin, const ShownFrames& frames, const Project& project, const Art& art);

} // namespace cel
