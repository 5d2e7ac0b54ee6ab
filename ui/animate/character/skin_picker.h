#pragma once

#include "animate/character/skin_tiles.h"
#include "document/document.h"
#include "document/skin_choices.h"

namespace cel::ui {

/// What a part shows: the selected clip first, if that is one of its own.
ShownFrames framesOfPart(const Document& document, const CharacterPart& part, const Character& character);
/// A picture of the part in that skin; null if it would show nothing.
const Frame* pictureOfPart(const Document& document, const CharacterPart& part, const ShownFrames& frames,
                           const QString& skin);

/// Thumbnails of the skins that a part may wear.
class SkinPicker : public SkinTiles {
    Q_OBJECT

public:
    explicit SkinPicker(const Document& document);

    void showPart(const CharacterPart& part, const Character& character);

private:
    void paintSkin(QPainter& painter, const QRect& card, const QString& skin) override;

    const Document& m_document;
    CharacterPart m_part;
    ShownFrames m_frames;
    QHash<QString, QString> m_pictures; ///< A frame for each skin, found when first painted.
};

} // namespace cel::ui
