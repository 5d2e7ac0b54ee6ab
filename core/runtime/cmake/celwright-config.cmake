# The static library is C++, so even a game in C must be linked by the C++ compiler.
enable_language(CXX)
include("${CMAKE_CURRENT_LIST_DIR}/celwright-targets.cmake")
