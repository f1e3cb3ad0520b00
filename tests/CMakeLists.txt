# The same tests run on the host, under the sanitizers, and as WebAssembly under Node.
fetch_source(catch2)

add_library(catch2 STATIC ${CATCH2_SOURCE}/extras/catch_amalgamated.cpp)
target_include_directories(catch2 SYSTEM PUBLIC ${CATCH2_SOURCE}/extras)
target_compile_options(catch2 PRIVATE -w -fno-sanitize=all)

# The tests read the catalogues that `make generate` has compiled.
add_library(test_languages STATIC support/languages.cpp)
target_include_directories(test_languages PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_languages PUBLIC base)
target_compile_definitions(test_languages PRIVATE
  CATALOGUE_FOLDER="${PROJECT_SOURCE_DIR}/build/generated/catalogues")

add_library(catch_support OBJECT support/begin_in_english.cpp)
target_link_libraries(catch_support PUBLIC catch2 test_languages)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  use_our_options(${name})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE lab_models)
  target_compile_definitions(${name} PRIVATE
    EXERCISE_FOLDER="${PROJECT_SOURCE_DIR}/build/generated/exercises")
  if(EMSCRIPTEN)
    # Inside this package Node would take a .js file for a module.
    set_target_properties(${name} PROPERTIES SUFFIX .cjs)
    target_link_options(${name} PRIVATE
      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sEXIT_RUNTIME -sNODERAWFS)
  endif()
endfunction()

# For the tests of what ImGui draws. They take the fonts from the built site.
function(use_ui name)
  target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src/platform/display.cpp)
  target_link_libraries(${name} PRIVATE lab_panels imgui)
  target_compile_definitions(${name} PRIVATE ASSET_FOLDER="${PROJECT_SOURCE_DIR}/dist/assets")
endfunction()

# Catch2's tests from the named folders, as one program.
function(add_catch_tests name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_test_program(${name} ${sources})
  target_link_libraries(${name} PRIVATE catch_support workbench)
  use_unity_build(${name})
endfunction()

if(EMSCRIPTEN)
  # One program, since each link takes long. tests/c runs the compiler as WebAssembly.
  set(suites engine_and_ui_tests)
  add_catch_tests(engine_and_ui_tests kernels engine labs ui)
  use_ui(engine_and_ui_tests)
else()
  set(suites kernel_tests engine_tests lab_tests compiler_tests)
  add_catch_tests(kernel_tests kernels)
  add_catch_tests(engine_tests engine)
  add_catch_tests(lab_tests labs)
  add_catch_tests(compiler_tests cc)
  target_compile_definitions(compiler_tests PRIVATE
    PROGRAM_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/c/programs")

  # The compiler must refuse this file, which is built as a lab's panel is.
  add_library(panel_with_imgui OBJECT EXCLUDE_FROM_ALL refused/panel_with_imgui.cpp.in)
  set_source_files_properties(refused/panel_with_imgui.cpp.in PROPERTIES LANGUAGE CXX)
  target_include_directories(panel_with_imgui PRIVATE
    $<TARGET_PROPERTY:lab_panels,INCLUDE_DIRECTORIES>)
  add_test(NAME panel_cannot_call_imgui
    COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target panel_with_imgui)
  set_tests_properties(panel_cannot_call_imgui PROPERTIES
    PASS_REGULAR_EXPRESSION "error: [^\n]*ImGui")

  # For `make monkey`.
  add_catch_tests(ui_tests ui)
  use_ui(ui_tests)
  set_target_properties(ui_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  target_compile_options(ui_tests PRIVATE -O1)
endif()

foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND ${suite} --warn NoAssertions)
endforeach()
add_custom_target(test_suites DEPENDS ${suites})

add_test_program(kernel_trace kernel_trace.cpp)

if(SUBPIXEL_FUZZ)
  add_test_program(c_fuzzer fuzz/c_fuzzer.cpp fuzz/mutator.cpp)
  target_link_libraries(c_fuzzer PRIVATE test_languages workbench)
  target_link_options(c_fuzzer PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(c_fuzzer PRIVATE
    ARM_LIBRARY="${PROJECT_SOURCE_DIR}/build/gba/arm-library.bin")
endif()

if(EMSCRIPTEN)
  target_compile_definitions(catch2 PUBLIC CATCH_CONFIG_NO_POSIX_SIGNALS)

  # What tools/tidy needs to read any of our files.
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/library_flags.txt CONTENT
"-isystem$<JOIN:$<TARGET_PROPERTY:imgui,INTERFACE_INCLUDE_DIRECTORIES>,\n-isystem>
-isystem${SDL2_SOURCE}/include
-isystem${CATCH2_SOURCE}/extras
-isystem${MGBA_SOURCE}/include
-D$<JOIN:$<TARGET_PROPERTY:mgba,INTERFACE_COMPILE_DEFINITIONS>,\n-D>
-D$<JOIN:$<TARGET_PROPERTY:imgui,INTERFACE_COMPILE_DEFINITIONS>,\n-D>
")
endif()
