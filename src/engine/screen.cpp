#include "engine/screen.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {

int channel(Bgr555 color, int index) {
  return (color >> (5 * index)) & 31;
}

} // namespace

Bgr555 blend(Bgr555 from, Bgr555 to, float amount) {
  const auto mixed = [&](int index) {
    const auto difference = static_cast<float>(channel(to, index) - channel(from, index));
    return channel(from, index) + static_cast<int>(std::lround(difference * amount));
  };
  return rgb5(mixed(0), mixed(1), mixed(2));
}

uint32_t to_rgba(Bgr555 color) {
  const uint32_t spread = (color & 0x1FU) | ((color & 0x3E0U) << 3) | ((color & 0x7C00U) << 6);
  // Repeating each channel's top bits takes 31 to 255.
  return 0xFF000000U | (spread << 3) | ((spread >> 2) & 0x070707U);
}

void Screen::copy_as_bgra(std::span<uint32_t, pixel_count> colors) const {
  std::ranges::transform(pixels_, colors.begin(), [](Bgr555 color) {
    const uint32_t rgba = to_rgba(color);
    return (rgba & 0xFF00FF00) | ((rgba & 0xFF) << 16) | ((rgba >> 16) & 0xFF);
  });
}

void Screen::clear(Bgr555 color) {
  pixels_.fill(color);
}

void Screen::clear_to_grid() {
  clear(ink::background);
  for (int y = 0; y < height; y += 10) {
    for (int x = 0; x < width; x += 10) {
      plot(x, y, ink::grid);
    }
  }
}

void Screen::plot(int x, int y, Bgr555 color) {
  if (contains(x, y)) {
    pixels_[index(x, y)] = color;
  }
}

void Screen::fill(int left, int top, int box_width, int box_height, Bgr555 color) {
  const int first = std::max(left, 0);
  const int count = std::min(left + box_width, width) - first;
  for (int y = std::max(top, 0); count > 0 && y < std::min(top + box_height, height); y++) {
    std::fill_n(&pixels_[index(first, y)], count, color);
  }
}

void Screen::outline(int left, int top, int box_width, int box_height, Bgr555 color) {
  fill(left, top, box_width, 1, color);
  fill(left, top + box_height - 1, box_width, 1, color);
  fill(left, top, 1, box_height, color);
  fill(left + box_width - 1, top, 1, box_height, color);
}

} // namespace subpixel
