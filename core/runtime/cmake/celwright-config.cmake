# The static library is C++, so even a game in C must be linked by the C++ compiler.
enable_language(CXX)
include("${CMAKE_CURRENT_LIST_DIR}/celwright-targets.cmake")

# An installation of the runtime alone has no core.
if("core" IN_LIST celwright_FIND_COMPONENTS)
  include("${CMAKE_CURRENT_LIST_DIR}/celwright-core-targets.cmake" OPTIONAL)
endif()

foreach(_celwright_component IN LISTS celwright_FIND_COMPONENTS)
  if(TARGET celwright::${_celwright_component})
    set(celwright_${_celwright_component}_FOUND TRUE)
  elseif(celwright_FIND_REQUIRED_${_celwright_component})
    set(celwright_FOUND FALSE)
    set(celwright_NOT_FOUND_MESSAGE "This installation of Celwright has no component \"${_celwright_component}\".")
  endif()
endforeach()
