#pragma once

#include <QStringList>

#include <functional>

namespace cel::cli {

/// Runs `job`, and again whenever one of the files that it last returned changes, until Ctrl+C.
void repeatOnChange(const std::function<QStringList()>& job);

} // namespace cel::cli
