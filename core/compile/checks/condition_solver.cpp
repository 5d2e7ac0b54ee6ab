#include "compile/checks/condition_solver.h"

#include "base/json.h"
#include "model/windows.h"

#include <QSet>

#include <array>
#include <cmath>
#include <limits>

namespace cel {
namespace {

using celb::Op;

constexpr float unset = std::numeric_limits<float>::quiet_NaN();
constexpr double largestFloat = std::numeric_limits<float>::max();
constexpr std::size_t builtInCount = 3;
constexpr qint64 workForAnyMachine = 5'000'000;
constexpr qint64 workForEachRule = 1000;
constexpr qint64 mostWorkForOneAnswer = 200'000;

/// With an unset operand the result is unset, unless the other settles it.
float applyOp(Op op, float left, float right)
{
    if (op == Op::And && (left == 0 || right == 0))
        return 0;
    if (op == Op::Or && (left == 1 || right == 1))
        return 1;
    if (std::isnan(left) || std::isnan(right))
        return unset;
    switch (op) {
    case Op::Not:
        return 1 - right;
    case Op::Negate:
        return -right;
    case Op::Abs:
        return std::abs(right);
    case Op::Equal:
        return left == right ? 1 : 0;
    case Op::NotEqual:
        return left != right ? 1 : 0;
    case Op::Less:
        return left < right ? 1 : 0;
    case Op::LessOrEqual:
        return left <= right ? 1 : 0;
    case Op::Greater:
        return left > right ? 1 : 0;
    case Op::GreaterOrEqual:
        return left >= right ? 1 : 0;
    default:
        return op == Op::And ? 1 : 0;
    }
}

} // namespace

bool readsWindows(ConditionSolver::Program program)
{
    return std::ranges::find(program, Op::During, &celb::Instruction::op) != program.end();
}

ConditionSolver::ConditionSolver(const Machine& machine)
    : m_parameters(machine.parameters), m_workLeft(workForAnyMachine + workForEachRule * machine.rules.size())
{
    const Variable truth{.isWhole = true, .most = 1};
    for (const Parameter& parameter : machine.parameters) {
        const bool isInt = parameter.type == ParameterType::Int;
        const double most = isInt ? std::numeric_limits<std::int32_t>::max() : largestFloat;
        m_variables.push_back(parameter.isNumber() ? Variable{.isWhole = isInt, .least = -most, .most = most}
                                                   : truth);
        m_variables.back().preferred = parameter.initial;
    }
    m_variables.insert(m_variables.end(), {truth, Variable{.isWhole = true}, Variable{.most = largestFloat}});
    m_variables.insert(m_variables.end(), windowsReadBy(machine).size(), truth);
}

std::optional<std::size_t> ConditionSolver::variableOf(const celb::Instruction& instruction) const
{
    if (instruction.op == Op::Parameter)
        return instruction.parameter;
    if (instruction.op >= Op::AtEnd && instruction.op <= Op::Time)
        return m_parameters.size() + (static_cast<int>(instruction.op) - static_cast<int>(Op::AtEnd));
    if (instruction.op == Op::During)
        return m_parameters.size() + builtInCount + instruction.parameter;
    return std::nullopt;
}

void ConditionSolver::noteComparisons(Program program)
{
    for (const Comparison& comparison : comparisonsIn(program)) {
        for (const auto& [side, other] :
             {std::pair{comparison.left, comparison.right}, {comparison.right, comparison.left}}) {
            const std::optional<std::size_t> index = variableOf(side);
            if (!index)
                continue;
            Variable& variable = m_variables[*index];
            if (other.op != Op::Constant)
                variable.meetsVariables = true;
            else
                variable.marks.push_back(other.constant);
        }
    }
}

std::vector<float> ConditionSolver::candidatesFor(std::size_t index) const
{
    const Variable& variable = m_variables[index];
    std::vector<float> marks = variable.marks;
    for (std::size_t other = 0; variable.meetsVariables && other < m_variables.size(); ++other) {
        if (!m_variables[other].meetsVariables)
            continue;
        marks.insert(marks.end(), m_variables[other].marks.begin(), m_variables[other].marks.end());
        if (!std::isnan(m_values[other]))
            marks.push_back(std::abs(m_values[other]));
    }
    marks.push_back(0);
    // A mark well above the rest, which leaves room for other variables below it.
    marks.push_back(static_cast<float>(std::min(2.0 * std::ranges::max(marks) + 64, largestFloat)));
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());

    std::vector<float> candidates;
    QSet<float> offered;
    const auto offer = [&](double value) {
        const auto rounded = static_cast<float>(
            std::clamp(variable.isWhole ? std::round(value) : value, variable.least, variable.most));
        offered.insert(rounded);
        if (offered.size() > std::ssize(candidates))
            candidates.push_back(rounded + 0.0F); // Adding 0 turns -0 into 0.
    };
    // The plainest come first, since they are shown as examples.
    offer(variable.preferred);
    for (std::size_t at = 0; at + 1 < marks.size(); ++at) {
        const double low = marks[at];
        const double high = marks[at + 1];
        for (const double size : {low, std::floor(low) + 1, (low + high) / 2}) {
            offer(size);
            offer(-size);
        }
    }
    return candidates;
}

