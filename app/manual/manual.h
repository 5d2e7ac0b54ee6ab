// The man page and the shell completions of `celwright`, written from its own usage when it is built.
#pragma once

#include "usage.h"

namespace cel::cli {

/// `date` is YYYY-MM-DD.
QString manPage(const ProgramUsage& program, const QString& date);

QString bashCompletion(const ProgramUsage& program);
QString zshCompletion(const ProgramUsage& program);
QString fishCompletion(const ProgramUsage& program);

} // namespace cel::cli
