#include "labs/sphere/picture.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/angle.hpp"
#include "labs/sphere/cloud.hpp"

namespace subpixel::sphere {
namespace {

constexpr int middle_x = Screen::width / 2;
constexpr int middle_y = Screen::height / 2;
constexpr Bgr555 globe_color = rgb5(3, 5, 10);

// Past this, dots would cover one another and hide how crowded a place is.
constexpr size_t most_dots = 20'000;
constexpr size_t most_large_dots = 400;

struct Projected {
  int x;
  int y;
  float nearness; // from -1 at the back to 1 at the front
};

class Projection {
public:
  explicit Projection(const Camera& camera)
      : cos_yaw_(static_cast<float>(std::cos(to_radians(camera.yaw)))),
        sin_yaw_(static_cast<float>(std::sin(to_radians(camera.yaw)))),
        cos_pitch_(static_cast<float>(std::cos(to_radians(camera.pitch)))),
        sin_pitch_(static_cast<float>(std::sin(to_radians(camera.pitch)))) {}

  Projected operator()(const Point3& point) const {
    const float right = point.x * cos_yaw_ + point.z * sin_yaw_;
    const float forward = point.z * cos_yaw_ - point.x * sin_yaw_;
    const float up = point.y * cos_pitch_ - forward * sin_pitch_;
    return {static_cast<int>(middle_x + right * sphere_radius),
            static_cast<int>(middle_y - up * sphere_radius),
            forward * cos_pitch_ + point.y * sin_pitch_};
  }

  // The height on the sphere, y, of the place that is seen at these screen coordinates.
  [[nodiscard]] float height_at(float up, float nearness) const {
    return up * cos_pitch_ + nearness * sin_pitch_;
  }

private:
  float cos_yaw_;
  float sin_yaw_;
  float cos_pitch_;
  float sin_pitch_;
};

// Calls visit(x, y, up, nearness) for each pixel whose middle lies on the sphere.
template <typename Visit> void for_each_globe_pixel(Visit visit) {
  for (int y = middle_y - sphere_radius; y < middle_y + sphere_radius; y++) {
    for (int x = middle_x - sphere_radius; x < middle_x + sphere_radius; x++) {
      const float right = (static_cast<float>(x - middle_x) + 0.5F) / sphere_radius;
      const float up = (static_cast<float>(middle_y - y) - 0.5F) / sphere_radius;
      const float nearness_squared = 1 - right * right - up * up;
      if (nearness_squared > 0) {
        visit(x, y, up, std::sqrt(nearness_squared));
      }
    }
  }
}

void draw_parallels(const Projection& project, Screen& screen) {
  constexpr int pieces = 480;
  for (const double latitude : {-60.0, 0.0, 60.0}) {
    const Bgr555 color = blend(globe_color, ink::white, latitude == 0 ? 0.18F : 0.4F);
    for (int i = 0; i < pieces; i++) {
      const Projected seen = project(point_at(static_cast<float>(to_radians(latitude)),
                                              static_cast<float>(2 * pi * i / pieces)));
      if (seen.nearness > 0) {
        screen.plot(seen.x, seen.y, color);
      }
    }
  }
}

void draw_dots(std::span<const Point3> points, const Projection& project, Screen& screen) {
  const int size = points.size() <= most_large_dots ? 2 : 1;
  for (const bool in_front : {false, true}) {
    for (const Point3& point : points) {
      const Projected seen = project(point);
      if ((seen.nearness > 0) == in_front) {
        const float brightness = in_front ? 0.65F + 0.35F * seen.nearness : 0.2F;
        screen.fill(seen.x, seen.y, size, size, blend(globe_color, ink_for(point), brightness));
      }
    }
  }
}

// Brightness is points per area of the sphere, so an even cloud looks flat right out to the rim.
void draw_density(std::span<const Point3> points, const Projection& project, Screen& screen) {
  std::vector<int> counts(Screen::pixel_count);
  for (const Point3& point : points) {
    const Projected seen = project(point);
    if (seen.nearness > 0) {
      counts[Screen::index(seen.x, seen.y)]++;
    }
  }

  const auto even_count = static_cast<float>(static_cast<double>(points.size()) /
                                             (4 * pi * sphere_radius * sphere_radius));
  for_each_globe_pixel([&](int x, int y, float up, float nearness) {
    const float density = static_cast<float>(counts[Screen::index(x, y)]) * nearness / even_count;
    const Bgr555 color = ink_for({.y = project.height_at(up, nearness)});
    const Bgr555 lit = blend(globe_color, color, std::min(density / 2, 1.0F));
    screen.plot(x, y, blend(lit, ink::white, std::clamp((density - 2) / 4, 0.0F, 1.0F)));
  });
}

} // namespace

Bgr555 ink_for(const Point3& point) {
  return is_in_cap(point) ? ink::orange : ink::blue;
}

void draw_cloud(std::span<const Point3> points, const Camera& camera, Screen& screen) {
  const Projection project(camera);
  screen.clear(ink::background);
  if (points.size() > most_dots) {
    draw_density(points, project, screen);
    return;
  }
  for_each_globe_pixel([&](int x, int y, float, float) { screen.plot(x, y, globe_color); });
  draw_parallels(project, screen);
  draw_dots(points, project, screen);
}

} // namespace subpixel::sphere
