# The parts of SDL2 that the engine uses: video, the two renderers, events and joysticks.
# SDL's own CMake project takes minutes to configure under Emscripten and builds far more.
fetch_source(sdl2)

set(sdl2_folders
  . atomic cpuinfo events file haptic haptic/dummy joystick joystick/virtual loadso/dummy
  render render/opengles2 render/software stdlib thread thread/generic timer timer/unix
  video video/emscripten)
list(TRANSFORM sdl2_folders REPLACE "(.+)" "${SDL2_SOURCE}/src/\\1/*.c")
file(GLOB sdl2_sources ${sdl2_folders})

set(sdl2_dom_events ${SDL2_SOURCE}/src/video/emscripten/SDL_emscriptenevents.c)
list(REMOVE_ITEM sdl2_sources ${sdl2_dom_events})

add_library(sdl2 STATIC ${sdl2_sources})
target_include_directories(sdl2 SYSTEM PUBLIC ${SDL2_SOURCE}/include)
target_compile_options(sdl2 PRIVATE
  ${size_options} -w -fno-strict-overflow "SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/sdl2_config.h\"")

set_source_files_properties(${SDL2_SOURCE}/src/./SDL_error.c
  PROPERTIES COMPILE_DEFINITIONS KEEPS_SDL_ERRORS)

# SDL's own DOM listeners are optional: see src/platform/sdl_without_dom_events.cpp.
add_library(sdl2_dom_events OBJECT EXCLUDE_FROM_ALL ${sdl2_dom_events})
target_link_libraries(sdl2_dom_events PUBLIC sdl2)
target_compile_options(sdl2_dom_events PRIVATE ${size_options} -w)
