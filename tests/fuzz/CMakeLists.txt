option(CELWRIGHT_FUZZ "Build celwright_fuzz, which needs Clang's libFuzzer" OFF)

pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_targets STATIC ${sources})
target_link_libraries(fuzz_targets PUBLIC test_support PRIVATE PkgConfig::libdeflate)
celwright_target(fuzz_targets)
celwright_compile_quickly(fuzz_targets)

if(CELWRIGHT_FUZZ)
  # Optimising the core as well would double the time that it takes to compile.
  target_compile_options(celwright_runtime PRIVATE -fsanitize=fuzzer-no-link -O1)
  target_compile_options(celwright_core PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(celwright_fuzz libfuzzer_entry.cpp)
  target_link_libraries(celwright_fuzz PRIVATE fuzz_targets)
  target_link_options(celwright_fuzz PRIVATE -fsanitize=fuzzer)
endif()
