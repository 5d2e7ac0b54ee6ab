#include "animate/character/skin_picker.h"

#include "canvas/sprite_painting.h"
#include "document/shown_character.h"
#include "theme/icons.h"

#include <QPainter>

namespace cel::ui {

ShownFrames framesOfPart(const Document& document, const CharacterPart& part, const Character& character)
{
    QList<const Clip*> clips = playableClipsOf(part, character, document.project());
    std::ranges::stable_partition(clips,
                                  [&](const Clip* clip) { return clip->id == document.selection().clip; });
    return {clips, document.art()};
}

const Frame* pictureOfPart(const Document& document, const CharacterPart& part, const ShownFrames& frames,
                           const QString& skin)
{
    const Skin* worn = findNamed(document.project().skins, skin);
    const Frame* sample =
        worn != nullptr ? sampleOf(*worn, frames, document.project(), document.art()) : nullptr;
    return sample == nullptr && part.plays() ? document.art().frame(frames.names().value(0)) : sample;
}

SkinPicker::SkinPicker(const Document& document)
    : SkinTiles("part.skins", tr("Skin"), {60, 70}), m_document(document)
{
}

void SkinPicker::showPart(const CharacterPart& part, const Character& character)
{
    constexpr int columns = 4;
    m_part = part;
    m_frames = framesOfPart(m_document, part, character);
    m_pictures.clear();
    showSkins(skinsOfferedTo(part, m_frames, m_document.project()), part.skin);
    // Half a row shows that there are more.
    const qsizetype rows = (skins().size() + columns - 1) / columns;
    setFixedHeight(qRound(gridSize().height() * std::min(static_cast<double>(rows), 2.5)) + 2);
}

void SkinPicker::paintSkin(QPainter& painter, const QRect& card, const QString& skin)
{
    if (!m_pictures.contains(skin)) {
        const Frame* picture = pictureOfPart(m_document, m_part, m_frames, skin);
        m_pictures.insert(skin, picture != nullptr ? picture->name : QString());
    }
    const QRect area = card.adjusted(4, 4, -4, -20);
    if (const Frame* frame = m_document.art().frame(m_pictures.value(skin)))
        paintThumbnail(painter, area, frame, Crop::Trimmed);
    else
        paintIcon(painter, area, "close", colors::disabled);
    const QString folder = m_part.name + u'/';
    const QString name = skin.startsWith(folder) ? skin.sliced(folder.size()) : skin;
    paintCaption(painter, card, skin.isEmpty() ? tr("None") : name);
}

} // namespace cel::ui
