# Builds alone, with nothing but a C++20 compiler.
cmake_minimum_required(VERSION 3.21)
project(CelwrightRuntime LANGUAGES CXX)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(celwright_runtime ${sources})
add_library(celwright::runtime ALIAS celwright_runtime)
target_include_directories(celwright_runtime PUBLIC include)
target_compile_features(celwright_runtime PUBLIC cxx_std_20)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  target_compile_options(celwright_runtime PRIVATE -fno-exceptions -fno-rtti)
endif()
