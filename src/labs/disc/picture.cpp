// What the disc lab draws on the GBA screen.
#include <algorithm>

#include "labs/common/shading.hpp"
#include "labs/disc/model.hpp"

namespace subpixel::disc {
namespace {

constexpr Bgr555 rule_color = rgb5(10, 12, 18);

// A pixel is `cells` of the scatter's cells wide.
int count_in_pixel(const Scatter& scatter, int column, int row, int cells) {
  int count = 0;
  for (int cell = 0; cell < cells * cells; cell++) {
    count += scatter.count_at(column * cells + cell % cells, row * cells + cell / cells);
  }
  return count;
}

void draw_disc(Screen& screen, const Plane& plane, const Scatter& scatter, Range ring) {
  static const Shading in_ring(ink::orange);
  static const Shading elsewhere(ink::blue);
  static const Shading rejected(blend(ground_color, ink::pink, 0.7F));
  const int radius = static_cast<int>(plane.scale);
  const int cells = Scatter::side / (2 * radius);
  const double even_count = scatter.count() / (pi * radius * radius);

  for (int row = 0; row < 2 * radius; row++) {
    for (int column = 0; column < 2 * radius; column++) {
      const Point place = Point{column + 0.5 - radius, row + 0.5 - radius} * (1.0 / radius);
      const double distance = std::sqrt(place.x * place.x + place.y * place.y);
      const int count = count_in_pixel(scatter, column, row, cells);
      const bool is_in_ring = distance >= ring.min && distance < ring.max;
      const Shading& shading = is_in_ring ? in_ring : elsewhere;
      // Dots, until there are more points than pixels.
      const double density =
          even_count > 1.2 ? count / even_count : std::min(count, 1) * (1.4 + 0.4 * count);
      const int x = plane.origin_x - radius + column;
      const int y = plane.origin_y - radius + row;
      if (distance <= 1) {
        screen.plot(x, y, shading.at(static_cast<float>(std::max(density, is_in_ring ? 0.3 : 0))));
      } else if (count > 0) {
        const bool is_corner = scatter.acceptance() < 1;
        screen.plot(x, y, (is_corner ? rejected : shading).at(static_cast<float>(density)));
      }
    }
  }
}

// The share of the points in each tenth of the radius, with a mark at its share of the area.
void draw_histogram(Screen& screen, int middle_x, const Scatter& scatter) {
  constexpr int floor = 146;
  constexpr double pixels_a_share = 170;
  for (size_t ring = 0; ring < Scatter::ring_count; ring++) {
    const Range radii{static_cast<double>(ring) / Scatter::ring_count,
                      static_cast<double>(ring + 1) / Scatter::ring_count};
    const auto height_of = [](double share) {
      return std::min(40, static_cast<int>(std::lround(share * pixels_a_share)));
    };
    const int left = middle_x - 35 + 7 * static_cast<int>(ring);
    const int height = height_of(scatter.share_between(radii));
    screen.fill(left, floor - height, 6, height, blend(ground_color, ink::blue, 0.7F));
    screen.fill(left, floor - height_of(radii.max * radii.max - radii.min * radii.min) - 1, 6, 1,
                ink::white);
  }
  screen.fill(middle_x - 35, floor, 69, 1, rule_color);
}

} // namespace

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  for (const Method each : {Method::naive, Method::sqrt, Method::rejection}) {
    if (is_shown(each)) {
      draw_disc(screen, plane(each), scatter(each), ring_);
    }
    if (!is_enlarged_) {
      draw_histogram(screen, plane(each).origin_x, scatter(each));
    }
  }
  if (!is_enlarged_) {
    screen.outline(plane(method_).origin_x - 40, 1, 80, 158, rule_color);
  }

  // The circle that has a share p of the points inside it. It is dashed until p has gone round it.
  const double drawn = std::max(0.0, travel() - 2);
  for (int degrees = 0; degrees < 360; degrees++) {
    if (degrees >= 360 * drawn && degrees % 20 >= 6) {
      continue;
    }
    const Plane disc = plane(method_);
    const Point place = Point::polar(to_radians(degrees), radius_for(p_) * disc.scale);
    screen.plot(disc.origin_x + static_cast<int>(std::floor(place.x)),
                disc.origin_y + static_cast<int>(std::floor(-place.y)), ink::white);
  }
}

} // namespace subpixel::disc
