#include "ui/painter.hpp"

#include <cfloat>

#include <imgui.h>

namespace subpixel::ui {

namespace {

// Only the sans face has Japanese, whose first bytes in UTF-8 start at 0xE3.
TextStyle able_to_show(std::string_view words, TextStyle style) {
  if (std::ranges::any_of(words, [](char c) { return static_cast<unsigned char>(c) >= 0xE3; })) {
    style.face = Face::sans;
  }
  return style;
}

} // namespace

void Painter::begin(double pixel_ratio) {
  pixel_ratio_ = pixel_ratio;
  list_ = ImGui::GetWindowDrawList();
}

void Painter::fill(Rect box, Rgba color, double corner) {
  list_->AddRectFilled(snapped(box.at(0, 0)), snapped(box.at(1, 1)), color, to_device(corner));
}

void Painter::outline(Rect box, Rgba color, double corner, double thickness) {
  list_->AddRect(snapped(box.at(0, 0)), snapped(box.at(1, 1)), color, to_device(corner), 0,
                 to_device(thickness));
}

void Painter::line(Vec from, Vec to, Rgba color, double thickness) {
  if (from.x != to.x && from.y != to.y) {
    polyline(std::array{from, to}, color, thickness);
    return;
  }
  // A level or upright line covers whole device pixels.
  const float side = std::max(1.0F, std::round(to_device(thickness)));
  const Vec half{thickness / 2, thickness / 2};
  const ImVec2 first = snapped(Vec{std::min(from.x, to.x), std::min(from.y, to.y)} - half);
  const ImVec2 last = snapped(Vec{std::max(from.x, to.x), std::max(from.y, to.y)} - half);
  list_->AddRectFilled(first, {last.x + side, last.y + side}, color);
}

void Painter::dashed_line(Vec from, Vec to, Rgba color) {
  const int dashes = std::max(1, static_cast<int>((to - from).length() / 7));
  const Vec period = (to - from) * (1.0 / dashes);
  for (int i = 0; i < dashes; i++) {
    line(from + period * i, from + period * (i + 0.45), color);
  }
}

void Painter::polyline(std::span<const Vec> points, Rgba color, double thickness) {
  for (const Vec point : points) {
    list_->PathLineTo(to_device(point));
  }
  list_->PathStroke(color, 0, to_device(thickness));
}

void Painter::arrow(Vec from, Vec to, Rgba color, double thickness) {
  const double length = (to - from).length();
  if (length < 1) {
    return;
  }
  const Vec head = (to - from) * (std::min(length, 4 + 2.5 * thickness) / length);
  const Vec barb = Vec{-head.y, head.x} * 0.45;
  polyline(std::array{from, to - head * 0.8}, color, thickness);
  triangle(to, to - head + barb, to - head - barb, color);
}

void Painter::triangle(Vec a, Vec b, Vec c, Rgba color) {
  // ImGui smooths only the edges of a clockwise shape.
  const bool is_clockwise = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
  list_->AddTriangleFilled(to_device(a), to_device(is_clockwise ? b : c),
                           to_device(is_clockwise ? c : b), color);
}

void Painter::disc(Vec middle, double radius, Rgba color) {
  list_->AddCircleFilled(to_device(middle), to_device(radius), color);
}

void Painter::ring(Vec middle, double radius, Rgba color, double thickness) {
  list_->AddCircle(to_device(middle), to_device(radius), color, 0, to_device(thickness));
}

void Painter::image(Rect box, TextureId texture) {
  list_->AddImage(texture, snapped(box.at(0, 0)), snapped(box.at(1, 1)));
}

void Painter::text(Rect box, std::string_view words, TextStyle style) {
  constexpr double smallest_size = 8;
  style = able_to_show(words, style);
  double width = text_width(words, style);
  while (width > box.width && style.size > smallest_size) {
    style.size -= 1;
    width = text_width(words, style);
  }
  const double share_before = static_cast<int>(style.align) / 2.0;
  const Rect taken{box.left + (box.width - width) * share_before, box.middle().y - style.size / 2,
                   width, style.size};
  if (theme_.on_text != nullptr) {
    theme_.on_text({words, font_of(style).font, style.size, width - box.width, taken});
  }

  const float height = line_height(style);
  // ImGui rounds a font's ascent up, which would set the text low.
  const double above_middle = (height / 2 + 0.75) / pixel_ratio_;
  const ImVec2 start = snapped({taken.left, box.middle().y - above_middle});
  list_->AddText(font_of(style).font, height, start, style.color, words.data(),
                 words.data() + words.size());
}

double Painter::text_width(std::string_view words, TextStyle style) const {
  style = able_to_show(words, style);
  const ImVec2 size = font_of(style).font->CalcTextSizeA(line_height(style), FLT_MAX, 0,
                                                         words.data(), words.data() + words.size());
  return size.x / pixel_ratio_;
}

void Painter::push_clip(Rect box) {
  list_->PushClipRect(snapped(box.at(0, 0)), snapped(box.at(1, 1)), true);
}

void Painter::pop_clip() {
  list_->PopClipRect();
}

ImVec2 Painter::to_device(Vec point) const {
  return {to_device(point.x), to_device(point.y)};
}

Vec Painter::from_device(ImVec2 point) const {
  return {point.x / pixel_ratio_, point.y / pixel_ratio_};
}

float Painter::to_device(double length) const {
  return static_cast<float>(length * pixel_ratio_);
}

ImVec2 Painter::snapped(Vec point) const {
  return {std::round(to_device(point.x)), std::round(to_device(point.y))};
}

float Painter::line_height(const TextStyle& style) const {
  return std::max(1.0F, std::round(to_device(style.size) * font_of(style).line_per_em));
}

const Font& Painter::font_of(const TextStyle& style) const {
  return theme_.fonts[static_cast<size_t>(style.face)];
}

} // namespace subpixel::ui
