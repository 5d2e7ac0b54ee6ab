find_package(nlohmann_json 3.11 REQUIRED)
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(webpdemux REQUIRED IMPORTED_TARGET libwebpdemux)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(celwright_core STATIC
  art/art.cpp
  art/file_stamps.cpp
  art/frame_look.cpp
  art/frame_matching.cpp
  art/source_art.cpp
  base/diagnostic.cpp
  base/files.cpp
  base/json.cpp
  base/json_fields.cpp
  base/json_parser.cpp
  base/text.cpp
  compile/compile.cpp
  compile/compile_clip.cpp
  compile/compile_machine.cpp
  compile/compiled_project.cpp
  compile/compiler.cpp
  compile/condition.cpp
  document/art_watcher.cpp
  document/change.cpp
  document/document.cpp
  document/project_reader.cpp
  document/project_writer.cpp
  export/exporter.cpp
  formats/animation/animation.cpp
  formats/animation/animation_formats.cpp
  formats/animation/apng_reader.cpp
  formats/animation/aseprite_chunks.cpp
  formats/animation/aseprite_drawing.cpp
  formats/animation/aseprite_file.cpp
  formats/animation/aseprite_json_reader.cpp
  formats/animation/aseprite_reader.cpp
  formats/animation/aseprite_tags.cpp
  formats/animation/blend.cpp
  formats/animation/gif_reader.cpp
  formats/animation/webp_reader.cpp
  formats/atlas/asset_index.cpp
  formats/atlas/atlas.cpp
  formats/atlas/atlas_builder.cpp
  formats/atlas/atlas_formats.cpp
  formats/atlas/binary_plist_parser.cpp
  formats/atlas/clip_timing.cpp
  formats/atlas/cocos_animations_reader.cpp
  formats/atlas/cocos_creator_reader.cpp
  formats/atlas/cocos_plist_reader.cpp
  formats/atlas/documents.cpp
  formats/atlas/godot_parser.cpp
  formats/atlas/godot_reader.cpp
  formats/atlas/libgdx_reader.cpp
  formats/atlas/phaser_animations.cpp
  formats/atlas/plist_parser.cpp
  formats/atlas/starling_reader.cpp
  formats/atlas/texture_packer_reader.cpp
  formats/atlas/unity_reader.cpp
  formats/atlas/unity_sheet.cpp
  formats/atlas/yaml_parser.cpp
  formats/export_format.cpp
  formats/folder_reader.cpp
  formats/frames_writer.cpp
  formats/packed_atlas.cpp
  formats/runtime_writer.cpp
  formats/sheet_reader.cpp
  formats/source_format.cpp
  imaging/footing.cpp
  imaging/frame_image.cpp
  imaging/grid.cpp
  imaging/grid_search.cpp
  imaging/image_cache.cpp
  imaging/islands.cpp
  imaging/key_color.cpp
  imaging/labelling.cpp
  imaging/packer.cpp
  imaging/png_writer.cpp
  imaging/profile.cpp
  imaging/size_hint.cpp
  imaging/slicing_detection.cpp
  imaging/tga_decoder.cpp
  import/clip_merge.cpp
  import/clip_proposal.cpp
  import/follow_art.cpp
  import/image_plan.cpp
  import/import_plan.cpp
  import/importer.cpp
  import/source_clips.cpp
  model/condition_tokens.cpp
  model/edits.cpp
  model/spelling.cpp
  model/timing.cpp
  simulate/pose_json.cpp
  simulate/scenario.cpp
  simulate/trace.cpp
)
set_target_properties(celwright_core PROPERTIES AUTOMOC ON)
target_include_directories(celwright_core PUBLIC .)
target_link_libraries(celwright_core
  PUBLIC celwright::runtime Qt6::Core Qt6::Gui
  PRIVATE Qt6::Concurrent nlohmann_json::nlohmann_json GIF::GIF
          PkgConfig::libdeflate PkgConfig::webpdemux PkgConfig::xxhash PkgConfig::yaml_cpp
)
celwright_target(celwright_core <QCoreApplication> <QDir> <QHash> <QImage> <QSet> <QtConcurrentMap> <functional> <span>)
