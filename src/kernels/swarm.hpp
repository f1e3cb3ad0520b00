// Many balls at once, in each number type. A frame is three passes:
// move, place and draw.
#pragma once

#include <cstdint>

#include "kernels/ball.hpp"

namespace subpixel {

enum Number : uint8_t {
  NumberWhole,
  NumberFixed,
  NumberFloating,
  NumberDda
};

constexpr int most_balls = 10000;

// A Dda in half the room, so that the most balls fit in a GBA's 256
// KB.
struct SmallDda {
  int16_t q;
  int16_t r;
  int16_t a;
  int16_t b;
};

// Each has x, then y. Only the member of the swarm's number type is
// ever used.
union Ball {
  struct Axis integer[2];
  struct FloatAxis floating[2];
  struct SmallDda dda[2];
};

// Ball n is the same whatever the count, and as nearly the same as
// each type allows.
void launch_balls(union Ball balls[], int count,
                  enum Number number);
void move_balls(union Ball balls[], int count, enum Number number);

// A place is the index of a ball's top left pixel, on a screen 240
// wide.
void place_balls(const union Ball balls[], int count,
                 enum Number number, uint16_t places[]);

void erase_balls(uint16_t pixels[], const uint16_t places[],
                 int count, uint16_t background);
void draw_balls(uint16_t pixels[], const uint16_t places[],
                int count, const uint16_t colors[4]);

} // namespace subpixel
