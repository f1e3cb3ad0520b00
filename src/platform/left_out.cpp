// Stands in for the library functions that cmake/left_out.cmake lists. Whoever starts to use one of
// these features must take it off that list.
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the linker's names
extern "C" {

// The renderer is linked straight to the few GL functions that it calls.
void* __wrap_eglGetProcAddress(const char* /*name*/) {
  return nullptr;
}

// Pads are plain joysticks, with our own profiles.
int __wrap_SDL_GameControllerInit() {
  std::abort();
}
int __wrap_SDL_GameControllerInitMappings() {
  return 0;
}
void __wrap_SDL_GameControllerQuit() {}
void __wrap_SDL_GameControllerQuitMappings() {}
void __wrap_SDL_GameControllerHandleDelayedGuideButton(void* /*joystick*/) {}
int __wrap_SDL_IsGameController(int /*device*/) {
  return 0;
}

// ImGui gives the software renderer only triangles.
int __wrap_SDL_DrawPoints(void* /*surface*/, const void* /*points*/, int /*count*/, int /*color*/) {
  std::abort();
}
int __wrap_SDL_DrawLines(void* /*surface*/, const void* /*points*/, int /*count*/, int /*color*/) {
  std::abort();
}
int __wrap_SDL_BlendPoints(void* /*surface*/, const void* /*points*/, int /*count*/, int /*mode*/,
                           int /*r*/, int /*g*/, int /*b*/, int /*a*/) {
  std::abort();
}
int __wrap_SDL_BlendLines(void* /*surface*/, const void* /*points*/, int /*count*/, int /*mode*/,
                          int /*r*/, int /*g*/, int /*b*/, int /*a*/) {
  std::abort();
}
void* __wrap_SDLgfx_rotateSurface(void* /*surface*/, double /*angle*/, int /*smooth*/,
                                  int /*flip_x*/, int /*flip_y*/, const void* /*box*/,
                                  double /*cosine*/, double /*sine*/, const void* /*middle*/) {
  std::abort();
}

// No panel uses ImGui's tables, and ImGui reads no settings file.
void __wrap__ZN5ImGui8EndTableEv() {
  std::abort();
}
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}

// Only for that file and for SDL's hints, of which none that we set is a number.
int __wrap_sscanf(const char* /*text*/, const char* /*format*/, void* /*arguments*/) {
  return 0;
}

} // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
