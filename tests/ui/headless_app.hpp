// The whole engine with its real fonts, and no canvas: what src/platform runs, less SDL.
#pragma once

#include <string>
#include <vector>

#include "engine/console.hpp"
#include "engine/input_mixer.hpp"
#include "labs/catalog.hpp"
#include "platform/display.hpp"
#include "workbench/workbench.hpp"

namespace subpixel::testing {

struct Label {
  std::string words;
  double size = 0;
  double overflow = 0;
  ui::Rect place;
};

class HeadlessApp {
public:
  HeadlessApp();
  HeadlessApp(const HeadlessApp&) = delete;
  HeadlessApp& operator=(const HeadlessApp&) = delete;
  ~HeadlessApp();

  // Draws a frame. Returns what is wrong with it, or nothing: a NaN, a missing glyph, a colour that
  // a GBA does not have.
  [[nodiscard]] std::string draw();

  // Of the last frame.
  [[nodiscard]] static const std::vector<Label>& labels();

  workbench::Workbench bench;
  Session session{lab_catalog()};
  Console console{session};
  InputMixer mixer{session};
  platform::Display display;
};

// Whether a text has C's spelling of a number that is not one.
[[nodiscard]] bool spells_nan(std::string_view words);

} // namespace subpixel::testing
