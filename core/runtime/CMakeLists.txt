# Builds alone, with nothing but a C++20 compiler.
cmake_minimum_required(VERSION 3.21)
project(CelwrightRuntime LANGUAGES CXX)

add_library(celwright_runtime
  src/celb_reader.cpp
  src/library.cpp
  src/link_clips.cpp
  src/link_machines.cpp
  src/machine.cpp
  src/machine_run.cpp
  src/player.cpp
  src/pose.cpp
  src/reporter.cpp
)
add_library(celwright::runtime ALIAS celwright_runtime)
target_include_directories(celwright_runtime PUBLIC include)
target_compile_features(celwright_runtime PUBLIC cxx_std_20)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  target_compile_options(celwright_runtime PRIVATE -fno-exceptions -fno-rtti)
endif()
