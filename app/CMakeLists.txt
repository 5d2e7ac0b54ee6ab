find_package(CLI11 2.1 REQUIRED)

celwright_sources(sources cli)
list(REMOVE_ITEM sources cli/main.cpp)
add_library(celwright_cli OBJECT ${sources})
target_include_directories(celwright_cli INTERFACE cli)
target_link_libraries(celwright_cli PUBLIC celwright_core PRIVATE CLI11::CLI11)
target_compile_definitions(celwright_cli PUBLIC CELWRIGHT_VERSION="${PROJECT_VERSION}")
celwright_target(celwright_cli)
celwright_join_sources(celwright_cli)
celwright_optimise_lightly(celwright_cli)

add_executable(celwright cli/main.cpp)
target_link_libraries(celwright PRIVATE celwright_cli)
celwright_target(celwright)
celwright_optimise_lightly(celwright)

add_executable(celwright-editor WIN32 MACOSX_BUNDLE editor/main.cpp)
set_target_properties(celwright-editor PROPERTIES
  MACOSX_BUNDLE_BUNDLE_NAME Celwright MACOSX_BUNDLE_GUI_IDENTIFIER celwright.editor
  MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
)
target_link_libraries(celwright-editor PRIVATE celwright_ui)
target_compile_definitions(celwright-editor PRIVATE CELWRIGHT_VERSION="${PROJECT_VERSION}")
celwright_target(celwright-editor)
celwright_optimise_lightly(celwright-editor)

add_subdirectory(demo)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manual)
endif()
