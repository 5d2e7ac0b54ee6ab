#include "simulate/inspector/parameter_row.h"

#include "simulate/machine_style.h"
#include "theme/icons.h"

#include <cmath>

namespace cel::ui {
namespace {

constexpr int sliderSteps = 100; // Each way from zero.
constexpr int nameWidth = 104;
constexpr int valueWidth = 62;

} // namespace

ParameterRow::ParameterRow(Editor& editor, Simulation& simulation)
    : m_document(editor.document), m_simulation(simulation)
{
    m_name->setObjectName("live.name");
    m_name->setCheckable(true);
    m_name->setFixedWidth(nameWidth);
    m_name->setToolTip(tr("Edit this parameter"));
    m_slider->setObjectName("live.slider");
    m_slider->setRange(-sliderSteps, sliderSteps);
    m_number->setFixedWidth(valueWidth);
    withRole(m_fire, "button")->setObjectName("live.fire");
    m_fire->setText(tr("Fire"));
    m_fire->setMinimumWidth(valueWidth);
    tightColumn(this)->addWidget(
        row({m_name, m_switch, m_slider, m_number, m_triggerState, m_fire}, {0, 1, 1, 0, 1, 0}));

    connect(m_name, &QToolButton::clicked, this, [this](bool selected) {
        m_document.select([&](Selection& selection) { selection.part = selected ? m_parameter.id : Id(); });
    });
    const auto set = [this](double value) {
        m_simulation.setValue(m_parameter.id,
                              m_parameter.type == ParameterType::Int ? std::round(value) : value);
    };
    connect(m_switch, &QCheckBox::clicked, this, [set](bool on) { set(on ? 1 : 0); });
    connect(m_fire, &QToolButton::clicked, this, [set] { set(1); });
    connect(m_number, &NumberField::edited, this, set);
    connect(m_slider, &QSlider::valueChanged, this,
            [this, set](int step) { set(step * m_sliderReach / sliderSteps); });
    connect(&simulation, &Simulation::advanced, this, &ParameterRow::showValue);
}

void ParameterRow::showParameter(const Parameter& parameter)
{
    if (std::exchange(m_parameter, parameter).id != parameter.id)
        m_sliderReach = 10;
    const bool isTrigger = parameter.type == ParameterType::Trigger;
    setObjectName("parameter:" + parameter.name);
    m_name->showText(parameter.name);
    m_name->setIcon(icon(iconNameOf(parameter.type)));
    m_name->setChecked(m_document.selection().part == parameter.id);
    for (QWidget* control : std::initializer_list<QWidget*>{m_switch, m_slider, m_number})
        control->setAccessibleName(parameter.name);
    m_fire->setAccessibleName(tr("Fire %1").arg(parameter.name));
    m_switch->setVisible(parameter.type == ParameterType::Bool);
    m_slider->setVisible(parameter.isNumber());
    m_number->setVisible(parameter.isNumber());
    m_triggerState->setVisible(isTrigger);
    m_fire->setVisible(isTrigger);
    showValue();
}

void ParameterRow::showValue()
{
    const double value = m_simulation.value(m_parameter);
    while (std::abs(value) > m_sliderReach && std::isfinite(value))
        m_sliderReach *= 2;
    m_switch->setChecked(value != 0);
    m_switch->setText(value != 0 ? "true" : "false");
    // A value that the stage keeps changing must not overwrite what is being typed.
    if (!m_number->isModified() && !m_number->hasSelectedText())
        m_number->showValue(std::round(value * 1e3) / 1e3);
    m_triggerState->setText(value != 0 ? tr("trigger, set") : tr("trigger, not set"));
    const QSignalBlocker quiet(m_slider);
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(value / m_sliderReach * sliderSteps));
}

} // namespace cel::ui
