# Dear ImGui. In a page it is drawn through SDL_Renderer, which falls back to software where WebGL
# is off. On the host it draws nowhere, for the tests.
fetch_source(imgui)

# `main_source` is imgui.cpp.
function(add_imgui name main_source)
  add_library(${name} STATIC EXCLUDE_FROM_ALL
    ${main_source}
    ${IMGUI_SOURCE}/imgui_draw.cpp
    ${IMGUI_SOURCE}/imgui_tables.cpp
    ${IMGUI_SOURCE}/imgui_widgets.cpp)
  target_include_directories(${name} SYSTEM PUBLIC ${IMGUI_SOURCE} ${IMGUI_SOURCE}/backends)
  target_compile_definitions(${name} PUBLIC
    IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
    IMGUI_DISABLE_DEMO_WINDOWS
    IMGUI_DISABLE_FILE_FUNCTIONS
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
  target_compile_options(${name} PRIVATE ${size_options} -w)
  if(EMSCRIPTEN)
    target_sources(${name} PRIVATE ${IMGUI_SOURCE}/backends/imgui_impl_sdlrenderer2.cpp)
    target_link_libraries(${name} PRIVATE sdl2)
  endif()
endfunction()

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/trimmed_imgui.cmake)
  write_trimmed_imgui(${PROJECT_BINARY_DIR}/generated/imgui.cpp)
  add_imgui(imgui ${PROJECT_BINARY_DIR}/generated/imgui.cpp)
else()
  add_imgui(imgui ${IMGUI_SOURCE}/imgui.cpp)
endif()
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEFAULT_FONT)
