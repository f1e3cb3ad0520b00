// Stands in for the SDL functions that cmake/left_out.cmake lists.
#include <cstdlib>

#include <SDL.h>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the linker's names
extern "C" {

// The renderer is linked straight to the few GL functions that it calls.
void* __wrap_eglGetProcAddress(const char* /*name*/) {
  return nullptr;
}

// Pads do not go through SDL, so its video alone is started.
int __wrap_SDL_JoystickInit() {
  std::abort();
}
int __wrap_SDL_GameControllerInit() {
  std::abort();
}
void __wrap_SDL_JoystickUpdate() {}

// A page has no environment variables.
char* __wrap_SDL_getenv(const char* /*name*/) {
  return nullptr;
}

// SDL lasts as long as the page.
void __wrap_SDL_VideoQuit() {}
void __wrap_SDL_QuitSubSystem(Uint32 /*flags*/) {}

// The page has the keyboard and the pointer, and sizes the canvas itself.
int __wrap_SDL_KeyboardInit() {
  return 0;
}
int __wrap_SDL_MouseInit() {
  return 0;
}
void __wrap_SDL_SetKeyboardFocus(SDL_Window* /*window*/) {}
void __wrap_SDL_SetMouseFocus(SDL_Window* /*window*/) {}
void __wrap_SDL_ResetMouse() {}
int __wrap_SDL_UpdateMouseCapture(int /*releases*/) {
  return 0;
}
void __wrap_Emscripten_InitMouse() {}
int __wrap_emscripten_request_fullscreen_strategy(const char* /*target*/, bool /*defers*/,
                                                  const void* /*strategy*/) {
  std::abort();
}
int __wrap_emscripten_exit_fullscreen() {
  std::abort();
}

// Everything is polled, so no event is queued. The renderer hears of a resize before this.
int __wrap_SDL_PeepEvents(void* /*events*/, int /*count*/, int /*action*/, int /*first*/,
                          int /*last*/) {
  return 0;
}
void __wrap_SDL_LogMessageV(int /*category*/, int /*priority*/, const char* /*format*/,
                            void* /*arguments*/) {}

// SDL has a loop for each pixel format and blend mode. A canvas has one format, and ImGui one mode.
int __wrap_SDL_BlendFillRects(SDL_Surface* surface, const SDL_Rect* boxes, int count, int /*mode*/,
                              Uint8 red, Uint8 green, Uint8 blue, Uint8 alpha) {
  const Uint32 color = SDL_MapRGB(surface->format, red, green, blue);
  const auto* wanted = reinterpret_cast<const Uint8*>(&color);
  for (int index = 0; index < count; index++) {
    SDL_Rect box;
    if (SDL_IntersectRect(&boxes[index], &surface->clip_rect, &box) == SDL_FALSE) {
      continue;
    }
    for (int y = box.y; y < box.y + box.h; y++) {
      Uint8* row = static_cast<Uint8*>(surface->pixels) + ptrdiff_t{y} * surface->pitch;
      for (int at = 4 * box.x; at < 4 * (box.x + box.w); at++) {
        row[at] = static_cast<Uint8>((wanted[at & 3] * alpha + row[at] * (255 - alpha)) / 255);
      }
    }
  }
  return 0;
}

// ImGui gives the software renderer only triangles and boxes.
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

// Only for ImGui's settings file and for SDL's hints, of which none that we set is a number.
int __wrap_sscanf(const char* /*text*/, const char* /*format*/, void* /*arguments*/) {
  return 0;
}
double __wrap_atof(const char* /*text*/) {
  std::abort();
}
double __wrap_strtod(const char* /*text*/, char** /*end*/) {
  std::abort();
}

} // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
