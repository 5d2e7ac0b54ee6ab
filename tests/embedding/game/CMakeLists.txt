# A game of someone else's, in C++ and in C. It takes the runtime from CELWRIGHT_URL, or else the installed one.
cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C CXX)

if(CELWRIGHT_URL)
  include(FetchContent)
  FetchContent_Declare(celwright GIT_REPOSITORY ${CELWRIGHT_URL} GIT_TAG main GIT_SHALLOW ON)
  FetchContent_MakeAvailable(celwright)
else()
  find_package(celwright 0.1 REQUIRED)
endif()

add_executable(game_cpp game.cpp)
target_link_libraries(game_cpp PRIVATE celwright::runtime)

add_executable(game_c game.c)
target_link_libraries(game_c PRIVATE celwright::runtime)

if(TARGET celwright::c)
  add_executable(game_shared game.c)
  target_link_libraries(game_shared PRIVATE celwright::c)
endif()
