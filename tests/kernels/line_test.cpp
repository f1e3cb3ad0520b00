#include "kernels/line.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "support/testing.hpp"

using namespace subpixel;

namespace {

int long_side(Line line) {
  return std::max(std::abs(line.x1 - line.x0), std::abs(line.y1 - line.y0));
}

template <typename Routine> std::vector<Dot> drawn(Line line, Routine routine) {
  std::vector<Dot> dots(static_cast<size_t>(long_side(line)) + 1);
  dots.resize(static_cast<size_t>(routine(line, dots.data())));
  return dots;
}

int finished_dda(Line line, Dot* dots) {
  return line_dda(line, long_side(line) >> 1, dots);
}

int first_dda(Line line, Dot* dots) {
  return line_one_octant(line, (line.y1 - line.y0) >> 1, dots);
}

std::vector<int> columns(const std::vector<Dot>& dots) {
  std::vector<int> xs(dots.size());
  std::ranges::transform(dots, xs.begin(), &Dot::x);
  return xs;
}

// By the cross product, in whole numbers.
bool is_within_half_a_pixel(Line line, const Dot& dot) {
  const int cross =
      (dot.x - line.x0) * (line.y1 - line.y0) - (dot.y - line.y0) * (line.x1 - line.x0);
  return 2 * std::abs(cross) <= long_side(line);
}

bool are_neighbours(const Dot& a, const Dot& b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) == 1;
}

void require_good_line(Line line) {
  CAPTURE(line.x0, line.y0, line.x1, line.y1);
  const std::vector<Dot> dots = drawn(line, finished_dda);
  REQUIRE(dots.size() == static_cast<size_t>(long_side(line)) + 1);
  REQUIRE((dots.front().x == line.x0 && dots.front().y == line.y0));
  REQUIRE((dots.back().x == line.x1 && dots.back().y == line.y1));
  REQUIRE(std::ranges::adjacent_find(dots, std::not_fn(are_neighbours)) == dots.end());
  REQUIRE(std::ranges::all_of(dots, [&](Dot dot) { return is_within_half_a_pixel(line, dot); }));
}

} // namespace

TEST_CASE("both DDA routines draw the worked examples") {
  for (const auto routine : {finished_dda, first_dda}) {
    CHECK(columns(drawn({0, 0, 3, 8}, routine)) == std::vector{0, 0, 1, 1, 2, 2, 2, 3, 3});
    CHECK(columns(drawn({10, 10, 12, 15}, routine)) == std::vector{10, 10, 11, 11, 12, 12});
  }
}

TEST_CASE("the one-octant routine draws an upright line for a negative A") {
  CHECK(columns(drawn({0, 0, -3, 8}, first_dda)) == std::vector(9, 0));
  CHECK(columns(drawn({0, 0, -3, 8}, finished_dda)) ==
        std::vector{0, 0, -1, -1, -2, -2, -2, -3, -3});
}

TEST_CASE("starting r at 0 rounds down") {
  const auto from_zero = [](Line line, Dot* dots) { return line_dda(line, 0, dots); };
  CHECK(columns(drawn({0, 0, 3, 8}, from_zero)) == std::vector{0, 0, 0, 1, 1, 1, 2, 2, 3});
}

TEST_CASE("every short line keeps the half-pixel rule: octants, axes, diagonals and a point") {
  for (int y = -12; y <= 12; y++) {
    for (int x = -12; x <= 12; x++) {
      require_good_line({5, 7, 5 + x, 7 + y});
    }
  }
}

TEST_CASE("long lines keep the half-pixel rule") {
  testing::Dice dice(4);
  for (int i = 0; i < 300; i++) {
    require_good_line({dice.between(-240, 479), dice.between(-160, 319), dice.between(-240, 479),
                       dice.between(-160, 319)});
  }
}

TEST_CASE("float matches the DDA where the slope is exact in binary") {
  for (int a = -64; a <= 64; a++) {
    REQUIRE(columns(drawn({0, 0, a, -64}, line_float)) ==
            columns(drawn({0, 0, a, -64}, finished_dda)));
  }
}

TEST_CASE("24.8 with a truncated slope misplaces 23 of 160 pixels on average") {
  int misplaced = 0;
  for (int a = 0; a < 159; a++) {
    const Line line{0, 0, a, 159};
    for (const Dot& dot : drawn(line, line_fixed)) {
      misplaced += is_within_half_a_pixel(line, dot) ? 0 : 1;
    }
  }
  CHECK(misplaced / 159.0 == Catch::Approx(23).margin(2));
}

TEST_CASE("the fixed-point steps that the lesson quotes are those of the lab's line") {
  std::array<Dot, 161> dots{};
  std::array<int, 161> q{};
  for (int b = 1; b <= 160; b += 3) {
    for (int a = 0; a <= b; a++) {
      const auto count = static_cast<size_t>(line_fixed({0, 0, a, b}, dots.data()));
      line_fixed_steps(a, b, q.data());
      REQUIRE(
          std::ranges::equal(std::span(dots).first(count), std::span(q).first(count), {}, &Dot::x));
    }
  }
}
