// From a stick's value to a game's input, as Super Smash Bros. for
// Wii U does it. Each axis is a whole number from -127 to 127,
// positive to the right and up. Angles are in radians.
#pragma once

namespace subpixel {

struct Pipeline {
  double divisor; // the game has 118
  double limit;   // the game has 1
  double cut;     // the game has 0.2
};

[[nodiscard]] double game_input(int value);
[[nodiscard]] double pipeline_input(int value, struct Pipeline p);

[[nodiscard]] double least_angle(struct Pipeline p);
[[nodiscard]] double full_input_angle(struct Pipeline p,
                                      double radius);
[[nodiscard]] double full_input_angle_by_asin(struct Pipeline p,
                                              double radius);

} // namespace subpixel
