#pragma once

#include "context/editor.h"
#include "context/property_list.h"
#include "simulate/inspector/direction_editor.h"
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
    void connectPlayback();
    void addGameRows();
    void markFinal(bool isFinal);
    void setDirections(qsizetype count);
    void refresh();

    Editor& m_editor;
    Document& m_document;
    TextField* m_name = new TextField("state.name", tr("State name"));
    ChoiceField* m_clip = new ChoiceField("state.clip", tr("Clip"));
    NumberField* m_speed = new NumberField("state.speed", tr("Speed"), {0, rt::maxSpeed, 4}, {}, "×");
    TextField* m_group = new TextField("state.group", tr("Group"));
    ChoiceField* m_speedParameter =
        new ChoiceField("state.speedParameter", tr("Parameter that the speed follows"));
    ChoiceField* m_turning =
        new ChoiceField("state.directions", tr("Directions"),
                        {tr("One clip"), tr("2 directions"), tr("4 directions"), tr("8 directions")});
    DirectionEditor* m_directions = new DirectionEditor(m_document);
    QCheckBox* m_initial = checkBox("state.initial", tr("Start here"));
    QCheckBox* m_final = checkBox("state.final", tr("Final"));
    QCheckBox* m_exitNotice = checkBox("state.exitNotice", tr("Exit notice"));
    QCheckBox* m_rooted = checkBox("state.rooted", tr("Rooted"));
    QToolButton* m_addProperty = textButton("state.addProperty", tr("Add a property"));
    PropertyList* m_properties = new PropertyList(m_editor);
    QLabel* m_problem = errorLabel();
};

} // namespace cel::ui
