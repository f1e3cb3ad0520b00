// Everything that the engine holds. The session works alone; the rest needs a canvas.
#pragma once

#include <string>

#include "engine/console.hpp"
#include "labs/catalog.hpp"
#include "platform/display.hpp"
#include "platform/gamepads.hpp"

namespace subpixel::platform {

struct App {
  Session session{lab_catalog()};
  Console console{session};
  Display display;
  Gamepads gamepads;
  // From the keyboard, the touch keys and the pads, as of the last poll.
  InputFrame input;
};

// There is one, because SDL and ImGui have one canvas.
[[nodiscard]] inline App& app() {
  static App instance;
  return instance;
}

// Hands text to the page. It stays valid until the next call.
[[nodiscard]] inline const char* lend(std::string text) {
  static std::string lent;
  lent = std::move(text);
  return lent.c_str();
}

} // namespace subpixel::platform
