// A launched player in Super Smash Bros. for Wii U. The constants
// are those of rubendal/Sm4sh-Calculator. y is up, angles are in
// radians, and x and y inputs run from -1 to 1.
#pragma once

#include <cstdint>

namespace subpixel {

struct Hit {
  double damage;
  double base;
  double growth;
};

// How a player leaves the ground.
struct Launch {
  double angle;
  double speed;
  int frames;
};

struct Flight {
  double x;
  double y;
  double across; // the launch direction's cosine
  double upward; // and its sine
  double speed;
  double fall;
};

enum Blast : uint8_t {
  BlastNone,
  BlastSide,
  BlastTop,
  BlastBottom
};

constexpr double side_line = 240;
constexpr double fast_top_line = 180;
constexpr double top_line = 210;
constexpr double bottom_line = -115;

// `percent` is the damage after the hit.
[[nodiscard]] double knockback_of(struct Hit hit, double percent,
                                  double weight);

[[nodiscard]] double bent_angle(double angle, double x, double y);
[[nodiscard]] double speed_factor(double angle, double y);
[[nodiscard]] struct Launch launch_of(double knockback,
                                      double angle, double x,
                                      double y);

[[nodiscard]] struct Flight flight_from(struct Launch launch);
void fly(struct Flight* f);
[[nodiscard]] Blast blast_line_at(struct Flight f);

// Flies to the end of the launch, or to the first blast line.
[[nodiscard]] Blast outcome_of(struct Launch launch);

} // namespace subpixel
