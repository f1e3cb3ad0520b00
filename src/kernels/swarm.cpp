#include "kernels/swarm.hpp"

#include "kernels/fixed.hpp"
#include "kernels/random.hpp"

namespace subpixel {

// A ball is 2 pixels square.
static constexpr int screen_width = 240;
static constexpr int right_wall = 238;
static constexpr int bottom_wall = 158;

static void launch_axis(union Ball* ball, int axis,
                        enum Number number, uint32_t bits) {
  int start =
      (int)(bits & 0xFFFF) % (axis == 0 ? right_wall : bottom_wall);
  int sign = bits >> 31 == 0 ? 1 : -1;
  int hundredths = sign * (20 + (int)(bits >> 16 & 0x7F));
  if (number == NumberWhole) {
    struct Axis whole = {start, hundredths / 100 + sign};
    ball->integer[axis] = whole;
  } else if (number == NumberFixed) {
    struct Axis raw = {fix_from_int(start),
                       fix_from_int(hundredths) / 100};
    ball->integer[axis] = raw;
  } else if (number == NumberFloating) {
    struct FloatAxis floating = {(float)start,
                                 (float)hundredths / 100};
    ball->floating[axis] = floating;
  } else {
    struct SmallDda dda = {(int16_t)start, 0, (int16_t)hundredths,
                           100};
    ball->dda[axis] = dda;
  }
}

void launch_balls(union Ball balls[], int count,
                  enum Number number) {
  for (int i = 0; i < 2 * count; i++) {
    launch_axis(&balls[i / 2], i % 2, number,
                random_bits(6, (uint32_t)i));
  }
}

static void move_fixed(union Ball balls[], int count, int bits) {
  for (int i = 0; i < count; i++) {
    step_axis(&balls[i].integer[0], right_wall << bits);
    step_axis(&balls[i].integer[1], bottom_wall << bits);
  }
}

static void move_float(union Ball balls[], int count) {
  for (int i = 0; i < count; i++) {
    step_float_axis(&balls[i].floating[0], right_wall);
    step_float_axis(&balls[i].floating[1], bottom_wall);
  }
}

static struct Dda unpacked(struct SmallDda small) {
  struct Dda axis = {small.q, small.r, small.a, small.b};
  return axis;
}

static void step_small_dda(struct SmallDda* small, int wall) {
  struct Dda axis = unpacked(*small);
  step_dda_axis(&axis, wall);
  small->q = (int16_t)axis.q;
  small->r = (int16_t)axis.r;
  small->a = (int16_t)axis.a;
}

void move_balls(union Ball balls[], int count, enum Number number) {
  if (number == NumberFloating) {
    move_float(balls, count);
  } else if (number == NumberDda) {
    for (int i = 0; i < count; i++) {
      step_small_dda(&balls[i].dda[0], right_wall);
      step_small_dda(&balls[i].dda[1], bottom_wall);
    }
  } else {
    move_fixed(balls, count, number == NumberFixed ? fix_bits : 0);
  }
}

static uint16_t place_at(int x, int y) {
  return (uint16_t)(y * screen_width + x);
}

// A loop for each type, so that no ball pays for the choice.
void place_balls(const union Ball balls[], int count,
                 enum Number number, uint16_t places[]) {
  for (int i = 0; number == NumberWhole && i < count; i++) {
    const struct Axis* axes = balls[i].integer;
    places[i] = place_at(axes[0].position, axes[1].position);
  }
  for (int i = 0; number == NumberFixed && i < count; i++) {
    const struct Axis* axes = balls[i].integer;
    places[i] = place_at(round_fix(axes[0].position),
                         round_fix(axes[1].position));
  }
  for (int i = 0; number == NumberFloating && i < count; i++) {
    const struct FloatAxis* axes = balls[i].floating;
    places[i] = place_at(round_float(axes[0].position),
                         round_float(axes[1].position));
  }
  for (int i = 0; number == NumberDda && i < count; i++) {
    const struct SmallDda* axes = balls[i].dda;
    places[i] = place_at(dda_round(unpacked(axes[0])),
                         dda_round(unpacked(axes[1])));
  }
}

static void paint_ball(uint16_t corner[], uint16_t color) {
  corner[0] = color;
  corner[1] = color;
  corner[screen_width] = color;
  corner[screen_width + 1] = color;
}

void erase_balls(uint16_t pixels[], const uint16_t places[],
                 int count, uint16_t background) {
  for (int i = 0; i < count; i++) {
    paint_ball(pixels + places[i], background);
  }
}

void draw_balls(uint16_t pixels[], const uint16_t places[],
                int count, const uint16_t colors[4]) {
  for (int i = 0; i < count; i++) {
    paint_ball(pixels + places[i], colors[i & 3]);
  }
}

} // namespace subpixel
