find_package(CLI11 2.1 REQUIRED)

celwright_sources(sources cli)
add_executable(celwright ${sources})
target_link_libraries(celwright PRIVATE celwright_core CLI11::CLI11)
target_compile_definitions(celwright PRIVATE CELWRIGHT_VERSION="${PROJECT_VERSION}")
celwright_target(celwright)

add_executable(celwright-editor WIN32 editor/main.cpp)
target_link_libraries(celwright-editor PRIVATE celwright_ui)
target_compile_definitions(celwright-editor PRIVATE CELWRIGHT_VERSION="${PROJECT_VERSION}")
celwright_target(celwright-editor)

add_subdirectory(demo)
