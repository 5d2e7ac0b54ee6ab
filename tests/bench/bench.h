#pragma once

#include <functional>
#include <string>

namespace cel::bench {

/// Prints a `name: value` line.
void print(const std::string& name, double value);

/// The median time of one call, in nanoseconds, as Google Benchmark measures it over five runs.
double nanosecondsOf(const std::function<void()>& work);

void runtime();
void slice();

} // namespace cel::bench
