add_imgui(imgui_with_font ${IMGUI_SOURCE}/imgui.cpp)
add_web_module(baseline
  SOURCES baseline.cpp ${IMGUI_SOURCE}/backends/imgui_impl_sdl2.cpp
  USES imgui_with_font sdl2 sdl2_dom_events)
