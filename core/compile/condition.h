#pragma once

#include "model/project.h"
#include "runtime/src/celb_format.hpp"

namespace cel {

namespace celb = rt::celb;

struct CompiledCondition {
    std::vector<celb::Instruction> code; ///< Empty for a condition that is always true, or that is wrong.
    QString error;
    qsizetype column = 0; ///< Of the error, from 1.
};

/// Parses and type-checks the `when` of a rule.
CompiledCondition compileCondition(const QString& text, const QList<Parameter>& parameters);

} // namespace cel
