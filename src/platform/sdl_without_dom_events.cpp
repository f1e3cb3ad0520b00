// Stands in for SDL_emscriptenevents.c. Its listeners stop the page from scrolling, swallow Tab and
// browser shortcuts, and lose a drag at the canvas's edge, so the page listens instead
// (web/app/player/pointer.ts and keyboard.ts).

// NOLINTBEGIN(readability-identifier-naming): SDL calls these by name
extern "C" {

void Emscripten_RegisterEventHandlers(void* /*window*/) {}

void Emscripten_UnregisterEventHandlers(void* /*window*/) {}

bool Emscripten_HandleCanvasResize(int /*type*/, const void* /*reserved*/, void* /*window*/) {
  return false;
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
