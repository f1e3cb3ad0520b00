// The page's colours and fonts, which the page hands over so that the two always match.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

struct ImFont;

#include "ui/geometry.hpp"

namespace subpixel::ui {

// Red in the lowest byte, alpha in the highest.
using Rgba = uint32_t;

[[nodiscard]] constexpr Rgba faded(Rgba color, double opacity) {
  return (color & 0x00FFFFFFU) | (static_cast<Rgba>(opacity * 255) << 24);
}

// In the order of `engineColors` in web/app/player/theme.ts.
struct Colors {
  Rgba surface = 0;
  Rgba sunken = 0;
  Rgba rule = 0;
  Rgba text = 0;
  Rgba muted = 0;
  Rgba accent = 0;
  Rgba on_accent = 0;
  Rgba orange = 0;
  Rgba blue = 0;
  Rgba pink = 0;
  Rgba green = 0;
  Rgba bezel = 0;
  Rgba on_bezel = 0;
};

enum class Face : uint8_t { mono, sans };

struct Font {
  ImFont* font = nullptr;
  // ImGui sizes a font by its line, and CSS by its em.
  float line_per_em = 1;
};

// A line of text as it was drawn, in CSS pixels.
struct DrawnText {
  std::string_view words;
  ImFont* font = nullptr;
  double size = 0;
  // How much wider it is than its box. Negative if it fits.
  double overflow = 0;
  Rect place;
};

struct Theme {
  Colors colors;
  std::array<Font, 2> fonts;
  // The tests read the canvas through this.
  void (*on_text)(const DrawnText& text) = nullptr;

  void set_color(size_t index, Rgba color);

  // A second file for the face added last supplies the glyphs that the first one lacks.
  void add_font(Face face, std::string_view ttf, float line_per_em);
};

} // namespace subpixel::ui
