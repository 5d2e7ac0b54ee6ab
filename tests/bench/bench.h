#pragma once

#include <functional>
#include <string>

namespace cel::bench {

/// Prints a `name: value` line.
void print(const std::string& name, double value);

/// The median time of one call, in nanoseconds, as Google Benchmark measures it over five runs.
double nanosecondsOf(const std::function<void()>& work);

/// Makes `./dev bench NAME` call `run`. The result is there to initialise a static with.
bool registerBenchmark(const std::string& name, void (*run)());

} // namespace cel::bench
