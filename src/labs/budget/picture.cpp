// What the budget lab draws on the GBA screen.
#include "labs/budget/model.hpp"

namespace subpixel::budget {
namespace {

constexpr double shortest = 2;
constexpr double fewest_cycles = 200;
constexpr Point pixels_a_decade{82, 39};

} // namespace

Point on_plot(double length, double cycles) {
  return {pixels_a_decade.x * std::log10(length / shortest),
          pixels_a_decade.y * std::log10(cycles / fewest_cycles)};
}

double length_on_plot(double x) {
  return shortest * std::pow(10, x / pixels_a_decade.x);
}

void Model::draw_lines(Screen& screen) const {
  constexpr double longest = Screen::width;
  constexpr double most_cycles = 500'000;
  for (const double cycles : {fewest_cycles, 1e3, 1e4, 1e5}) {
    plot_plane.join(screen, on_plot(shortest, cycles), on_plot(longest, cycles), ink::grid);
  }
  for (const double length : {shortest, 10.0, 100.0}) {
    plot_plane.join(screen, on_plot(length, fewest_cycles), on_plot(length, most_cycles),
                    ink::grid);
  }
  plot_plane.join(screen, on_plot(shortest, cycles_a_frame), on_plot(longest, cycles_a_frame),
                  ink::pink);
  plot_plane.join(screen, on_plot(length_, fewest_cycles), on_plot(length_, most_cycles),
                  ink::blue);

  for (size_t method = 0; method < std::size(line_inks); method++) {
    const auto place_at = [&](int length) { return on_plot(length, costs().line(method, length)); };
    for (int length = 2; length < Screen::width; length++) {
      plot_plane.join(screen, place_at(length), place_at(length + 1), line_inks[method]);
    }
    plot_plane.dot(screen, place_at(length_), 3, line_inks[method]);
  }
}

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  if (view_ == View::lines) {
    draw_lines(screen);
    return;
  }
  std::vector<uint16_t> places(balls_.size());
  place_balls(balls_.data(), ball_count(), number_, places.data());
  draw_balls(screen.frame_buffer(), places.data(), ball_count(), swarm_colors);
}

} // namespace subpixel::budget
