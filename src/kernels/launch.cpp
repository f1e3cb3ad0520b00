#include "kernels/launch.hpp"

#include <cmath>

#include "kernels/angle.hpp"

namespace subpixel {

double knockback_of(struct Hit hit, double percent, double weight) {
  double hurt = percent / 10 + percent * hit.damage / 20;
  double lightness = 200 / (weight + 100);
  double scaled = hurt * lightness * 1.4 + 18;
  return scaled * hit.growth / 100 + hit.base;
}

double bent_angle(double angle, double x, double y) {
  double sideways = y * cos(angle) - x * sin(angle);
  return angle + 0.17 * sideways;
}

// `angle` is the one after bending.
double speed_factor(double angle, double y) {
  double from_level = fabs(remainder(angle, pi));
  if (from_level > 65 * pi / 180) {
    return 1; // within 25 degrees of vertical
  }
  return 1 + (y > 0 ? 0.095 : 0.08) * y;
}

struct Launch launch_of(double knockback, double angle, double x,
                        double y) {
  if (knockback >= 80 && fabs(angle) >= 0.17) {
    angle = bent_angle(angle, x, y);
  }
  double speed = 0.03 * knockback * speed_factor(angle, y);
  struct Launch launch = {angle, speed,
                          (int)floor(0.4 * knockback)};
  return launch;
}

struct Flight flight_from(struct Launch launch) {
  double across = cos(launch.angle);
  double upward = sin(launch.angle);
  struct Flight f = {0, 0, across, upward, launch.speed, 0};
  return f;
}

void fly(struct Flight* f) {
  f->x += f->speed * f->across;
  f->y += f->speed * f->upward - f->fall;
  f->speed = fmax(f->speed - 0.051, 0);
  f->fall = fmin(f->fall + 0.075, 1.58); // Marth's
}

enum Blast blast_line_at(struct Flight f) {
  bool is_fast = f.speed * f.upward >= 2.4;
  if (f.y >= (is_fast ? fast_top_line : top_line)) {
    return BlastTop;
  }
  if (fabs(f.x) >= side_line) {
    return BlastSide;
  }
  return f.y <= bottom_line ? BlastBottom : BlastNone;
}

enum Blast outcome_of(struct Launch launch) {
  struct Flight f = flight_from(launch);
  enum Blast blast = BlastNone;
  for (int frame = 0; frame < launch.frames && blast == BlastNone;
       frame++) {
    fly(&f);
    blast = blast_line_at(f);
  }
  return blast;
}

} // namespace subpixel
