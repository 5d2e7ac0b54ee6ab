cmake_minimum_required(VERSION 3.21)
project(Celwright VERSION 0.1.0 LANGUAGES CXX)

option(CELWRIGHT_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(CELWRIGHT_WERROR "Treat warnings as errors" OFF)

include(cmake/BuildSettings.cmake)

add_subdirectory(core/runtime)
celwright_warnings(celwright_runtime)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets Svg Multimedia)
find_package(PkgConfig REQUIRED)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(CELWRIGHT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
