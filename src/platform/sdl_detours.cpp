// The linker sends two calls through here (cmake/left_out.cmake), to bring the first frame sooner.
#include <SDL.h>
#include <emscripten/html5.h>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the linker's names
extern "C" {

SDL_Texture* __real_SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int width,
                                      int height);
EMSCRIPTEN_RESULT __real_emscripten_set_canvas_element_size(const char* target, int width,
                                                            int height);

// Only the font is RGBA, which SDL would convert pixel by pixel. White is the same in either order.
SDL_Texture* __wrap_SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int width,
                                      int height) {
  const Uint32 native = format == SDL_PIXELFORMAT_RGBA32 ? SDL_PIXELFORMAT_BGRA32 : format;
  return __real_SDL_CreateTexture(renderer, native, access, width, height);
}

// Each resize waits for the GPU. SDL makes four as it opens the window: to one pixel, to see
// whether CSS sizes the canvas, and back. Window opens at one pixel, so that none of them is
// needed.
EMSCRIPTEN_RESULT __wrap_emscripten_set_canvas_element_size(const char* target, int width,
                                                            int height) {
  if (width == 1 && height == 1) {
    return EMSCRIPTEN_RESULT_SUCCESS;
  }
  return __real_emscripten_set_canvas_element_size(target, width, height);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
