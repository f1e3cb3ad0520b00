// The view from the middle of the sphere.
#include "labs/spawn/picture.hpp"

#include <algorithm>

#include "labs/spawn/model.hpp"

namespace subpixel::spawn {
namespace {

constexpr double focal_length = 120; // pixels: the screen is 90° wide
constexpr Bgr555 rule_color = rgb5(8, 10, 16);

struct Star {
  Point3 direction;
  Bgr555 color;
};

// The horizon, the edges of the caps and a few meridians as dots, among evenly spaced stars.
const std::vector<Star>& sky() {
  static const std::vector<Star> stars = [] {
    std::vector<Star> made;
    const auto add = [&made](int latitude, int longitude, Bgr555 color) {
      made.push_back({point_at(static_cast<float>(to_radians(latitude)),
                               static_cast<float>(to_radians(longitude))),
                      color});
    };
    for (uint32_t star = 0; star < 300; star++) {
      made.push_back({fibonacci_point(star, 300), star % 5 == 0 ? rgb5(16, 18, 24) : rule_color});
    }
    for (int longitude = 0; longitude < 360; longitude++) {
      add(0, longitude, rgb5(8, 14, 20));
      if (longitude % 3 == 0) {
        add(60, longitude, rgb5(17, 12, 5));
        add(-60, longitude, rgb5(17, 12, 5));
      }
      for (int latitude = -88; latitude < 90 && longitude % 45 == 0; latitude += 2) {
        add(latitude, longitude, ink::grid);
      }
    }
    return made;
  }();
  return stars;
}

bool is_on_screen(std::optional<Point> place) {
  return place && std::abs(place->x) < 116 && std::abs(place->y) < 76;
}

// A diamond with wings that beat, and an eye that turns white as it comes close.
void draw_foe(Screen& screen, Point middle, const Foe& foe, int frame) {
  const int radius =
      std::clamp(static_cast<int>(enemy_radius * focal_length / foe.distance()), 3, 40);
  const int x = view_plane.column(middle);
  const int y = view_plane.row(middle);
  const Point wing{1.9 * radius, radius * std::sin(frame / 5.0 + foe.direction.x * 9) * 0.8};
  view_plane.join(screen, middle, middle + wing, ink_of(foe));
  view_plane.join(screen, middle, middle + Point{-wing.x, wing.y}, ink_of(foe));
  for (int row = -radius; row <= radius; row++) {
    const int half = radius - std::abs(row);
    screen.fill(x - half, y + row, 2 * half + 1, 1,
                row > 0 ? blend(ink_of(foe), ink::background, 0.3F) : ink_of(foe));
  }
  view_plane.dot(screen, middle, (radius / 3) | 1,
                 foe.distance() < 80 ? ink::white : ink::background);
}

void draw_burst(Screen& screen, Point middle, const Foe& foe, int age) {
  const float faded = static_cast<float>(age) / effect_frames;
  const Bgr555 color = blend(age < 4 ? ink::white : ink_of(foe), ink::background, faded);
  for (int spark = 0; spark < 18; spark++) {
    const double reach = (2 + spark % 3) * 2.2 * std::sqrt(age + 1.0);
    view_plane.dot(screen, middle + Point::polar(spark * 2.4, reach), spark % 3 == 0 ? 3 : 1,
                   color);
  }
}

// On the side that the stick should go to, on an ellipse that clears the words in the corners.
void draw_pointer(Screen& screen, const Round& round, const Foe& foe) {
  const Aim toward = Aim::toward(foe.place());
  const Point turn{std::remainder(toward.yaw - round.aim().yaw, 360),
                   toward.pitch - round.aim().pitch};
  const Point way = Point::polar(turn.angle(), 1);
  const Point tip = way * (1 / std::hypot(way.x / 110, way.y / 64));
  const bool blinks_now = foe.distance() < 80 && round.frame() % 16 < 8;
  const auto draw_barb = [&](double slant, double length) {
    view_plane.join(screen, tip, tip - Point::polar(turn.angle() + slant, length),
                    blinks_now ? ink::white : ink_of(foe));
  };
  if (&foe != round.nearest()) {
    draw_barb(-0.7, 6);
    draw_barb(0.7, 6);
    return;
  }
  // The nearest enemy's is solid: a fan of barbs that end on one straight line.
  for (int barb = -12; barb <= 12; barb++) {
    const double slant = barb * 0.04;
    draw_barb(slant, 10 / std::cos(slant));
  }
}

void draw_sight(Screen& screen, const Round& round) {
  const double radius = focal_length * std::tan(to_radians(Round::sight_angle));
  const double closed = 0.6 * round.lock() / Round::frames_to_lock;
  const Bgr555 color = round.lock() > 0 ? ink::green : rgb5(20, 21, 25);
  for (const double quarter : {0, 1, 2, 3}) {
    const Point way = Point::polar(quarter * pi / 2, 1);
    view_plane.join(screen, way * (radius * (0.8 - closed)), way * (radius * (1.2 - closed)),
                    color);
  }
  view_plane.dot(screen, {}, 1, color);
  if (round.since_shot() < 5) {
    const Bgr555 beam = blend(ink::white, ink::green, static_cast<float>(round.since_shot()) / 4);
    for (const double side : {-41, -40, 40, 41}) {
      view_plane.join(screen, {side, -80}, {}, beam);
    }
  }
}

// From above, with ahead at the top. An enemy overhead or underfoot is lost at its middle.
void draw_radar(Screen& screen, const Round& round) {
  for (int row = -25; row <= 25; row++) {
    const auto half = static_cast<int>(std::sqrt(25.5 * 25.5 - row * row));
    screen.fill(radar_plane.origin_x - half, radar_plane.origin_y + row, 2 * half + 1, 1,
                ink::grid);
  }
  for (const double side : {-1, 1}) {
    radar_plane.join(screen, {}, Point::polar(pi / 2 + side * pi / 4, spawn_distance),
                     rgb5(11, 14, 20));
  }
  const Axes level = Aim{round.aim().yaw, 0}.axes();
  for (const Foe& foe : round.foes()) {
    if (foe.fate == Fate::coming) {
      const Point3 seen = level.seen(foe.place());
      radar_plane.dot(screen, {seen.x, -seen.z}, 3, ink_of(foe));
    }
  }
  radar_plane.dot(screen, {}, 1, ink::white);
}

void draw_gauges(Screen& screen, const Round& round) {
  const auto time_left = static_cast<int>(Screen::width * (1 - round.progress()));
  screen.fill(0, 0, time_left, 2, ink::violet);
  // How far up or down the player is looking.
  screen.fill(4, 50, 1, 61, rule_color);
  screen.fill(3, 80, 3, 1, rule_color);
  screen.fill(2, 79 - static_cast<int>(round.aim().pitch / 3), 5, 3, ink::white);
}

void draw_flash(Screen& screen, int age) {
  const Bgr555 color = blend(ink::pink, ink::background, static_cast<float>(age) / effect_frames);
  for (int inset = 0; inset < 6; inset++) {
    screen.outline(inset, inset, Screen::width - 2 * inset, Screen::height - 2 * inset, color);
  }
}

} // namespace

std::optional<Point> in_view(const Axes& axes, const Point3& place) {
  const Point3 seen = axes.seen(place);
  if (-seen.z < 0.3F * length_of(place)) {
    return std::nullopt;
  }
  return Point{seen.x, seen.y} * (focal_length / -seen.z);
}

Bgr555 ink_of(const Foe& foe) {
  return is_in_cap(foe.direction) ? ink::orange : ink::blue;
}

void draw_play(Screen& screen, const Round& round) {
  const Axes axes = round.aim().axes();
  screen.clear(ink::background);
  for (const auto& [direction, color] : sky()) {
    if (const std::optional<Point> place = in_view(axes, direction)) {
      view_plane.dot(screen, *place, 1, color);
    }
  }
  // The newest is furthest away.
  for (auto foe = round.foes().rbegin(); foe != round.foes().rend(); ++foe) {
    const std::optional<Point> place = in_view(axes, foe->place());
    const int age = round.frame() - foe->end_frame;
    if (foe->fate == Fate::coming && place) {
      draw_foe(screen, *place, *foe, round.frame());
    } else if (foe->fate == Fate::shot && age < effect_frames && place) {
      draw_burst(screen, *place, *foe, age);
    } else if (foe->fate == Fate::arrived && age < effect_frames) {
      draw_flash(screen, age);
    }
  }
  draw_sight(screen, round);
  draw_radar(screen, round);
  draw_gauges(screen, round);
  for (const Foe& foe : round.foes()) {
    if (foe.fate == Fate::coming && !is_on_screen(in_view(axes, foe.place()))) {
      draw_pointer(screen, round, foe);
    }
  }
}

void Model::draw(Screen& screen) const {
  if (is_over()) {
    draw_map(screen, round_);
  } else {
    draw_play(screen, round_);
  }
}

} // namespace subpixel::spawn
