#pragma once

#include "animate/anchor_field.h"
#include "animate/clip_playback.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

namespace cel::ui {

class PropertyList;

/// The selected clip's pace: a number, in whichever unit the clip uses.
class PaceField : public NumberField {
    Q_OBJECT

public:
    PaceField(Editor& editor, const QString& id, bool showsUnit);
};

/// The project's ticks a second.
class TickRateField : public NumberField {
    Q_OBJECT

public:
    TickRateField(Editor& editor, const QString& id);
};

/// The inspector's part for the selected clips. It changes them all.
class ClipSection : public Section {
    Q_OBJECT

public:
    ClipSection(Editor& editor, const ClipPlayback& playback);

private:
    void connectFields();
    void addPropertyRows();
    [[nodiscard]] FramedAnchor framedAnchorOf(const Clip& clip) const;
    void refresh();
    void showShared();

    Editor& m_editor;
    Document& m_document;
    const ClipPlayback& m_playback;
    TextField* m_name = new TextField("clip.name", tr("Clip name"));
    ChoiceField* m_unit;
    TickRateField* m_tickRate;
    ChoiceField* m_wrap;
    NumberField* m_loopFrom = new NumberField("clip.loopFrom", tr("Loop from"), {0, 0}, tr("key"));
    AnchorField* m_anchor;
    ElidedLabel* m_length = new ElidedLabel;
    ElidedLabel* m_link = new ElidedLabel;
    QWidget* m_linkRow = nullptr;
    PropertyList* m_properties;
};

} // namespace cel::ui
