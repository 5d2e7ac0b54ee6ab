#pragma once

#include "compile/condition.h"

#include <QBitArray>

#include <span>

namespace cel {

/// Looks for values that make some of a machine's conditions true and others false.
///
/// Conditions have no arithmetic, so few values of a variable need trying: those that it is compared with,
/// and some between and beyond them.
class ConditionSolver {
public:
    using Program = std::span<const celb::Instruction>;

    struct Demand {
        Program program;
        bool truth;
    };

    /// Which parameter values the game may set. With Defaults, no trigger is set either.
    enum class Inputs : quint8 { Any, NoTriggers, Defaults };

    /// Neighbouring keys of a clip that have the same windows open.
    struct KeyRun {
        int firstKey = 0;
        int lastKey = 0;
        bool atEnd = false;
        QBitArray open{}; ///< By the numbers that the conditions give windows.
        bool operator==(const KeyRun&) const = default;
    };

    /// The values that the built-ins and the parameters may take in a state.
    struct Situation {
        int firstKey = 0;
        int lastKey = 0;
        std::optional<bool> atEnd{};
        Inputs inputs = Inputs::Any;
        bool justEntered = false; ///< `time` is 0.
        QList<KeyRun> runs{};     ///< One of them is showing. If there are none, any window may be open.

        [[nodiscard]] Situation with(Inputs others) const
        {
            return {firstKey, lastKey, atEnd, others, justEntered, runs};
        }
    };

    enum class Answer : quint8 { Impossible, Possible, TooHard };

    /// Conditions may number no more windows than the machine reads.
    explicit ConditionSolver(const Machine& machine);

    /// Put the demand that is hardest to meet first. To keep editing quick, all calls share a limit of work,
    /// which grows with the number of rules.
    Answer solve(const std::vector<Demand>& demands, const Situation& situation);
    /// After Possible: the parameters that mattered, as in `vx = 1, onGround = false`.
    [[nodiscard]] QString example() const;
    [[nodiscard]] bool isExhausted() const { return m_workLeft <= 0; }
    /// Whether any answer has been TooHard, or the next would be.
    [[nodiscard]] bool hasGivenUp() const { return m_hasGivenUp || isExhausted(); }

private:
    struct Variable {
        bool isWhole = false;
        double least = 0;
        double most = 0;
        double preferred = 0;
        // In the demands that are being solved:
        bool meetsVariables = false; // It is compared with other variables.
        std::vector<float> marks{};  // Sizes of the constants that it is compared with.
    };

    [[nodiscard]] std::optional<std::size_t> variableOf(const celb::Instruction& instruction) const;
    void noteComparisons(Program program);
    [[nodiscard]] std::vector<float> candidatesFor(std::size_t index) const;
    [[nodiscard]] float evaluate(Program program) const;
    [[nodiscard]] std::size_t firstUnsetVariable(Program program) const;
    void assume(const Situation& situation);
    Answer searchRuns(const std::vector<Demand>& demands, const Situation& situation);
    Answer search(const std::vector<Demand>& demands);

    QList<Parameter> m_parameters;
    std::vector<Variable> m_variables; // The parameters, then atEnd, key and time, then the windows.
    std::vector<float> m_values;       // NaN while unset.
    qint64 m_workLeft;
    qint64 m_giveUpAt = 0;
    bool m_hasGivenUp = false;
};

bool readsWindows(ConditionSolver::Program program);

} // namespace cel
