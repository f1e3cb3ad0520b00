// What the GBA ROM starts with. It is one block of the file, which the engine rewrites for a
// download, so it must be laid out alike on ARM and in WebAssembly: whole words only.
#pragma once

#include <cstdint>

#include "engine/screen.hpp"
#include "kernels/line.hpp"
#include "kernels/swarm.hpp"

namespace subpixel {

// NOLINTBEGIN(performance-enum-size): each fills a word
enum class Scene : int32_t { ball, balls, line, measure };
enum class Placement : int32_t { rom, rom_fast, iwram };
// NOLINTEND(performance-enum-size)

constexpr Bgr555 swarm_colors[4] = {ink::orange, ink::blue, ink::violet, ink::white};

// The motion lab's ball, ready in every number type. Each has x, then y.
struct RomBall {
  Axis whole[2] = {{40, 1}, {110, -1}};
  Axis fixed[2] = {{40 * 256, 282}, {110 * 256, -230}};
  FloatAxis floating[2] = {{40, 1.1F}, {110, -0.9F}};
  Dda dda[2] = {{40, 0, 11, 10}, {110, 0, -9, 10}};
  int32_t fraction_bits = 8;
  int32_t truncates = 0;
  int32_t stores_rounded = 0;
};

struct RomLine {
  Line ends = {30, 125, 205, 52};
  int32_t starting_r = 87;
  int32_t is_one_octant = 0;
};

struct RomSettings {
  // By which the block is found.
  char mark[16] = "SUBPIXEL-PARAMS";
  // For tests, which patch this word and the next: it holds still after this many frames.
  int32_t last_frame = INT32_MAX;
  Scene scene = Scene::balls;
  int32_t number = static_cast<int32_t>(NumberFixed);
  Placement placement = Placement::rom;
  int32_t balls = 400;
  RomBall ball;
  RomLine line;
};

static_assert(sizeof(RomSettings) == 152);

} // namespace subpixel
