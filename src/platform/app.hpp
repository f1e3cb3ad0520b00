// Everything that the engine holds. The session works alone; the rest needs a canvas.
#pragma once

#include "engine/console.hpp"
#include "engine/input_mixer.hpp"
#include "engine/pads/browser_pads.hpp"
#include "labs/catalog.hpp"
#include "platform/display.hpp"
#include "platform/window.hpp"

namespace subpixel::platform {

struct App {
  Session session{lab_catalog()};
  Console console{session};
  InputMixer mixer{session};
  Display display;
  Window window;
  BrowserPads gamepads;
  // From the keyboard, the touch keys and the pads, as of the last poll.
  InputFrame input;
};

// There is one, because SDL and ImGui have one canvas.
[[nodiscard]] App& app();

} // namespace subpixel::platform
