// Prints what the kernels give for a spread of inputs. tools/compare-kernel-traces checks that the
// host and WebAssembly print the same.
#include <array>
#include <cstddef>
#include <cstdio>
#include <span>

#include "kernels/ball.hpp"
#include "kernels/bounce.hpp"
#include "kernels/fixed_formats.hpp"
#include "kernels/line.hpp"
#include "kernels/random.hpp"
#include "kernels/sphere.hpp"

using namespace subpixel;

namespace {

int pick(uint32_t seed, uint32_t n, int low, int high) {
  return low + static_cast<int>(random_bits(seed, n) % static_cast<uint32_t>(high - low + 1));
}

void trace_ball(uint32_t seed) {
  constexpr int wall = 235;
  const int start = pick(seed, 0, 0, wall);
  const int a = pick(seed, 1, -900, 900);
  const int b = pick(seed, 2, 60, 999);
  const double velocity = static_cast<double>(a) / b;

  Axis fixed{fix_from_int(start), fix_from_decimal(velocity)};
  FloatAxis floating{static_cast<float>(start), static_cast<float>(velocity)};
  Dda dda{.q = start, .r = 0, .a = a, .b = b};
  for (int frame = 0; frame < 600; frame++) {
    step_axis(&fixed, fix_from_int(wall));
    step_float_axis(&floating, wall);
    step_dda_axis(&dda, wall);
  }
  std::printf("ball %d %d %.9g %d %d %d\n", fixed.position, round_fix(fixed.position),
              floating.position, round_float(floating.position), dda.q, dda.r);
}

void trace_fixed(uint32_t seed) {
  const auto a = static_cast<fix>(random_bits(seed, 10)) >> pick(seed, 11, 0, 24);
  const fix b = (static_cast<fix>(random_bits(seed, 12)) >> pick(seed, 13, 0, 24)) | 1;
  const int bits = pick(seed, 14, 0, 16);
  std::printf("fixed %d %d %d %d %d\n", add_fix(a, b), subtract_fix(a, b),
              multiply_rounded(a, b, bits), multiply_wide(a, b, bits), divide_fix(a, b, bits));

  const FixVelocity velocity =
      leave_bar(zone_of(pick(seed, 15, -20, 20)), pick(seed, 16, 128, 3072));
  std::printf("bar %d %d %d\n", velocity.dx, velocity.dy, piece_of(velocity.dx, 1, 3));
}

void print_dots(const std::array<Dot, 256>& dots, int count) {
  std::printf("line");
  for (const Dot& dot : std::span(dots).first(static_cast<size_t>(count))) {
    std::printf(" %d,%d,%d", dot.x, dot.y, dot.r);
  }
  std::printf("\n");
}

void trace_lines(uint32_t seed) {
  const Line line{pick(seed, 3, 0, 239), pick(seed, 4, 0, 159), pick(seed, 5, 0, 239),
                  pick(seed, 6, 0, 159)};
  std::array<Dot, 256> dots{};
  print_dots(dots, line_dda(line, octant_of(line).b >> 1, dots.data()));
  print_dots(dots, line_fixed(line, dots.data()));
  print_dots(dots, line_float(line, dots.data()));
}

void trace_sphere(uint32_t seed) {
  const float u = random_uniform(seed, 7);
  const float v = random_uniform(seed, 8);
  Point3 shell{};
  const bool is_kept = sample_shell(u, v, random_uniform(seed, 9), 1.1F, 0.1F, &shell);
  std::printf("shell %s %.9g %.9g %.9g\n", is_kept ? "kept" : "rejected", shell.x, shell.y,
              shell.z);

  // C libraries may differ in the last bit of sinf and cosf, so these are compared as pixels.
  for (const Point3 point : {sample_polar(u, v), sample_arcsin(u, v)}) {
    std::printf("angles %d %d %d\n", round_float(point.x * 80), round_float(point.y * 80),
                round_float(point.z * 80));
  }
}

} // namespace

int main() {
  for (uint32_t seed = 0; seed < 300; seed++) {
    trace_ball(seed);
    trace_fixed(seed);
    trace_lines(seed);
    trace_sphere(seed);
  }
}
