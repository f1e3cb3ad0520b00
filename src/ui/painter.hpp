// Draws with ImGui. Callers work in CSS pixels; ImGui works in the device's, so edges stay sharp.
#pragma once

#include <span>
#include <string_view>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

struct ImDrawList;
struct ImVec2;

namespace subpixel::ui {

// As the renderer knows it.
using TextureId = uint64_t;

enum class Align : uint8_t { left, middle, right };

struct TextStyle {
  Rgba color = 0;
  Align align = Align::left;
  Face face = Face::sans;
  double size = 13;
};

class Painter {
public:
  explicit Painter(const Theme& theme) : theme_(theme) {}

  // Within an ImGui frame, and before anything is drawn or measured.
  void begin(double pixel_ratio);

  void fill(Rect box, Rgba color, double corner = 0);
  void outline(Rect box, Rgba color, double corner = 0, double thickness = 1);
  void line(Vec from, Vec to, Rgba color, double thickness = 1);
  void dashed_line(Vec from, Vec to, Rgba color);
  void polyline(std::span<const Vec> points, Rgba color, double thickness);
  void arrow(Vec from, Vec to, Rgba color, double thickness);
  void triangle(Vec a, Vec b, Vec c, Rgba color);
  void disc(Vec middle, double radius, Rgba color);
  void ring(Vec middle, double radius, Rgba color, double thickness = 1);
  void image(Rect box, TextureId texture);

  // One line, centred vertically. Text too wide for the box is set smaller, never cut off.
  void text(Rect box, std::string_view words, TextStyle style);
  [[nodiscard]] double text_width(std::string_view words, TextStyle style) const;

  void push_clip(Rect box);
  void pop_clip();

  [[nodiscard]] double pixel_ratio() const {
    return pixel_ratio_;
  }
  [[nodiscard]] ImVec2 to_device(Vec point) const;
  [[nodiscard]] Vec from_device(ImVec2 point) const;

private:
  [[nodiscard]] float to_device(double length) const;
  [[nodiscard]] ImVec2 snapped(Vec point) const;
  [[nodiscard]] float line_height(const TextStyle& style) const;
  [[nodiscard]] const Font& font_of(const TextStyle& style) const;

  const Theme& theme_;
  double pixel_ratio_ = 1;
  ImDrawList* list_ = nullptr;
};

} // namespace subpixel::ui
