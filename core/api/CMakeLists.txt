# celwright::core, the library behind <celwright/project.hpp>. It is shared, so that its users need none of the
# core's dependencies to build, and it exports that header's functions alone.
celwright_sources(sources .)
add_library(celwright_api SHARED ${sources})
add_library(celwright::core ALIAS celwright_api)
set_target_properties(celwright_api PROPERTIES
  EXPORT_NAME core OUTPUT_NAME celwright_core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  CXX_VISIBILITY_PRESET hidden DEFINE_SYMBOL CELWRIGHT_BUILDING_CORE
)
target_include_directories(celwright_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
target_link_libraries(celwright_api PUBLIC celwright::runtime PRIVATE celwright_core)
celwright_target(celwright_api)
celwright_join_sources(celwright_api)
celwright_optimise_lightly(celwright_api)

if(APPLE)
  foreach(prefix N9celwright7Project NK9celwright7Project NK9celwright6Report)
    target_link_options(celwright_api PRIVATE LINKER:-exported_symbol,__Z${prefix}*)
  endforeach()
elseif(UNIX)
  target_link_options(celwright_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
