#include <algorithm>

#include "judge/judges.hpp"
#include "judge/messages.hpp"
#include "labs/line/drawing.hpp"

namespace subpixel::judge {
namespace {

std::string pixel_text(Dot dot) {
  return "(x = " + std::to_string(dot.x) + ", y = " + std::to_string(dot.y) + ")";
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
  // Many mistakes share their first wrong pixel, so the symptom is the whole line.
  for (size_t i = 0; i + 1 < results.size() && verdict.message != nullptr; i += 2) {
    verdict.symptom += pixel_text({at(results, i), at(results, i + 1)});
  }
}

Verdict judge_lines(FunctionRunner& runner, std::vector<Case> edge_cases,
                    std::function<Case(SeededRandom&)> random_case) {
  return TestSuite{std::move(edge_cases),
                   std::move(random_case),
                   {"draw_line(x0 = {0}, y0 = {1}, x1 = {2}, y1 = {3})"},
                   "x0={0}&y0={1}&x1={2}&y1={3}",
                   check_pixels,
                   &message::lines_pass}
      .run(runner);
}

// Lines of the first octant, and their mirror images: 1 is as it is, 2 adds left and right changed
// over, and 4 adds both of those upside down.
Verdict judge_steep_lines(FunctionRunner& runner, int octants) {
  const auto mirrored = [](Case ends, int mirror) {
    if (mirror % 2 == 1) {
      std::swap(ends[0], ends[2]);
    }
    if (mirror >= 2) {
      std::swap(ends[1], ends[3]);
    }
    return ends;
  };
  const std::vector<Case> steep{{0, 0, 3, 8}, {10, 10, 12, 15}, {5, 2, 5, 6},     {7, 7, 7, 8},
                                {0, 0, 6, 7}, {20, 0, 73, 159}, {81, 0, 239, 159}};
  std::vector<Case> edge_cases;
  for (const Case& ends : steep) {
    for (int mirror = 0; mirror < octants; mirror++) {
      edge_cases.push_back(mirrored(ends, mirror));
    }
  }
  int count = 0;
  return judge_lines(runner, edge_cases, [&](SeededRandom& random) {
    const double b = random.between(1, 60);
    const double x = random.between(0, 150);
    const double y = random.between(0, 90);
    return mirrored({x, y, x + random.between(0, static_cast<int>(b) - 1), y + b},
                    count++ % octants);
  });
}

} // namespace

Verdict judge_octant(FunctionRunner& runner) {
  return judge_steep_lines(runner, 1);
}

Verdict judge_two_octants(FunctionRunner& runner) {
  return judge_steep_lines(runner, 2);
}

Verdict judge_four_octants(FunctionRunner& runner) {
  return judge_steep_lines(runner, 4);
}

Verdict judge_line(FunctionRunner& runner) {
  // Each octant, the axes, the diagonals, a single point, and a long line.
  constexpr std::pair<int, int> moves[] = {{3, 7},  {-3, 7},  {3, -7}, {-3, -7}, {7, 3}, {-7, 3},
                                           {7, -3}, {-7, -3}, {5, 0},  {-5, 0},  {0, 5}, {0, -5},
                                           {4, 4},  {-4, 4},  {0, 0},  {229, 76}};
  std::vector<Case> edge_cases;
  for (const auto& [across, down] : moves) {
    edge_cases.push_back({10, 10, 10.0 + across, 10.0 + down});
  }
  edge_cases.insert(edge_cases.end(), {{239, 159, 0, 1}, {200, 159, 147, 0}});
  const auto random_case = [](SeededRandom& random) {
    return Case{random.between(0, 79), random.between(0, 79), random.between(0, 79),
                random.between(0, 79)};
  };
  return judge_lines(runner, edge_cases, random_case);
}

} // namespace subpixel::judge
