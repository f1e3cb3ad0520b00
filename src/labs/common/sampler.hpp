// The sphere's samplers, fed from the seeded generator, a try at a time.
#pragma once

#include <array>

#include "engine/code_runner.hpp"
#include "engine/parameter.hpp"
#include "kernels/sphere.hpp"

namespace subpixel {

enum class SphereMethod : uint8_t { shell, polar, arcsin, cube, gaussian, fibonacci };

inline constexpr auto sphere_methods = std::to_array<Option>({
    {"shell", tr("common.sphereMethods.shell")},
    {"polar", tr("common.sphereMethods.polar")},
    {"arcsin", {"arcsin"}},
    {"cube", tr("common.sphereMethods.cube")},
    {"gaussian", tr("common.sphereMethods.gaussian")},
    {"fibonacci", tr("common.sphereMethods.fibonacci")},
});

[[nodiscard]] constexpr Parameter seed_parameter(Condition shown_if = {}) {
  return {.name = "seed",
          .kind = ParameterKind::whole,
          .label = tr("common.parameters.seed"),
          .initial = "1",
          .range = {0, 4'294'967'295.0},
          .slider = {0, 100},
          .shown_if = shown_if};
}

[[nodiscard]] constexpr Parameter count_parameter(std::string_view initial) {
  return {.name = "count",
          .kind = ParameterKind::whole,
          .label = tr("common.parameters.count"),
          .initial = initial,
          .range = {1, 1'000'000},
          .logarithmic = true};
}

// One try, with what came on the way to its point.
struct Attempt {
  std::array<float, 6> numbers{};
  // For the methods that go by angles, in radians.
  float latitude = 0;
  float longitude = 0;
  // For the others, the point before it is scaled to a length of 1.
  Point3 raw{};
  Point3 point{};
  bool is_kept = true;
};

struct Sampler {
  SphereMethod method = SphereMethod::shell;
  int count = 0; // the lattice depends on it
  uint32_t seed = 0;
  float cube = 1.1F; // half the side of the shell method's cube
  float tolerance = 0.1F;
  // The two mistakes, for the methods that can make them.
  bool has_sums = false;
  bool has_negative_area = false;
  // In place of the method. It must be asked for its points in order.
  WrittenFunction written;

  // Each try has numbers of its own. Links hold seeds, so these counts must not change.
  [[nodiscard]] uint32_t numbers_a_try() const {
    return method == SphereMethod::gaussian ? 6 : 3;
  }
  [[nodiscard]] bool goes_by_angles() const {
    return method == SphereMethod::polar || method == SphereMethod::arcsin ||
           method == SphereMethod::fibonacci;
  }

  [[nodiscard]] Attempt attempt(uint32_t index) const;

  bool operator==(const Sampler&) const = default;
};

// The furthest from the centre that a mistake puts a point.
constexpr float furthest_point = 2.42F;

// The caps are beyond 60° of latitude, north and south.
constexpr float cap_height = 0.8660254F;
constexpr double cap_area_share = 1 - 0.8660254037844386;

[[nodiscard]] bool is_in_cap(const Point3& point);

// A place on a map that keeps areas true. Both run from 0 to 1, and `north` is 1 at the pole.
struct MapPlace {
  float east;
  float north;
};

[[nodiscard]] MapPlace on_equal_area_map(const Point3& point);

} // namespace subpixel
