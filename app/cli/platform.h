// What differs between systems.
#pragma once

#include <string>
#include <vector>

namespace cel::cli {

/// Those after the program's name, as UTF-8.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Makes standard output carry the same bytes on every system, and the console read them as UTF-8.
void prepareStreams();

bool messagesGoToTerminal();

} // namespace cel::cli
