// What the kernels cost on a GBA, in cycles, as mGBA counts them. docs/contributing/gba.md has the
// method.
#pragma once

#include <cstddef>

#include "engine/rom_settings.hpp"

namespace subpixel {

constexpr int cycles_a_frame = 280'896;

// In pixels.
constexpr int measured_line_lengths[] = {2, 5, 10, 20, 30, 40, 60, 80, 120, 160, 240};
constexpr size_t measured_line_count = sizeof measured_line_lengths / sizeof(int);

constexpr size_t operation_count = 8;
constexpr size_t further_operation_count = 13;

struct SwarmCost {
  double move;
  double place;
  double draw;

  [[nodiscard]] double total() const {
    return move + place + draw;
  }
};

struct Costs {
  // These two are by Number. A ball step moves and rounds one ball that is kept in IWRAM.
  double ball_step[4];
  SwarmCost swarm[4];
  // By the line lab's method: DDA, 24.8, float.
  double lines[3][measured_line_count];
  // int +, × and ÷, the wide 24.8 ×, float +, × and ÷, and sinf.
  double operations[operation_count];
  // For estimating students' programs: the rest of Operation in src/rom/workloads.hpp.
  double further_operations[further_operation_count];

  // Between the measured lengths and past them, along a straight line.
  [[nodiscard]] double line(size_t method, double length) const;
  // The shortest line for which 24.8 is quicker than the DDA. 0 if none on the screen is.
  [[nodiscard]] int crossover() const;
};

[[nodiscard]] const Costs& costs_in(Placement placement);

} // namespace subpixel
