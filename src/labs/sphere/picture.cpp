#include "labs/sphere/picture.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"
#include "labs/common/shading.hpp"

namespace subpixel::sphere {
namespace {

constexpr size_t most_large_dots = 1000;

const Shading& shading_of(bool is_in_zone) {
  static const Shading inside(ink::orange);
  static const Shading outside(ink::blue);
  return is_in_zone ? inside : outside;
}

// Calls visit(x, y, up, nearness) for each pixel whose middle lies on the sphere.
template <typename Visit> void for_each_globe_pixel(const Globe& globe, Visit visit) {
  for (int row = -globe.half_side; row < globe.half_side; row++) {
    const float up = -(static_cast<float>(row) + 0.5F) / globe.radius;
    for (int column = -globe.half_side; column < globe.half_side; column++) {
      const float right = (static_cast<float>(column) + 0.5F) / globe.radius;
      const float nearness_squared = 1 - right * right - up * up;
      if (nearness_squared > 0) {
        visit(column, row, up, std::sqrt(nearness_squared));
      }
    }
  }
}

void draw_dots(Screen& screen, const Globe& globe, const Cloud& cloud, const Zone& zone) {
  const size_t count = std::min(cloud.size, most_dots);
  const int size = count <= most_large_dots ? 2 : 1;
  for (const bool in_front : {false, true}) {
    for (size_t index = 0; index < count; index++) {
      const auto [x, y, nearness] = globe.pixel_of(cloud.at(index));
      if ((nearness > 0) == in_front) {
        const float brightness = in_front ? 0.65F + 0.35F * std::min(nearness, 1.0F) : 0.22F;
        screen.fill(x, y, size, size, shading_of(zone.has(cloud.y[index])).at(2 * brightness));
      }
    }
  }
}

// Brightness is points per area of the sphere, so an even cloud looks flat right out to the rim.
void draw_density(Screen& screen, const Globe& globe, const Cloud& cloud, const Zone& zone) {
  const Counts counts = count_in_view(cloud, globe.axes, globe.radius, globe.half_side);
  const float sphere_area = 4 * static_cast<float>(pi) * globe.radius * globe.radius;
  const float share_of_even = sphere_area / static_cast<float>(cloud.size);
  const Shading& inside = shading_of(true);
  const Shading& outside = shading_of(false);

  for_each_globe_pixel(globe, [&](int column, int row, float up, float nearness) {
    const int cell = (row + globe.half_side) * 2 * globe.half_side + column + globe.half_side;
    const auto count = static_cast<float>(counts[static_cast<size_t>(cell)]);
    const float height = up * globe.axes.up.y + nearness * globe.axes.out.y;
    screen.plot(globe.middle_x + column, Globe::middle_y + row,
                (zone.has(height) ? inside : outside).at(count * nearness * share_of_even));
  });
}

// It shows outside the sphere, and on the near side.
void draw_axis(Screen& screen, const Globe& globe) {
  for (int step = 0; step < 12; step++) {
    for (const float side : {-1.0F, 1.0F}) {
      const Point3 place{0, side * (1 + static_cast<float>(step) / 150), 0};
      const Point3 seen = globe.axes.seen(place);
      if (seen.z > 0 || std::abs(seen.y) > 1) {
        screen.plot(globe.pixel_of(place).x, globe.pixel_of(place).y, ink::white);
      }
    }
  }
}

} // namespace

Globe::Pixel Globe::pixel_of(const Point3& point) const {
  const Point3 seen = axes.seen(point);
  return {middle_x + static_cast<int>(std::floor(seen.x * radius)),
          middle_y + static_cast<int>(std::floor(-seen.y * radius)), seen.z};
}

MapBox map_box(size_t set, size_t set_count) {
  return set_count == 1 ? MapBox{4, 22, 232, 116}
                        : MapBox{2 + 120 * static_cast<int>(set), 30, 116, 100};
}

void draw_parallel(Screen& screen, const Globe& globe, float height, Bgr555 near, Bgr555 far) {
  constexpr int pieces = 480;
  static const auto directions = [] {
    std::array<Point3, pieces> circle{};
    for (size_t i = 0; i < circle.size(); i++) {
      circle[i] = point_at(0, static_cast<float>(2 * pi * static_cast<double>(i) / pieces));
    }
    return circle;
  }();
  const float ring = std::sqrt(std::max(0.0F, 1 - height * height));
  for (const Point3& direction : directions) {
    const auto [x, y, nearness] = globe.pixel_of({direction.x * ring, height, direction.z * ring});
    if (nearness >= 0 || far != 0) {
      screen.plot(x, y, nearness >= 0 ? near : far);
    }
  }
}

void draw_ball(Screen& screen, const Globe& globe) {
  for_each_globe_pixel(globe, [&](int column, int row, float, float nearness) {
    const int light = static_cast<int>(nearness * 2.9F);
    screen.plot(globe.middle_x + column, Globe::middle_y + row, rgb5(3, 4 + light, 8 + light));
  });
  draw_parallel(screen, globe, 0, rgb5(8, 10, 14));
  draw_axis(screen, globe);
}

void draw_cloud(Screen& screen, const Globe& globe, const Sampled& set, const Zone& zone) {
  // A density on the sphere means nothing for points that are off it.
  if (set.cloud().size > most_dots && !set.sampler().has_sums) {
    draw_density(screen, globe, set.cloud(), zone);
    draw_axis(screen, globe);
    return;
  }
  draw_ball(screen, globe);
  draw_dots(screen, globe, set.cloud(), zone);
  for (const float height : {zone.low, zone.high}) {
    draw_parallel(screen, globe, height, rgb5(16, 17, 20));
  }
  if (set.sampler().has_sums) {
    draw_parallel(screen, globe, 0, ink::white, rgb5(16, 17, 20));
  }
}

void draw_map(Screen& screen, const MapBox& box, const Sampled& set, const Zone& zone) {
  const size_t size = set.cloud().size;
  const Counts& counts = set.map(box.width, box.height);
  const int dot_side = size <= most_large_dots ? 2 : 1;
  screen.fill(box.left, box.top, box.width, box.height, ground_color);
  for (int cell = 0; cell < box.width * box.height; cell++) {
    const auto count = static_cast<float>(counts[static_cast<size_t>(cell)]);
    const int row = cell / box.width;
    const float height = (2 * static_cast<float>(row) + 1) / static_cast<float>(box.height) - 1;
    const float density = size > most_dots
                              ? count * static_cast<float>(counts.size()) / static_cast<float>(size)
                              : 1 + count;
    if (count > 0) {
      screen.fill(box.left + cell % box.width, box.top + box.height - 1 - row, dot_side, dot_side,
                  shading_of(zone.has(height)).at(density));
    }
  }
}

} // namespace subpixel::sphere
