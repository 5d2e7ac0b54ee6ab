#pragma once

#include "simulate/inspector/parameter_row.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The machine's parameters with their live values, and under the selected one, its definition.
class ParameterSection : public Section {
    Q_OBJECT

public:
    ParameterSection(Editor& editor, Simulation& simulation);

    /// Adds a parameter, and puts the keyboard in its name.
    void addParameter();

private:
    QWidget* makeDefinition();
    void rename(const QString& name);
    void refresh();
    void showDefinition(const Parameter& parameter);

    Editor& m_editor;
    Document& m_document;
    Simulation& m_simulation;
    RowPool<ParameterRow>* m_rows =
        new RowPool<ParameterRow>([this](qsizetype) { return new ParameterRow(m_editor, m_simulation); }, 3);
    QLabel* m_none =
        hintLabel(tr("None yet. Parameters are what the game tells the machine, such as onGround or vx."));
    QWidget* m_definition = nullptr;
    TextField* m_name = new TextField("parameter.name", tr("Parameter name"));
    ChoiceField* m_type;
    NumberField* m_default =
        new NumberField("parameter.default", tr("Default"), {-1e9, 1e9, 4}, tr("Default"));
    QCheckBox* m_defaultOn = checkBox("parameter.defaultOn", tr("True at first"));
    NumberField* m_buffer =
        new NumberField("parameter.buffer", tr("Buffer"), {0, 60'000}, tr("Buffer"), tr("ms"));
};

} // namespace cel::ui
