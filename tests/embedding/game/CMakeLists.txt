# A game of someone else's, in C++ and in C.
cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C CXX)

# run.sh copies this from the manual. It takes in the runtime, and builds game.cpp.
include(way-in.cmake)

add_executable(game_c game.c)
target_link_libraries(game_c PRIVATE celwright::runtime)

if(TARGET celwright::c)
  add_executable(game_shared game.c)
  target_link_libraries(game_shared PRIVATE celwright::c)
endif()
