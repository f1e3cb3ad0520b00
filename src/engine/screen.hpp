// The Game Boy Advance's mode 3 frame buffer. (0, 0) is the top left pixel.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace subpixel {

using Bgr555 = uint16_t;

// Each channel runs from 0 to 31.
[[nodiscard]] constexpr Bgr555 rgb5(int red, int green, int blue) {
  return static_cast<Bgr555>(red | (green << 5) | (blue << 10));
}

// `amount` runs from 0, which gives `from`, to 1, which gives `to`.
[[nodiscard]] Bgr555 blend(Bgr555 from, Bgr555 to, float amount);

// Red in the lowest byte and opaque alpha in the highest, as ImGui takes it.
[[nodiscard]] uint32_t to_rgba(Bgr555 color);

// Orange against blue, which stays distinct under the common kinds of colour blindness.
namespace ink {
constexpr Bgr555 background = rgb5(2, 3, 6);
constexpr Bgr555 grid = rgb5(5, 7, 11);
constexpr Bgr555 white = rgb5(31, 31, 31);
constexpr Bgr555 orange = rgb5(31, 21, 5);
constexpr Bgr555 blue = rgb5(11, 23, 31);
constexpr Bgr555 violet = rgb5(21, 20, 31);
constexpr Bgr555 pink = rgb5(31, 13, 21);
constexpr Bgr555 green = rgb5(12, 28, 18);
} // namespace ink

// Drawing outside the screen is clipped.
class Screen {
public:
  static constexpr int width = 240;
  static constexpr int height = 160;
  static constexpr size_t pixel_count = size_t{width} * height;
  using Pixels = std::array<Bgr555, pixel_count>;

  [[nodiscard]] static constexpr bool contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }
  [[nodiscard]] static constexpr size_t index(int x, int y) {
    return static_cast<size_t>(y) * width + static_cast<size_t>(x);
  }

  void copy_as_bgra(std::span<uint32_t, pixel_count> colors) const;

  void clear(Bgr555 color);
  // The background, with a dot every ten pixels to measure by.
  void clear_to_grid();
  void plot(int x, int y, Bgr555 color);
  void fill(int left, int top, int box_width, int box_height, Bgr555 color);
  void outline(int left, int top, int box_width, int box_height, Bgr555 color);

  [[nodiscard]] Bgr555 at(int x, int y) const {
    return pixels_[index(x, y)];
  }
  // For kernels that draw straight into a GBA's VRAM. Nothing is clipped.
  [[nodiscard]] Bgr555* frame_buffer() {
    return pixels_.data();
  }
  [[nodiscard]] const Pixels& pixels() const {
    return pixels_;
  }

private:
  Pixels pixels_{};
};

} // namespace subpixel
