// mGBA's own structures. Only this folder sees them.
#pragma once

#include <bitset>

#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/io.h>

// This header opens extern "C" again where it means to close it.
#pragma push_macro("CXX_GUARD_START")
#pragma push_macro("CXX_GUARD_END")
#undef CXX_GUARD_START
#undef CXX_GUARD_END
#define CXX_GUARD_START
#define CXX_GUARD_END
extern "C" {
#include <mgba/internal/gba/renderers/video-software.h>
}
#pragma pop_macro("CXX_GUARD_START")
#pragma pop_macro("CXX_GUARD_END")

#include "hardware/gba.hpp"

namespace subpixel::hardware {

constexpr int screen_width = GBA_VIDEO_HORIZONTAL_PIXELS;
constexpr int screen_height = GBA_VIDEO_VERTICAL_PIXELS;

// mGBA draws every line again after any write to video memory. In mode 3 most lines can be spared.
struct BitmapWrites {
  // Since mGBA was last told.
  bool are_new = false;
  // Each of these counts from when that line was last drawn.
  std::bitset<screen_height> to_any_row;
  std::bitset<screen_height> to_own_row;
};

// mGBA's renderer, with the pixels that it draws.
struct Renderer {
  // First, so that mGBA's pointer to it is also one to the Renderer.
  GBAVideoSoftwareRenderer software{};
  // mGBA's own functions. Two of those in `software` are ours, and call these.
  GBAVideoRenderer plain{};
  BitmapWrites writes;
  bool is_drawing = true;
  std::array<color_t, size_t{screen_width} * screen_height> pixels{};

  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // Makes ready to draw from the top, beside the GBA's own renderer and without disturbing it.
  void begin_still(const GBA& gba, uint16_t* palette, GBAOAM* sprites);
  void write_register(uint32_t offset, uint16_t value);
  void draw_lines(int first, int last);
  void mark_all_lines();
  [[nodiscard]] uint16_t color_at(int x, int y) const;
  [[nodiscard]] Picture picture() const;
};

struct Gba::Core {
  // First, so that mGBA's pointer to it is also one to the Core.
  ARMCore cpu{}; // NOLINT(bugprone-invalid-enum-default-initialization): mGBA resets it
  GBA gba{};
  Renderer renderer;
  // Only during a call that was given one.
  Bus* bus = nullptr;
  // Null unless mGBA's own processor runs.
  Processor* processor = nullptr;
  std::string debug_text;

  [[nodiscard]] uint16_t register_at(uint32_t offset) const {
    return gba.memory.io[offset / 2];
  }
};

} // namespace subpixel::hardware
