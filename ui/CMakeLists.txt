pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

celwright_sources(sources animate audio canvas export project shell simulate slice theme timeline widgets)
add_library(celwright_ui STATIC ${sources})
set_target_properties(celwright_ui PROPERTIES AUTOMOC ON)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(celwright_ui editor PREFIX / BASE ${resources} FILES ${resources}/editor.qss ${icons})
target_include_directories(celwright_ui PUBLIC .)
target_link_libraries(celwright_ui
  PUBLIC celwright_core Qt6::Widgets
  PRIVATE Qt6::Concurrent Qt6::Multimedia Qt6::Svg PkgConfig::sndfile
)
celwright_target(celwright_ui <QtWidgets> <functional> <span> <variant>)
