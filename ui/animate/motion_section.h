#pragma once

#include "animate/anchor_field.h"
#include "animate/animate_commands.h"
#include "widgets/panels.h"

namespace cel::ui {

/// The inspector's part for how far the selected keys carry the sprite, and the command that works that out.
class MotionSection : public Section {
    Q_OBJECT

public:
    explicit MotionSection(const AnimateContext& context);

private:
    void takeFromFeet();
    void refresh();

    AnimateContext m_context;
    Document& m_document;
    NumberField* m_x = new NumberField("key.move.x", tr("Motion X"), pixelRange, tr("X"), tr("px"));
    NumberField* m_y = new NumberField("key.move.y", tr("Motion Y"), pixelRange, tr("Y"), tr("px"));
    QCheckBox* m_stepped = checkBox("clip.stepped", tr("Stepped"));
};

} // namespace cel::ui
