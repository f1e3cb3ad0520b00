// What the deadzone lab draws on the GBA screen.
#include <algorithm>

#include "labs/deadzone/model.hpp"

namespace subpixel::deadzone {
namespace {

constexpr int map_half = 56;
constexpr int trail_frames = 60;

// Black where nothing comes out, lighter for each eighth more, and brown where it is full.
Bgr555 color_of(Point push) {
  const double size = push.length();
  if (size == 0) {
    return 0;
  }
  if (size > 1 - 1e-9) {
    return rgb5(7, 5, 3);
  }
  const auto level = static_cast<float>(std::floor(size * 8) / 8);
  const bool has_dead_axis = push.x == 0 || push.y == 0;
  return blend(ink::background, has_dead_axis ? ink::pink : ink::blue, 0.16F + 0.34F * level);
}

Bgr555 aged(Bgr555 color, int age, int frames) {
  return blend(color, ink::grid, 0.8F * static_cast<float>(age) / static_cast<float>(frames));
}

void draw_traces(Screen& screen, const Model& model) {
  constexpr Plane strip{116, 139, 1};
  constexpr double half_height = 16;
  screen.fill(4, 121, 113, 36, ink::grid);
  strip.join(screen, {-112, 0}, {}, rule_color);
  for (int age = 0; age + 2 < Model::remembered_frames; age += 2) {
    const auto join = [&](double newer, double older, Bgr555 color) {
      strip.join(screen, {-age / 2.0, newer * half_height}, {-age / 2.0 - 1, older * half_height},
                 color);
    };
    join(2 * model.sample(age).offset.x, 2 * model.sample(age + 2).offset.x, ink::white);
    join(model.sample(age).push.x, model.sample(age + 2).push.x, ink::orange);
  }
}

void draw_field(Screen& screen, const Model& model) {
  const Course& course = model.course();
  screen.outline(124, 4, 113, 153, rule_color);
  const double parked_share = course.frames_in_ring() / double{Course::frames_to_park};
  field_plane.loop(
      screen, blend(ink::violet, ink::white, static_cast<float>(parked_share)), [&](double angle) {
        return course.ring() + Point::polar(angle, Course::ring_radius + 2 - 3 * parked_share);
      });
  for (int age = Model::remembered_frames - 1; age > 0; age--) {
    field_plane.dot(screen, model.sample(age).ball, 1,
                    aged(ink::orange, age, Model::remembered_frames));
  }
  field_plane.dot(screen, course.ball(), 5, ink::orange);
}

void draw_survey(Screen& screen, const Survey& survey) {
  const GateOutline& outline = survey.outline();
  for (size_t step = 0; step < outline.size(); step++) {
    const double angle = 2 * pi * static_cast<double>(step) / static_cast<double>(outline.size());
    if (outline[step] > 0) {
      stick_plane.dot(screen, Point::polar(angle, outline[step]), 3, ink::violet);
    }
  }
}

} // namespace

void Model::draw_map(Screen& screen) const {
  constexpr int side = 2 * map_half + 1;
  const int left = stick_plane.origin_x - map_half;
  const int top = stick_plane.origin_y - map_half;
  if (map_.empty() || mapped_ != response_) {
    mapped_ = response_;
    map_.clear();
    for (int i = 0; i < side * side; i++) {
      const int column = left + i % side;
      const int row = top + i / side;
      // A hair off the axes, where every method gives a 0.
      map_.push_back(color_of(response_(stick_plane.point_at(column + 0.01, row + 0.01))));
    }
  }
  for (int i = 0; i < side * side; i++) {
    screen.plot(left + i % side, top + i / side, map_[static_cast<size_t>(i)]);
  }
  stick_plane.square(screen, 0.5 + 1 / stick_plane.scale, rule_color);
}

void Model::draw_backdrop(Screen& screen) const {
  screen.clear(ink::background);
  draw_map(screen);
  if (!is_real_) {
    stick_plane.loop(screen, rgb5(18, 20, 24), [this](double angle) {
      const Point rim = stick_.rim(angle);
      return Point{std::clamp(rim.x, -0.5, 0.5), std::clamp(rim.y, -0.5, 0.5)};
    });
  }
  draw_survey(screen, survey_);
}

void Model::draw(Screen& screen) const {
  draw_backdrop(screen);
  for (int age = trail_frames; age > 0; age--) {
    stick_plane.dot(screen, sample(age).offset, 1, aged(ink::white, age, trail_frames));
    stick_plane.dot(screen, sample(age).push * 0.5, 1, aged(ink::orange, age, trail_frames));
  }
  const Point result = sample().push * 0.5;
  screen.outline(stick_plane.column(result) - 3, stick_plane.row(result) - 3, 7, 7, ink::orange);
  stick_plane.dot(screen, sample().offset, 3, ink::white);
  draw_traces(screen, *this);
  draw_field(screen, *this);
}

} // namespace subpixel::deadzone