float ConditionSolver::evaluate(Program program) const
{
    std::array<float, celb::maxConditionStack + 1> stack{1};
    std::size_t top = 0;
    for (const celb::Instruction& instruction : program) {
        if (const std::uint32_t count = celb::operandCount(instruction.op); count == 0) {
            const std::optional<std::size_t> index = variableOf(instruction);
            stack[++top] = index ? m_values[*index] : instruction.constant;
        } else {
            top -= count - 1;
            stack[top] = applyOp(instruction.op, stack[top], stack[top + count - 1]);
        }
    }
    return stack[top];
}

std::size_t ConditionSolver::firstUnsetVariable(Program program) const
{
    return *variableOf(*std::ranges::find_if(program, [this](const celb::Instruction& instruction) {
        const std::optional<std::size_t> index = variableOf(instruction);
        return index && std::isnan(m_values[*index]);
    }));
}

ConditionSolver::Answer ConditionSolver::solve(const std::vector<Demand>& demands, const Situation& situation)
{
    if (isExhausted())
        return Answer::TooHard;
    for (Variable& variable : m_variables) {
        variable.meetsVariables = false;
        variable.marks.clear();
    }
    for (const Demand& demand : demands)
        noteComparisons(demand.program);
    m_giveUpAt = std::max<qint64>(m_workLeft - mostWorkForOneAnswer, 0);
    assume(situation);
    const bool goesByRuns = !situation.runs.isEmpty() && std::ranges::any_of(demands, [](const Demand& it) {
        return readsWindows(it.program);
    });
    const Answer answer = goesByRuns ? searchRuns(demands, situation) : search(demands);
    m_hasGivenUp = m_hasGivenUp || answer == Answer::TooHard;
    return answer;
}

void ConditionSolver::assume(const Situation& situation)
{
    const std::size_t atEnd = m_parameters.size();
    m_values.assign(m_variables.size(), unset);
    if (situation.atEnd)
        m_values[atEnd] = *situation.atEnd ? 1 : 0;
    m_variables[atEnd + 1].least = situation.firstKey;
    m_variables[atEnd + 1].most = m_variables[atEnd + 1].preferred = situation.lastKey;
    if (situation.justEntered)
        m_values[atEnd + 2] = 0;
    for (qsizetype index = 0; index < m_parameters.size() && situation.inputs != Inputs::Any; ++index) {
        const Parameter& parameter = m_parameters.at(index);
        if (parameter.type == ParameterType::Trigger)
            m_values[index] = 0;
        else if (situation.inputs == Inputs::Defaults)
            m_values[index] = static_cast<float>(std::clamp(parameter.initial, -largestFloat, largestFloat));
    }
}

ConditionSolver::Answer ConditionSolver::searchRuns(const std::vector<Demand>& demands,
                                                    const Situation& situation)
{
    for (const KeyRun& run : situation.runs) {
        if (situation.atEnd.value_or(run.atEnd) != run.atEnd)
            continue;
        assume({run.firstKey, run.lastKey, run.atEnd, situation.inputs, situation.justEntered});
        for (qsizetype window = 0; window < run.open.size(); ++window)
            m_values[m_parameters.size() + builtInCount + window] = run.open.testBit(window) ? 1 : 0;
        if (const Answer answer = search(demands); answer != Answer::Impossible)
            return answer;
    }
    return Answer::Impossible;
}

ConditionSolver::Answer ConditionSolver::search(const std::vector<Demand>& demands)
{
    if (m_workLeft <= m_giveUpAt)
        return Answer::TooHard;
    std::vector<Demand> undecided;
    for (const Demand& demand : demands) {
        m_workLeft -= std::ssize(demand.program) + 1;
        if (const float value = evaluate(demand.program); std::isnan(value))
            undecided.push_back(demand);
        else if ((value != 0) != demand.truth)
            return Answer::Impossible;
    }
    if (undecided.empty())
        return Answer::Possible;

    const std::size_t index = firstUnsetVariable(undecided.front().program);
    const std::vector<float> candidates = candidatesFor(index);
    m_workLeft -= std::ssize(candidates);
    for (const float candidate : candidates) {
        m_values[index] = candidate;
        if (const Answer answer = search(undecided); answer != Answer::Impossible)
            return answer;
        // If this value meets every demand that reads its variable, another variable is at fault, so other
        // values need not be tried.
        const auto isMetOrUnconcerned = [&](const Demand& demand) {
            const auto isIt = [&](const celb::Instruction& instruction) {
                return variableOf(instruction) == index;
            };
            return std::ranges::none_of(demand.program, isIt) ||
                   evaluate(demand.program) == (demand.truth ? 1 : 0);
        };
        if (std::ranges::all_of(undecided, isMetOrUnconcerned))
            break;
    }
    m_values[index] = unset;
    return Answer::Impossible;
}

QString ConditionSolver::example() const
{
    QStringList parts;
    for (qsizetype index = 0; index < m_parameters.size(); ++index) {
        const Parameter& parameter = m_parameters[index];
        const float value = m_values[index];
        if (!std::isnan(value) && parameter.type != ParameterType::Trigger)
            parts.append(parameter.name + " = " +
                         writeJson(parameter.isNumber() ? Json(value) : Json(value != 0)));
    }
    return parts.join(", ");
}

} // namespace cel
