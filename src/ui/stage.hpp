// The GBA screen in its bezel, and what panels lay over it: handles and a legend.
#pragma once

#include <initializer_list>
#include <optional>

#include "ui/context.hpp"

namespace subpixel::ui {

enum class Mark : uint8_t { solid, hollow };

struct LegendEntry {
  std::string_view label;
  Bgr555 color;
  Mark mark = Mark::solid;
  // Left out, the entry is always shown.
  std::string_view caption;
};

class Stage {
public:
  static constexpr double legend_height = 26;

  // `side` is that of one GBA pixel.
  Stage(Context& ui, Rect bezel, double side, TextureId texture);

  [[nodiscard]] Rect bezel() const {
    return bezel_;
  }
  [[nodiscard]] Rect screen() const {
    return screen_;
  }
  // The side of one GBA pixel.
  [[nodiscard]] double pixel() const {
    return screen_.width / Screen::width;
  }
  // Whole GBA coordinates are the middles of pixels.
  [[nodiscard]] Vec to_canvas(Vec on_screen) const;
  [[nodiscard]] Vec to_screen(Vec on_canvas) const;

  // A ring that can be dragged. Returns where the user is holding it, if anywhere.
  // One that is off the screen is shown where the way to it from `anchor` leaves the screen.
  std::optional<Vec> handle(const std::string& name, Vec middle, Vec anchor);

  // A box on the screen, given in GBA pixels.
  [[nodiscard]] Rect box_of(Rect on_screen) const;

  // Words over the screen, in a box of GBA pixels. They grow and shrink with it.
  void label(Rect on_screen, std::string_view words, Bgr555 color, Align align = Align::left) const;

  void legend(std::initializer_list<LegendEntry> entries);

private:
  Context& ui_;
  Rect bezel_;
  Rect screen_;
};

} // namespace subpixel::ui
