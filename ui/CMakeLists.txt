pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

add_library(celwright_ui STATIC
  animate/anchor_drag.cpp
  animate/animate_workspace.cpp
  animate/clip_canvas.cpp
  animate/clip_playback.cpp
  animate/clip_section.cpp
  animate/key_section.cpp
  audio/sound.cpp
  audio/sound_player.cpp
  canvas/pixel_canvas.cpp
  canvas/sprite_painting.cpp
  canvas/viewport.cpp
  export/export_dialog.cpp
  shell/commands.cpp
  shell/dialogs.cpp
  shell/editor.cpp
  shell/focus_rules.cpp
  shell/main_window.cpp
  shell/problems_panel.cpp
  shell/project_delegate.cpp
  shell/project_files.cpp
  shell/project_panel.cpp
  shell/status_bar.cpp
  shell/wording.cpp
  shell/workspace.cpp
  simulate/notice_log.cpp
  simulate/parameter_row.cpp
  simulate/parameter_section.cpp
  simulate/rule_editor.cpp
  simulate/rule_list.cpp
  simulate/simulate_workspace.cpp
  simulate/simulation.cpp
  simulate/stage.cpp
  simulate/state_board.cpp
  simulate/state_section.cpp
  slice/frame_picking.cpp
  slice/frame_strip.cpp
  slice/frames_section.cpp
  slice/guess_list.cpp
  slice/manual_rects.cpp
  slice/rulers.cpp
  slice/selection_preview.cpp
  slice/sheet_canvas.cpp
  slice/sheet_layout.cpp
  slice/slice_workspace.cpp
  slice/slicing_section.cpp
  slice/source_section.cpp
  theme/icons.cpp
  theme/painting.cpp
  theme/theme.cpp
  timeline/timeline_geometry.cpp
  timeline/timeline_gestures.cpp
  timeline/timeline_painting.cpp
  timeline/timeline_panel.cpp
  timeline/timeline_view.cpp
  widgets/controls.cpp
  widgets/cue_list.cpp
  widgets/fields.cpp
  widgets/frame_clock.cpp
  widgets/gesture.cpp
  widgets/panels.cpp
)
set_target_properties(celwright_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_sources(celwright_ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/editor.qrc)
target_include_directories(celwright_ui PUBLIC .)
target_link_libraries(celwright_ui
  PUBLIC celwright_core Qt6::Widgets
  PRIVATE Qt6::Concurrent Qt6::Multimedia Qt6::Svg PkgConfig::sndfile
)
celwright_target(celwright_ui <QtWidgets> <functional> <span> <variant>)
