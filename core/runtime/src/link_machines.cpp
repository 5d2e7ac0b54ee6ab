// Validates the records of machines, and arranges them for playing.
#include "instance.hpp"
#include "loader.hpp"

#include <cmath>

namespace celwright::detail {
namespace {

/// True if the program leaves one value, and stays within its stack and the machine's parameters.
bool isSound(std::span<const celb::Instruction> program, std::size_t parameterCount)
{
    std::uint32_t depth = 0;
    for (const celb::Instruction& instruction : program) {
        if (instruction.op > celb::Op::GreaterOrEqual || depth < celb::operandCount(instruction.op))
            return false;
        if (instruction.op == celb::Op::Parameter && instruction.parameter >= parameterCount)
            return false;
        depth = depth - celb::operandCount(instruction.op) + 1;
        if (depth > celb::maxConditionStack)
            return false;
    }
    return program.empty() || depth == 1;
}

bool uses(std::span<const celb::Instruction> program, celb::Op op)
{
    return std::any_of(program.begin(), program.end(),
                       [op](const celb::Instruction& i) { return i.op == op; });
}

} // namespace

bool Loader::linkMachines()
{
    m_data.code = std::move(m_tables.code);
    m_data.exits = std::move(m_tables.exits);
    m_code = Dealer(m_data.code);
    m_exits = Dealer(m_data.exits);
    // Machines point into these, which must therefore never move.
    m_data.parameterInfos.reserve(m_tables.parameters.size());
    m_data.stateInfos.reserve(m_tables.states.size());
    m_data.machineInfos.reserve(m_tables.machines.size());

    Dealer allParameters(m_tables.parameters);
    Dealer allStates(m_tables.states);
    Dealer allRules(m_tables.rules);
    for (const celb::Machine& record : m_tables.machines) {
        const std::size_t index = m_data.machines.size();
        std::span<const celb::Parameter> parameters;
        std::span<const celb::State> states;
        std::span<const celb::Rule> rules;
        if (!allParameters.deal(record.parameterCount, parameters) ||
            !allStates.deal(record.stateCount, states) || !allRules.deal(record.ruleCount, rules))
            return damaged("machine", index, "counts more parameters, states or rules than there are");
        if (record.parameterCount > celb::maxParameters || record.stateCount > celb::maxStates)
            return damaged("machine", index, "has too many parameters or states");
        if (record.initial >= record.stateCount)
            return damaged("machine", index, "starts in a state that does not exist");

        MachineInfo& info = m_data.machineInfos.emplace_back();
        info.ruleCount = record.ruleCount;
        Machine& machine = m_data.machines.emplace_back();
        machine.data = &m_data;
        machine.info = &info;
        machine.initial = record.initial;
        if (!text(record.name, info.name) || !linkParameters(machine, info, parameters) ||
            !linkRules(machine, rules, record.stateCount) || !linkStates(machine, info, states))
            return false;
        m_data.machineNames.add(info.name);
    }
    return seal(m_data.machineNames, "machines");
}

bool Loader::linkParameters(Machine& machine, MachineInfo& info, std::span<const celb::Parameter> records)
{
    std::uint32_t offset = sizeof(InstanceHeader);
    for (const celb::Parameter& record : records) {
        if (record.type > static_cast<std::uint32_t>(ParameterType::Trigger) ||
            !std::isfinite(record.initial) || record.buffer < 0 || record.buffer > oneDay.count())
            return damaged("parameter", m_data.parameterInfos.size(),
                           "has an impossible type, default or buffer");
        ParameterInfo parameter{
            {}, static_cast<ParameterType>(record.type), record.initial, Flicks(record.buffer)};
        if (!text(record.name, parameter.name))
            return false;
        m_data.parameterInfos.push_back(parameter);
        machine.parameterNames.add(parameter.name);
        machine.slots.push_back({parameter.type, offset});
        if (parameter.type == ParameterType::Trigger)
            machine.triggerOffsets.push_back(offset);
        offset += slotSize(parameter.type);
    }
    info.parameters = std::span<const ParameterInfo>(m_data.parameterInfos).last(records.size());
    info.instanceSize = offset;
    return seal(machine.parameterNames, "parameters");
}

bool Loader::linkRules(Machine& machine, std::span<const celb::Rule> records, std::uint32_t stateCount)
{
    for (const celb::Rule& record : records) {
        const auto index = static_cast<std::size_t>(&record - m_tables.rules.data());
        Rule& rule = machine.rules.emplace_back();
        if (record.to >= stateCount || record.restart > 1)
            return damaged("rule", index, "leads to a state that does not exist");
        if (!m_code.deal(record.instructionCount, rule.condition) || !m_cues.deal(record.cueCount, rule.cues))
            return damaged("rule", index, "counts more instructions or events than there are");
        if (!isSound(rule.condition, machine.slots.size()))
            return damaged("rule", index, "has a condition that cannot be run");
        rule.to = record.to;
        rule.restart = record.restart != 0;
        rule.readsAtEnd = uses(rule.condition, celb::Op::AtEnd);
        rule.readsKey = uses(rule.condition, celb::Op::Key);
        rule.readsTime = uses(rule.condition, celb::Op::Time);
    }
    return true;
}

bool Loader::linkStates(Machine& machine, MachineInfo& info, std::span<const celb::State> records)
{
    for (const celb::State& record : records) {
        const std::size_t index = m_data.stateInfos.size();
        State& state = machine.states.emplace_back();
        if (record.clip >= m_data.clips.size())
            return damaged("state", index, "plays a clip that does not exist");
        if (record.speed < 0 || record.speed > maxSpeed * celb::speedUnit)
            return damaged("state", index, "has an impossible speed");
        if (!m_exits.deal(record.exitCount, state.exits))
            return damaged("state", index, "counts more rules than there are");
        state.clip = &m_data.clips[record.clip];
        state.speed = record.speed;

        std::uint32_t earliest = 0;
        for (const celb::Exit& exit : state.exits) {
            if (exit.rule < earliest || exit.rule >= machine.rules.size())
                return damaged("state", index, "lists a rule that does not exist or is out of order");
            earliest = exit.rule + 1;
            const Rule& rule = machine.rules[exit.rule];
            state.readsAtEnd |= rule.readsAtEnd;
            state.readsKey |= rule.readsKey;
            state.readsTime |= rule.readsTime;
        }
        std::string_view name;
        if (!text(record.name, name))
            return false;
        m_data.stateInfos.push_back({name, ClipId{record.clip}});
        machine.stateNames.add(name);
    }
    info.states = std::span<const StateInfo>(m_data.stateInfos).last(records.size());
    return seal(machine.stateNames, "states");
}

} // namespace celwright::detail
