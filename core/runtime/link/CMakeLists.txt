# Two optional libraries beside the runtime. `record` writes down what a game does to an instance, and has no
# sockets. `link` carries that to the editor, and its edits back.
add_library(celwright_record STATIC record/checkpoint.cpp record/input_finder.cpp record/json_text.cpp
  record/recorder.cpp record/run_feed.cpp)
target_link_libraries(celwright_record PUBLIC celwright_runtime)
target_include_directories(celwright_record PRIVATE ../src)

add_library(celwright_link STATIC src/conversation.cpp src/link.cpp src/loopback_socket.cpp src/web_socket.cpp)
target_link_libraries(celwright_link PUBLIC celwright_record PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
# The library has the real Link, whichever a game chooses.
target_compile_definitions(celwright_link PRIVATE CELWRIGHT_LINK=1)

foreach(name record link)
  add_library(celwright::${name} ALIAS celwright_${name})
  set_target_properties(celwright_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
  target_include_directories(celwright_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(celwright_${name} PRIVATE -fno-exceptions -fno-rtti)
  endif()
  # A game that takes the runtime into its own build compiles these only if it links them.
  if(NOT CELWRIGHT_INSTALL)
    set_target_properties(celwright_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# Only the web package's script compiles these. Being in a target gets them linted.
if(CELWRIGHT_BUILD_TESTS)
  add_library(celwright_record_web OBJECT EXCLUDE_FROM_ALL web_api.cpp ../web/web_api.cpp)
  target_link_libraries(celwright_record_web PRIVATE celwright_record)
  target_include_directories(celwright_record_web PRIVATE ../src record)
endif()
