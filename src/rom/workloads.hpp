// Everything whose cost is measured. It is built twice: as Thumb code that stays in the cartridge,
// and as ARM code that is copied to IWRAM. A call through this table reaches either.
#pragma once

#include "engine/rom_settings.hpp"

namespace subpixel::rom {

struct Pixel {
  int x;
  int y;
};

// `none` is the cost of the measuring loop itself.
enum class Operation : uint8_t {
  none,
  int_add,
  int_multiply,
  int_divide,
  wide_multiply,
  float_add,
  float_multiply,
  float_divide,
  sine,
  memory,
  branch,
  call,
  constant_divide,
  wide_divide,
  float_compare,
  float_from_int,
  int_from_float,
  double_add,
  double_multiply,
  double_divide,
  float_root,
  float_floor,
};

struct Workloads {
  // Moves the ball a frame, and rounds it.
  Pixel (*step_ball[4])(RomBall& ball);
  decltype(move_balls)* move;
  decltype(place_balls)* place;
  decltype(erase_balls)* erase;
  decltype(draw_balls)* draw;
  // Whole pixels have no line of their own, and take the DDA's.
  void (*draw_line)(const RomLine& line, Number number);
  // Once on each pair of words, which are floats' bits for the float operations.
  void (*repeat)(Operation operation, const int32_t words[], int pairs);
};

extern "C" const Workloads workloads_in_rom;
extern "C" const Workloads workloads_in_iwram;

// Also sets the wait states.
[[nodiscard]] const Workloads& use_placement(Placement placement);

} // namespace subpixel::rom
