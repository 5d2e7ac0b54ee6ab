#pragma once

#include "simulate/simulation.h"
#include "widgets/controls.h"
#include "widgets/fields.h"

#include <QSlider>

namespace cel::ui {

/// One parameter's name, which selects it, and the control that sets its value in the simulation.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(Editor& editor, Simulation& simulation);

    void showParameter(const Parameter& parameter);

private:
    void showValue();

    Document& m_document;
    Simulation& m_simulation;
    Parameter m_parameter;
    double m_sliderReach = 10;
    TextButton* m_name = new TextButton(Qt::AlignLeft);
    QCheckBox* m_switch = checkBox("live.switch", {});
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    NumberField* m_number = new NumberField("live.number", {}, {-1e9, 1e9, 4});
    ElidedLabel* m_triggerState = new ElidedLabel("small");
    QToolButton* m_fire = new QToolButton;
};

} // namespace cel::ui
