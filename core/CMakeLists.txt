find_package(nlohmann_json 3.11 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(PNG 1.6 REQUIRED)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpdemux)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(libplist REQUIRED IMPORTED_TARGET libplist-2.0>=2.2)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)

celwright_sources(sources
  art authoring base celw compile document export image import model packing readers simulate slicing
)
add_library(celwright_core STATIC ${sources})
set_target_properties(celwright_core PROPERTIES AUTOMOC ON)
target_include_directories(celwright_core PUBLIC .)
target_link_libraries(celwright_core
  PUBLIC celwright::runtime Qt6::Core Qt6::Gui
  PRIVATE nlohmann_json::nlohmann_json GIF::GIF PNG::PNG
          PkgConfig::libdeflate PkgConfig::libplist PkgConfig::webp PkgConfig::xxhash PkgConfig::yaml_cpp
)
celwright_target(celwright_core
  <QCoreApplication> <QDir> <QHash> <QImage> <QRegularExpression> <QSet> <QThreadPool> <functional> <span> <variant>
)
celwright_join_sources(celwright_core)

# At -O2, GCC vectorises no loop whose length it does not know, such as one over a row of pixels.
set_source_files_properties(
  art/thumbprint.cpp image/frame_image.cpp image/image_file.cpp image/codecs/png_writer.cpp
  packing/page_painting.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>
)
