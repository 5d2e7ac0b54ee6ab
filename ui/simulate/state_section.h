#pragma once

#include "shell/editor.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

namespace cel::ui {

/// The inspector's part for the selected state. It hides while there is none.
class StateSection : public Section {
    Q_OBJECT

public:
    explicit StateSection(Editor& editor);

private:
    void rename(const QString& name);
    void regroup(const QString& group);
    void refresh();

    Editor& m_editor;
    Document& m_document;
    TextField* m_name = new TextField("state.name", tr("State name"));
    ChoiceField* m_clip = new ChoiceField("state.clip", tr("Clip"));
    NumberField* m_speed = new NumberField("state.speed", tr("Speed"), {0, rt::maxSpeed, 3}, {}, "×");
    TextField* m_group = new TextField("state.group", tr("Group"));
    QCheckBox* m_initial = checkBox("state.initial", tr("The machine starts here"));
};

} // namespace cel::ui
