#include "labs/sphere/guides.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"

namespace subpixel::sphere {
namespace {

constexpr Bgr555 faint = rgb5(10, 12, 18);

// Anything behind the centre is dimmed.
void mark(Screen& screen, const Globe& globe, const Point3& point, int side, Bgr555 color) {
  const auto [x, y, nearness] = globe.pixel_of(point);
  screen.fill(x - side / 2, y - side / 2, side, side,
              nearness >= 0 ? color : blend(ink::background, color, 0.55F));
}

void join(Screen& screen, const Globe& globe, const Point3& from, const Point3& to, Bgr555 color) {
  constexpr int pieces = 100;
  for (int i = 0; i <= pieces; i++) {
    const float share = static_cast<float>(i) / pieces;
    mark(screen, globe,
         {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
          std::lerp(from.z, to.z, share)},
         1, color);
  }
}

void draw_cube(Screen& screen, const Globe& globe, float half) {
  for (const float a : {-half, half}) {
    for (const float b : {-half, half}) {
      join(screen, globe, {-half, a, b}, {half, a, b}, faint);
      join(screen, globe, {a, -half, b}, {a, half, b}, faint);
      join(screen, globe, {a, b, -half}, {a, b, half}, faint);
    }
  }
}

void draw_angles(Screen& screen, const Globe& globe, const Attempt& attempt, int steps) {
  if (steps >= 2 && attempt.is_kept) {
    draw_parallel(screen, globe, std::sin(attempt.latitude), ink::orange,
                  blend(ink::background, ink::orange, 0.4F));
  }
  for (int degrees = -90; degrees <= 90 && steps >= 3; degrees++) {
    mark(screen, globe, point_at(static_cast<float>(to_radians(degrees)), attempt.longitude), 1,
         ink::violet);
  }
}

} // namespace

void draw_rejects(Screen& screen, const Globe& globe, const Sampled& set) {
  constexpr uint32_t most_tries_shown = 2000;
  draw_cube(screen, globe, set.sampler().cube);
  for (uint32_t index = 0; index < std::min(set.cloud().tries, most_tries_shown); index++) {
    const Attempt attempt = set.sampler().attempt(index);
    if (!attempt.is_kept) {
      mark(screen, globe, attempt.raw, 1, ink::pink);
    }
  }
}

void draw_working(Screen& screen, const Globe& globe, const Sampled& set, const Attempt& attempt,
                  int pick, int steps) {
  const Sampler& sampler = set.sampler();
  draw_ball(screen, globe);
  for (int index = 0; index < std::min(pick - 1, sampler.count); index++) {
    const Attempt earlier = sampler.attempt(static_cast<uint32_t>(index));
    if (earlier.is_kept) {
      mark(screen, globe, earlier.point, 2, ink::blue);
    }
  }

  if (sampler.goes_by_angles()) {
    draw_angles(screen, globe, attempt, steps);
  } else {
    if (sampler.method != SphereMethod::gaussian) {
      draw_cube(screen, globe, sampler.method == SphereMethod::shell ? sampler.cube : 1);
    }
    if (steps >= 3) {
      join(screen, globe, {}, attempt.raw, ink::violet);
    }
    if (steps >= 2) {
      mark(screen, globe, attempt.raw, 3, steps >= 3 && !attempt.is_kept ? ink::pink : ink::orange);
    }
  }
  if (steps >= 4 && attempt.is_kept) {
    join(screen, globe, {}, attempt.point, ink::white);
    mark(screen, globe, attempt.point, 5, ink::white);
  }
}

} // namespace subpixel::sphere
