#pragma once

#include "model/clip.h"
#include "widgets/fields.h"

namespace cel::ui {

inline constexpr NumberRange pixelRange{-32768, 32768, 2};

/// An anchor's preset, with its position below.
class AnchorField : public QWidget {
    Q_OBJECT

public:
    /// Takes `button`, if there is one, and puts it beside the preset.
    explicit AnchorField(const QString& id, QWidget* button = nullptr);
    /// `frame` is the size that a preset is shown for.
    void showAnchor(const Anchor& anchor, QSize frame);

signals:
    void edited(const cel::Anchor& anchor, bool stepped);

private:
    ChoiceField* m_preset;
    NumberField* m_x;
    NumberField* m_y;
};

} // namespace cel::ui
