find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(test_support STATIC support/fixtures.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC celwright_core)
target_compile_definitions(test_support PRIVATE CELWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
celwright_target(test_support)

# The runtime, the core and the command line.
add_executable(core_tests
  cli/cli_test.cpp
  core/animated_image_test.cpp
  core/aseprite_test.cpp
  core/atlas_formats_test.cpp
  core/changed_art_test.cpp
  core/compile_test.cpp
  core/document_test.cpp
  core/engine_formats_test.cpp
  core/export_test.cpp
  core/image_test.cpp
  core/import_test.cpp
  core/islands_test.cpp
  core/project_file_test.cpp
  core/slicing_detection_test.cpp
  core/slicing_import_test.cpp
  runtime/allocation_test.cpp
  runtime/library_test.cpp
  runtime/machine_test.cpp
  runtime/player_test.cpp
  runtime/property_test.cpp
)
target_sources(core_tests PRIVATE support/gtest_main.cpp)
target_link_libraries(core_tests PRIVATE test_support GTest::gtest rapidcheck)
target_compile_definitions(core_tests PRIVATE CELWRIGHT_PROGRAM="$<TARGET_FILE:celwright>")
add_dependencies(core_tests celwright)
celwright_target(core_tests <gtest/gtest.h> <QCoreApplication> <QDir> <QImage> <QUndoStack>)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

add_test(NAME Corpus COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check_corpus.sh $<TARGET_FILE:celwright>)
set_tests_properties(Corpus PROPERTIES SKIP_RETURN_CODE 77)

# The editor, driven through its real window.
add_executable(ui_tests
  ui/animate_test.cpp
  ui/driver.cpp
  ui/main.cpp
  ui/main_job_test.cpp
  ui/monkey_test.cpp
  ui/shell_test.cpp
  ui/simulate_test.cpp
  ui/slice_test.cpp
)
set_target_properties(ui_tests PROPERTIES AUTOMOC ON)
target_link_libraries(ui_tests PRIVATE test_support celwright_ui Qt6::Test)
celwright_target(ui_tests <QtWidgets> <QTest>)
foreach(class Animate MainJob Monkey Shell Simulate Slice)
  add_test(NAME Editor.${class} COMMAND ui_tests ${class}Test)
endforeach()

add_executable(celwright_bench bench/main.cpp bench/runtime_bench.cpp bench/slice_bench.cpp)
target_link_libraries(celwright_bench PRIVATE test_support benchmark::benchmark)
celwright_target(celwright_bench)

# A baseline for one benchmark. Debian's package of this module alone has no CMake config.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE_LIBRARY opencv_core)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc)
if(OPENCV_INCLUDE_DIR AND OPENCV_CORE_LIBRARY AND OPENCV_IMGPROC_LIBRARY)
  target_include_directories(celwright_bench SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
  target_link_libraries(celwright_bench PRIVATE ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY})
  target_compile_definitions(celwright_bench PRIVATE CELWRIGHT_HAS_OPENCV)
endif()
