// Deadzones. A stick's axes x and y run from 0 to 1, and rest near
// 0.5. The radii are in the same units, so 0.5 is the whole travel.
#pragma once

namespace subpixel {

// What the game acts on: 0 at rest, and 1 long at full tilt.
struct Push {
  double x;
  double y;
};

[[nodiscard]] bool is_outside(double x, double y, double r);
// The same test with either of two mistakes in it.
[[nodiscard]] bool is_outside_mistaken(double x, double y, double r,
                                       bool uncentred,
                                       bool flipped);

[[nodiscard]] struct Push no_deadzone(double x, double y,
                                      double outer);
[[nodiscard]] struct Push axial_deadzone(double x, double y,
                                         double inner,
                                         double outer);
[[nodiscard]] struct Push radial_deadzone(double x, double y,
                                          double inner,
                                          double outer);
[[nodiscard]] struct Push scaled_deadzone(double x, double y,
                                          double inner,
                                          double outer);
[[nodiscard]] struct Push hybrid_deadzone(double x, double y,
                                          double inner,
                                          double outer);

} // namespace subpixel
