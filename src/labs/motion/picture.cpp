// What the motion lab draws on the GBA screen.
#include <algorithm>
#include <cmath>

#include "labs/motion/model.hpp"

namespace subpixel::motion {
namespace {

constexpr int half_ball = ball_size / 2;
constexpr double trail_length = 360; // pixels
constexpr int preview_length = 120;

int nearest_pixel(double position) {
  return static_cast<int>(std::floor(position + 0.5));
}

// A fast ball keeps fewer frames, so that its trail does not fill the screen.
int trail_frames(const Model& model) {
  double length = 0;
  int age = 0;
  for (; age < model.oldest_age() && length < trail_length; age++) {
    const Sample& newer = model.sample(age);
    const Sample& older = model.sample(age + 1);
    length += std::hypot(newer.exact_x - older.exact_x, newer.exact_y - older.exact_y);
  }
  return age;
}

float freshness(int age, int frames) {
  return 1 - 0.6F * static_cast<float>(age) / static_cast<float>(std::max(frames, 60));
}

void plot_middle(Screen& screen, double x, double y, Bgr555 color) {
  screen.plot(nearest_pixel(x) + half_ball, nearest_pixel(y) + half_ball, color);
}

void join(Screen& screen, const Sample& from, const Sample& to, Bgr555 color) {
  const double across = to.exact_x - from.exact_x;
  const double down = to.exact_y - from.exact_y;
  const int steps = std::max(1, nearest_pixel(std::max(std::abs(across), std::abs(down))));
  for (int i = 0; i < steps; i++) {
    plot_middle(screen, from.exact_x + across * i / steps, from.exact_y + down * i / steps, color);
  }
}

} // namespace

void Model::draw_exact_path(Screen& screen) const {
  const double speed = std::hypot(aim_.dx().to_double(), aim_.dy().to_double());
  for (int distance = 4; speed > 0 && distance <= preview_length; distance += 4) {
    const double ahead = distance / speed;
    plot_middle(screen, exact_x_.position(ahead), exact_y_.position(ahead),
                blend(ink::background, ink::blue, 0.5F));
  }

  const int frames = trail_frames(*this);
  for (int age = frames; age > 0; age--) {
    const Bgr555 color = blend(ink::background, ink::blue, 0.7F * freshness(age, frames));
    join(screen, sample(age), sample(age - 1), color);
  }
}

void Model::draw_race(Screen& screen) const {
  screen.clear(ink::background);
  const int exact = nearest_pixel(sample(0).exact_x);
  for (size_t lane = 0; lane < rivals_.size(); lane++) {
    const int top = static_cast<int>(lane + 1) * lane_height - 14;
    screen.fill(0, top + half_ball, Screen::width, 1, ink::grid);
    for (int x = half_ball; x < Screen::width; x += 10) {
      screen.fill(x, top + half_ball - 1, 1, 3, ink::grid);
    }
    screen.outline(exact - 2, top - 2, ball_size + 4, ball_size + 4, ink::blue);
    screen.fill(rivals_[lane].pixel(), top, ball_size, ball_size, lane_inks[lane]);
  }
}

void Model::draw(Screen& screen) const {
  if (is_race_) {
    draw_race(screen);
    return;
  }
  screen.clear_to_grid();
  draw_exact_path(screen);

  const int frames = trail_frames(*this);
  for (int age = frames; age > 0; age--) {
    const Bgr555 color = blend(ink::background, ink::orange, freshness(age, frames));
    const Sample& then = sample(age);
    const Sample& next = sample(age - 1);
    // Far apart, single pixels would be lost on the exact path.
    const int side = std::hypot(next.x - then.x, next.y - then.y) >= 4 ? 2 : 1;
    screen.fill(then.px + half_ball - side / 2, then.py + half_ball - side / 2, side, side, color);
  }

  const Sample& now = sample(0);
  screen.outline(nearest_pixel(now.exact_x) - 2, nearest_pixel(now.exact_y) - 2, ball_size + 4,
                 ball_size + 4, ink::blue);
  screen.fill(now.px, now.py, ball_size, ball_size, ink::orange);
}

} // namespace subpixel::motion
