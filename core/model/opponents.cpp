#include "model/opponents.h"

#include "model/trace_edits.h"

namespace cel {
namespace {

using Renames = QHash<QString, QString>;

/// An item that is gone gets an empty name.
template <class Item>
Renames renamesBetween(const QList<Item>& before, const QList<Item>& after)
{
    Renames names;
    for (const Item& was : before) {
        const Item* is = findById(after, was.id);
        if (is == nullptr || is->name != was.name)
            names.insert(was.name, is != nullptr ? is->name : QString());
    }
    names.remove({});
    return names;
}

void follow(QString& name, const Renames& names)
{
    name = names.value(name, name);
}

class MachineRenames {
public:
    MachineRenames(const Machine& before, const Machine& after)
        : m_before(before), m_name(after.name), m_states(renamesBetween(before.states, after.states)),
          m_parameters(renamesBetween(before.parameters, after.parameters)),
          m_variants(renamesBetween(before.variants, after.variants)),
          m_scenarios(renamesBetween(before.scenarios, after.scenarios))
    {
        // What went through a state that is gone should fail, and name it.
        m_states.removeIf([](Renames::iterator name) { return name->isEmpty(); });
    }

    [[nodiscard]] bool isEmpty() const
    {
        return m_name == m_before.name && m_states.isEmpty() && m_parameters.isEmpty() &&
               m_variants.isEmpty() && m_scenarios.isEmpty();
    }

    void applyTo(Opponent& opponent) const
    {
        if (opponent.machine != m_before.name)
            return;
        opponent.machine = m_name;
        follow(opponent.variant, m_variants);
        follow(opponent.plays, m_scenarios);
        follow(opponent.repeats,
               findNamed(m_before.parameters, opponent.repeats) != nullptr ? m_parameters : m_states);
    }

    void applyTo(SavedScenario& scenario) const
    {
        for (qsizetype index = 0; index < scenario.opponents.size(); ++index) {
            RecordedOpponent& opponent = scenario.opponents[index];
            if (opponent.machine != m_before.name)
                continue;
            opponent.machine = m_name;
            for (RecordedInput& input : opponent.inputs)
                applyTo(input);
            renameStatesInTrace(scenario, index + 1, m_states);
        }
    }

private:
    void applyTo(RecordedInput& input) const
    {
        const QMap<QString, RecordedInput::Value> values = std::exchange(input.set, {});
        for (auto value = values.begin(); value != values.end(); ++value)
            input.set.insert(m_parameters.value(value.key(), value.key()), *value);
        input.set.remove({});
        for (QString& trigger : input.fire)
            follow(trigger, m_parameters);
        input.fire.removeAll(QString());
        follow(input.jumpTo, m_states);
        if (input.variant)
            follow(*input.variant, m_variants);
    }

    const Machine& m_before;
    QString m_name;
    Renames m_states;
    Renames m_parameters;
    Renames m_variants;
    Renames m_scenarios;
};

} // namespace

QList<Machine> opponentMachinesOf(const Project& project, const Machine& machine)
{
    QStringList names;
    for (const Opponent& opponent : machine.playground.opponents)
        names.append(opponent.machine);
    for (const SavedScenario& scenario : machine.scenarios) {
        for (const RecordedOpponent& opponent : scenario.opponents)
            names.append(opponent.machine);
    }
    QList<Machine> others;
    for (const Machine& other : project.machines) {
        if (other.name != machine.name && names.contains(other.name))
            others.append(other);
    }
    return others;
}

void editMachine(Project& project, Id machine, const std::function<void(Machine&)>& change)
{
    const qsizetype index = indexOfId(project.machines, machine);
    if (index < 0)
        return;
    const Machine before = project.machines.at(index);
    change(project.machines[index]);
    const MachineRenames renames(before, project.machines.at(index));
    if (renames.isEmpty())
        return;
    for (Machine& other : project.machines) {
        for (Opponent& opponent : other.playground.opponents)
            renames.applyTo(opponent);
        for (SavedScenario& scenario : other.scenarios)
            renames.applyTo(scenario);
    }
}

} // namespace cel
