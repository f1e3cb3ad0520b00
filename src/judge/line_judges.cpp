#include <algorithm>

#include "judge/judges.hpp"
#include "judge/messages.hpp"
#include "labs/line/drawing.hpp"

namespace subpixel::judge {
namespace {

std::string pixel_text(Dot dot) {
  return "(" + std::to_string(dot.x) + ", " + std::to_string(dot.y) + ")";
}

std::string call_text(const Numbers& ends) {
  std::string list;
  for (const double coordinate : ends) {
    append_to_list(list, std::to_string(static_cast<int>(coordinate)));
  }
  return "draw_line(" + list + ")";
}

void check_pixels(const Numbers& arguments, const Numbers& results, Verdict& verdict) {
  const auto at = [](const Numbers& list, size_t i) {
    return static_cast<int>(std::clamp(list[i], -1e6, 1e6));
  };
  const Line ends{at(arguments, 0), at(arguments, 1), at(arguments, 2), at(arguments, 3)};
  const line::Drawing truth = line::draw_line(ends, line::Routine::dda, {1, 2});
  const auto fail = [&verdict](const Text& message, Dot first, Dot second) {
    verdict.message = &message;
    verdict.details = {"", pixel_text(first), pixel_text(second)};
  };

  std::vector<std::optional<Dot>> plotted(truth.dots.size());
  for (size_t i = 0; i + 1 < results.size() && verdict.message == nullptr; i += 2) {
    const Dot dot{at(results, i), at(results, i + 1)};
    const int along =
        (dot.x - ends.x0) * truth.octant.long_x + (dot.y - ends.y0) * truth.octant.long_y;
    const auto step = static_cast<size_t>(along);
    if (step >= plotted.size()) {
      fail(message::pixel_beyond, dot, dot);
    } else if (truth.octant.b == 0 ? dot.x != ends.x0 : truth.is_misplaced(dot)) {
      fail(message::pixel_misplaced, dot, truth.dots[step]);
    } else if (const Dot earlier = plotted[step].value_or(dot);
               earlier.x != dot.x || earlier.y != dot.y) {
      fail(message::pixel_doubled, earlier, dot);
    } else {
      plotted[step] = dot;
    }
  }
  for (size_t step = 0; step < plotted.size() && verdict.message == nullptr; step++) {
    if (!plotted[step]) {
      fail(message::pixel_missing, truth.dots[step], truth.dots[step]);
    }
  }
}

} // namespace

Verdict judge_octant(FunctionRunner& runner) {
  const auto random_case = [](SeededRandom& random) {
    const double b = random.between(1, 60);
    const double x = random.between(0, 150);
    const double y = random.between(0, 90);
    return Numbers{x, y, x + random.between(0, static_cast<int>(b) - 1), y + b};
  };
  return TestSuite{{{0, 0, 3, 8},
                    {10, 10, 12, 15},
                    {5, 2, 5, 6},
                    {7, 7, 7, 8},
                    {0, 0, 6, 7},
                    {20, 0, 73, 159},
                    {81, 0, 239, 159}},
                   random_case,
                   call_text,
                   check_pixels,
                   &message::lines_pass}
      .run(runner);
}

Verdict judge_line(FunctionRunner& runner) {
  // Each octant, the axes, the diagonals, a single point, and a long line.
  constexpr std::pair<int, int> moves[] = {{3, 7},  {-3, 7},  {3, -7}, {-3, -7}, {7, 3}, {-7, 3},
                                           {7, -3}, {-7, -3}, {5, 0},  {-5, 0},  {0, 5}, {0, -5},
                                           {4, 4},  {-4, 4},  {0, 0},  {229, 76}};
  std::vector<Numbers> edge_cases;
  for (const auto& [across, down] : moves) {
    edge_cases.push_back({10, 10, 10.0 + across, 10.0 + down});
  }
  edge_cases.insert(edge_cases.end(), {{239, 159, 0, 1}, {200, 159, 147, 0}});
  const auto random_case = [](SeededRandom& random) {
    return Numbers{random.between(0, 79), random.between(0, 79), random.between(0, 79),
                   random.between(0, 79)};
  };
  return TestSuite{edge_cases, random_case, call_text, check_pixels, &message::lines_pass}.run(
      runner);
}

} // namespace subpixel::judge
