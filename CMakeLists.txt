cmake_minimum_required(VERSION 3.25)
project(Subpixel LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/options.cmake)
include(cmake/fetch_source.cmake)

# Layers. Dependencies point one way: platform -> labs, ui -> engine -> kernels.
file(GLOB kernel_sources CONFIGURE_DEPENDS src/kernels/*.cpp)
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/engine/*.cpp)
file(GLOB_RECURSE script_sources CONFIGURE_DEPENDS src/script/*.cpp)
file(GLOB_RECURSE workbench_sources CONFIGURE_DEPENDS src/workbench/*.cpp)
file(GLOB model_sources CONFIGURE_DEPENDS src/labs/*/*.cpp)
file(GLOB panel_sources CONFIGURE_DEPENDS src/labs/*/panel*.cpp)
list(REMOVE_ITEM model_sources ${panel_sources})

add_layer(kernels SOURCES ${kernel_sources})
# Lessons quote these files, so each must compile alone, and has its own names.
set_target_properties(kernels PROPERTIES UNITY_BUILD OFF)
add_layer(engine SOURCES ${engine_sources} USES kernels)
add_layer(lab_models SOURCES ${model_sources} src/labs/catalog.cpp USES engine)
add_layer(script SOURCES ${script_sources} USES engine)
add_layer(workbench SOURCES ${workbench_sources} USES script lab_models)

# All else is built for size. These work through a screen, or a million points, at a time.
if(EMSCRIPTEN)
  set_source_files_properties(
    src/engine/screen.cpp src/platform/damage.cpp
    src/labs/sphere/bulk_sample.cpp src/labs/sphere/bulk_count.cpp src/labs/sphere/picture.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")
  # And these through millions of instructions a frame.
  set_source_files_properties(
    src/script/arithmetic.cpp src/script/machine/machine.cpp src/script/machine/memory.cpp
    src/script/machine/fast_lane.cpp
    PROPERTIES COMPILE_OPTIONS "-O3")
endif()

include(cmake/embed_text.cmake)
embed_text(lab_models ${PROJECT_SOURCE_DIR}/src/kernels/line.cpp)
embed_text(lab_models ${PROJECT_SOURCE_DIR}/src/labs/code/starters/ball.c)
embed_text(script ${PROJECT_SOURCE_DIR}/src/script/library.c)

include(cmake/imgui.cmake)
file(GLOB ui_sources CONFIGURE_DEPENDS src/ui/*.cpp)
add_layer(ui SOURCES ${ui_sources} USES engine imgui)
add_layer(lab_panels SOURCES ${panel_sources} src/labs/panels.cpp USES lab_models ui)
set_target_properties(ui lab_panels PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  include(cmake/sdl2.cmake)

  file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.cpp)
  add_web_module(subpixel_engine SOURCES ${platform_sources} USES lab_panels sdl2)
  target_link_options(subpixel_engine PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,HEAPU8,HEAPU16)
  use_unity_build(subpixel_engine)
  add_web_module(subpixel_workbench SOURCES src/platform/workbench/bridge.cpp USES workbench)
  target_link_options(subpixel_workbench PRIVATE --no-entry -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sSTACK_SIZE=1MB)
  include(cmake/left_out.cmake)
  include(cmake/licenses.cmake)

  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

enable_testing()
add_subdirectory(tests)
