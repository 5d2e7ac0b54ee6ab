#pragma once

#include "model/project.h"
#include "runtime/src/celb_format.hpp"

#include <span>

namespace cel {

namespace celb = rt::celb;

struct CompiledCondition {
    std::vector<celb::Instruction> code; ///< Empty for a condition that is always true, or that is wrong.
    QString error;
    qsizetype column = 0; ///< Of the error, from 1.
};

/// Parses and type-checks the `when` of a rule. The instructions number windows by their place in `windows`.
CompiledCondition compileCondition(const QString& text, const QList<Parameter>& parameters,
                                   const QStringList& windows = {});

/// Whether the instruction reads a trigger.
bool isTrigger(const celb::Instruction& instruction, const QList<Parameter>& parameters);

/// A comparison of two numbers. Each side is a constant, a parameter or a built-in, less any `-` and `abs`.
struct Comparison {
    celb::Op op;
    celb::Instruction left;
    celb::Instruction right;
};

/// Comparisons of two plain truth values are listed too.
std::vector<Comparison> comparisonsIn(std::span<const celb::Instruction> code);

} // namespace cel
