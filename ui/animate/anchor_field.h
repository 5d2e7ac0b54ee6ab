#pragma once

#include "model/clip.h"
#include "widgets/fields.h"

#include <functional>

namespace cel::ui {

inline constexpr NumberRange pixelRange{-32768, 32768, 2};

/// An anchor, and the size of the frame that a preset is resolved for.
struct FramedAnchor {
    Anchor anchor;
    QSize frame;
};

/// An edit to apply to each selected anchor. Typing one coordinate leaves each anchor's other as it is.
using AnchorEdit = std::function<Anchor(const FramedAnchor&)>;

/// An anchor's preset, with its position below.
class AnchorField : public QWidget {
    Q_OBJECT

public:
    /// Takes `button`, if there is one, and puts it beside the preset.
    explicit AnchorField(const QString& id, QWidget* button = nullptr);
    void showAnchors(const QList<FramedAnchor>& anchors);

signals:
    void edited(const cel::ui::AnchorEdit& edit, bool stepped);

private:
    ChoiceField* m_preset;
    NumberField* m_x;
    NumberField* m_y;
};

} // namespace cel::ui
