cmake_minimum_required(VERSION 3.25)
project(Subpixel LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/options.cmake)
include(cmake/fetch_source.cmake)

# Layers. docs/contributing/architecture.md says which may use which.
function(sources_in variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

foreach(folder IN ITEMS base kernels engine ui runtime cc hardware vm judge workbench emulator)
  sources_in(${folder}_sources ${folder})
endforeach()
file(GLOB model_sources CONFIGURE_DEPENDS src/labs/*/*.cpp)
file(GLOB panel_sources CONFIGURE_DEPENDS src/labs/*/panel*.cpp)
list(REMOVE_ITEM model_sources ${panel_sources})

add_layer(base SOURCES ${base_sources})
include(cmake/generate.cmake)
add_layer(kernels SOURCES ${kernels_sources})
# Lessons quote these files, so each must compile alone, and has its own names.
set_target_properties(kernels PROPERTIES UNITY_BUILD OFF)
add_layer(engine SOURCES ${engine_sources} USES base kernels)
add_layer(lab_models SOURCES ${model_sources} src/labs/catalog.cpp USES engine)
add_layer(cc SOURCES ${cc_sources} ${runtime_sources} USES base)
include(cmake/mgba.cmake)
file(GLOB without_processor CONFIGURE_DEPENDS src/hardware/*.cpp)
add_layer(hardware SOURCES ${without_processor})
target_link_libraries(hardware PRIVATE mgba)
add_layer(vm SOURCES ${vm_sources} USES cc hardware kernels)
add_layer(judge SOURCES ${judge_sources} USES vm lab_models)
add_layer(workbench SOURCES ${workbench_sources} USES judge)

# All else is built for size. These work through a screen, or a million points, at a time.
if(EMSCRIPTEN)
  set_source_files_properties(
    src/engine/screen.cpp src/platform/damage.cpp
    src/labs/sphere/bulk_sample.cpp src/labs/sphere/bulk_count.cpp src/labs/sphere/picture.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")
  # And these through millions of instructions a frame.
  set_source_files_properties(
    src/cc/arithmetic.cpp src/vm/machine.cpp src/vm/memory.cpp src/vm/accesses.cpp
    src/vm/fast_path.cpp
    PROPERTIES COMPILE_OPTIONS "-O2")
endif()

include(cmake/embed_text.cmake)
embed_text(lab_models ${PROJECT_SOURCE_DIR}/src/kernels/line.cpp)
embed_text(lab_models ${PROJECT_SOURCE_DIR}/src/labs/code/starters/ball.c)
embed_text(cc ${PROJECT_SOURCE_DIR}/src/runtime/gba.h)
embed_code(cc predefined.h ${PROJECT_SOURCE_DIR}/src/runtime/predefined.h)
# The typedefs of library.c have to come first.
file(GLOB library_files CONFIGURE_DEPENDS src/runtime/library/*.c)
embed_code(cc library ${PROJECT_SOURCE_DIR}/src/runtime/library.c ${library_files})
set(cartridge ${PROJECT_SOURCE_DIR}/src/runtime/cartridge)
embed_code(cc cartridge ${cartridge}/start.c ${cartridge}/memory.c ${cartridge}/output.c
  ${cartridge}/format.c)
file(GLOB standard_headers CONFIGURE_DEPENDS src/runtime/include/*.h)
embed_table(cc standard_headers ${standard_headers})

include(cmake/imgui.cmake)
add_layer(ui SOURCES ${ui_sources} USES engine)
# Parts of ImGui are left out of the page (cmake/left_out.cmake). A panel cannot reach its header, so
# whatever a panel can call works.
target_link_libraries(ui PRIVATE imgui)
add_layer(lab_panels SOURCES ${panel_sources} src/labs/panels.cpp USES lab_models ui)
set_target_properties(ui lab_panels PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  include(cmake/sdl2.cmake)

  # What web/core/engine/bind.ts needs.
  set(bridge_options --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8,HEAPU32)
  file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.cpp)
  add_web_module(subpixel_engine SOURCES ${platform_sources} USES lab_panels imgui sdl2)
  target_link_options(subpixel_engine PRIVATE ${bridge_options})
  arrange_for_gzip(subpixel_engine)
  use_unity_build(subpixel_engine)
  add_web_module(subpixel_workbench SOURCES src/platform/workbench/bridge.cpp USES workbench)
  target_link_options(subpixel_workbench PRIVATE ${bridge_options} -sSTACK_SIZE=1MB)
  target_link_options(subpixel_workbench PRIVATE LINKER:-mllvm,-inline-threshold=0)
  arrange_for_gzip(subpixel_workbench)

  # It has its own build of the adapter and of mGBA, so it cannot link the layers that use the other.
  add_layer(processor SOURCES ${hardware_sources})
  target_link_libraries(processor PRIVATE mgba_whole)
  add_layer(emulator SOURCES ${emulator_sources} src/vm/output.cpp USES cc processor)
  set_source_files_properties(
    src/hardware/processor/processor.cpp src/hardware/processor/hooks.cpp src/emulator/profiler.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
  add_web_module(subpixel_emulator SOURCES src/platform/emulator/bridge.cpp USES emulator)
  target_link_options(subpixel_emulator PRIVATE ${bridge_options} -sSTACK_SIZE=1MB)
  target_link_options(subpixel_emulator PRIVATE LINKER:-mllvm,-inline-threshold=0)
  arrange_for_gzip(subpixel_emulator)
  include(cmake/left_out.cmake)
  include(cmake/licenses.cmake)

  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

enable_testing()
add_subdirectory(tests)
