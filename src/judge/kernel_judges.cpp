#include <algorithm>
#include <cmath>

#include "judge/judges.hpp"
#include "judge/messages.hpp"
#include "kernels/bounce.hpp"
#include "kernels/buttons.hpp"
#include "kernels/deadzone.hpp"
#include "kernels/stick.hpp"

namespace subpixel::judge {
namespace {

struct Comparison {
  Wording call;
  std::string_view lab_state;
  Wording result;
  Numbers (*kernel)(const Numbers& arguments);
  std::vector<Case> edge_cases;
  Case (*random_case)(SeededRandom& random) = nullptr;
};

Verdict compare(FunctionRunner& runner, const Comparison& comparison) {
  const auto check = [&comparison](const Numbers& arguments, const Numbers& results,
                                   Verdict& verdict) {
    const Numbers wanted = comparison.kernel(arguments);
    // Near enough for a float to pass for a double.
    const auto agree = [](double one, double other) { return std::abs(one - other) < 1e-6; };
    if (!std::ranges::equal(results, wanted, agree)) {
      verdict.message = &message::differs;
      // Not from the details, which are translated.
      for (const double result : results) {
        append_to_list(verdict.symptom, as_number(result));
      }
      verdict.details = {"", comparison.result.of(results), comparison.result.of(wanted)};
    }
  };
  return TestSuite{
      comparison.edge_cases, comparison.random_case, comparison.call, comparison.lab_state, check,
      &message::passes}
      .run(runner);
}

int whole(double value) {
  return static_cast<int>(value);
}

template <typename... Values> Numbers numbers(Values... values) {
  return {static_cast<double>(values)...};
}

} // namespace

Verdict judge_position(FunctionRunner& runner) {
  return compare(
      runner,
      {
          .call = {"next_position(position = {0}, velocity = {1})"},
          .lab_state = "aim=xy&x0={0}&dx={1}",
          .result = {"{0}"},
          .kernel =
              [](const Numbers& in) {
                return numbers(next_position(static_cast<float>(in[0]), static_cast<float>(in[1])));
              },
          .edge_cases = {{20, 4}, {100, -3}, {20, 0.5}, {10.25, 1}, {0, 2}, {50, 0}},
          // A float holds 64ths exactly.
          .random_case =
              [](SeededRandom& random) {
                return Case{random.between(0, 15'000) / 64, random.between(-256, 256) / 64};
              },
      });
}

Verdict judge_round(FunctionRunner& runner) {
  return compare(
      runner, {
                  .call = {"round_fix(value = {0})", as_fix},
                  .lab_state = "a={0}/256",
                  .result = {"{0}"},
                  .kernel = [](const Numbers& in) { return numbers(round_fix(whole(in[0]))); },
                  .edge_cases = {{704},
                                 {256},
                                 {0},
                                 {383},
                                 {384},
                                 {127},
                                 {128},
                                 {-256},
                                 {-1},
                                 {-129},
                                 {-128},
                                 {-384},
                                 {-385},
                                 {640},
                                 {-640},
                                 {1},
                                 {129},
                                 {255},
                                 {-127},
                                 // The ends of the range that the task gives.
                                 {4'095'871},
                                 {4'095'872},
                                 {-4'095'872},
                                 {-4'095'873},
                                 {-4'096'000}},
                  .random_case =
                      [](SeededRandom& random) { return Case{random.between(-100'000, 100'000)}; },
              });
}

Verdict judge_multiply(FunctionRunner& runner) {
  return compare(
      runner,
      {
          .call = {"multiply(a = {0}, b = {1})", as_fix},
          .lab_state = "a={0}/256&b={1}/256",
          .result = {"{0}", as_fix},
          .kernel =
              [](const Numbers& in) { return numbers(multiply_wide(whole(in[0]), whole(in[1]))); },
          .edge_cases = {{384, 384},
                         {256, 256},
                         {0, 700},
                         {102, 2560},
                         {-384, 384},
                         {-384, -512},
                         {1, 255},
                         {-1, 1},
                         {-85, 300},
                         {51'200, 51'200},
                         {-256'000, 128'001},
                         // One operand may be very large, while the result still fits.
                         {255, 1 << 24},
                         {1 << 24, 255},
                         {-255, (1 << 24) + 1},
                         {(1 << 24) + 1, -255},
                         {INT32_MAX, 256},
                         {256, INT32_MIN},
                         {1, INT32_MAX},
                         {INT32_MIN, -1},
                         {741'455, 741'455}},
          .random_case =
              [](SeededRandom& random) {
                // Sizes of 39 bits between them give a result of 31.
                const int bits = whole(random.between(10, 29));
                const int a = (1 << bits) - 1;
                const int b = (1 << (39 - bits)) - 1;
                return Case{random.between(-a, a), random.between(-b, b)};
              },
      });
}

Verdict judge_move(FunctionRunner& runner) {
  return compare(runner,
                 {
                     .call = {"move_ball(ball = {position: {0}, velocity: {1}})"},
                     .result = {"ball = {position: {0}, velocity: {1}}"},
                     .kernel =
                         [](const Numbers& in) {
                           Axis ball{whole(in[0]), whole(in[1])};
                           move_ball(&ball);
                           return numbers(ball.position, ball.velocity);
                         },
                     .edge_cases = {{5000, 300}, {5000, -300}, {5000, 0}, {0, 1}, {100, -300}},
                     .random_case =
                         [](SeededRandom& random) {
                           return Case{random.between(0, 61'184), random.between(-3072, 3072)};
                         },
                 });
}

Verdict judge_bounce(FunctionRunner& runner) {
  return compare(
      runner,
      {
          .call = {"step_ball(ball = {position: {0}, velocity: {1}}, low = {2}, high = {3})"},
          .result = {"ball = {position: {0}, velocity: {1}}"},
          .kernel =
              [](const Numbers& in) {
                Axis ball{whole(in[0] + in[1]), whole(in[1])};
                bounce_between(&ball, whole(in[2]), whole(in[3]));
                return numbers(ball.position, ball.velocity);
              },
          // Free, past each wall, exactly on each, and in each but already leaving.
          .edge_cases = {{5000, 300, 1000, 9000},
                         {8900, 300, 1000, 9000},
                         {1100, -300, 1000, 9000},
                         {8700, 300, 1000, 9000},
                         {1300, -300, 1000, 9000},
                         {9200, -50, 1000, 9000},
                         {800, 50, 1000, 9000},
                         {5000, 0, 1000, 9000},
                         // Barely past, at rest in a wall, and far from 0.
                         {9000, 1, 1000, 9000},
                         {1000, -1, 1000, 9000},
                         {9200, 0, 1000, 9000},
                         {800, 0, 1000, 9000},
                         {100, -300, 0, 61'184},
                         {60'000, 2560, 0, 61'184},
                         {-900, -300, -1000, 1000}},
          .random_case =
              [](SeededRandom& random) {
                const int low = whole(random.between(0, 5000));
                const int high = low + whole(random.between(2000, 4000));
                return Case{random.between(low - 200, high + 200), random.between(-900, 900),
                            1.0 * low, 1.0 * high};
              },
      });
}

Verdict judge_dda(FunctionRunner& runner) {
  return compare(runner, {
                             .call = {"dda_step(x = {q: {0}, r: {1}, a: {2}, b: {3}})"},
                             .result = {"x = {q: {0}, r: {1}, a: {2}, b: {3}}"},
                             .kernel =
                                 [](const Numbers& in) {
                                   Dda x{whole(in[0]), whole(in[1]), whole(in[2]), whole(in[3])};
                                   dda_step(&x);
                                   return numbers(x.q, x.r, x.a, x.b);
                                 },
                             .edge_cases = {{10, 0, 1, 3},
                                            {10, 5, 3, 7},
                                            {10, 2, 1, 3},
                                            {10, 0, 0, 3},
                                            {10, 1, 7, 3},
                                            {10, 2, -1, 3},
                                            {10, 1, -1, 3},
                                            {10, 0, -1, 3},
                                            {10, 1, -8, 3},
                                            {-4, 0, 2, 1},
                                            {10, 0, -6, 3},
                                            {10, 2, 1000, 3},
                                            {10, 2, -1000, 3},
                                            {200, 40'000, 30'001, 70'001},
                                            {200, 40'000, -40'001, 70'001}},
                             .random_case =
                                 [](SeededRandom& random) {
                                   const int b = whole(random.between(1, 50));
                                   return Case{random.between(-240, 240), random.between(0, b - 1),
                                               random.between(-4 * b, 4 * b), 1.0 * b};
                                 },
                         });
}

Verdict judge_pressed(FunctionRunner& runner) {
  return compare(
      runner,
      {
          .call = {"just_pressed(before = {0}, now = {1})", as_mask},
          .result = {"{0}", as_mask},
          .kernel =
              [](const Numbers& in) {
                return numbers(
                    just_pressed(static_cast<uint32_t>(in[0]), static_cast<uint32_t>(in[1])));
              },
          .edge_cases = {{0b0000, 0b0001},
                         {0b0000, 0b0000},
                         {0b0001, 0b0001},
                         {0b0001, 0b0000},
                         {0b0000, 0b0100},
                         {0b0001, 0b0101},
                         {0b0110, 0b1010},
                         {0, 0x80000000}},
          .random_case = [](SeededRandom& random) { return Case{random.bits(), random.bits()}; },
      });
}

Verdict judge_deadzone(FunctionRunner& runner) {
  return compare(
      runner,
      {
          .call = {"is_outside(x = {0}, y = {1}, r = {2})"},
          .result = {"{0}", as_truth},
          .kernel = [](const Numbers& in) { return numbers(is_outside(in[0], in[1], in[2])); },
          .edge_cases = {{1, 0.5, 0.1},
                         {0.5, 0.5, 0.1},
                         {0.55, 0.48, 0.1},
                         {0, 0.5, 0.1},
                         {0.5, 0, 0.1},
                         {0.5, 1, 0.1},
                         {0.65, 0.5, 0.1},
                         {0.58, 0.58, 0.1},
                         {0.75, 0.5, 0.25},
                         {0.02, 0.02, 0.1},
                         {0.5, 0.25, 0.25},
                         {0.5, 0.5, 0},
                         {0.5, 0.501, 0},
                         {1, 0.5, 0.6},
                         {1, 1, 0.6}},
          // No whole number of hundredths lies on such a circle, so rounding cannot decide a case.
          .random_case =
              [](SeededRandom& random) {
                return Case{random.between(10, 90) / 100, random.between(10, 90) / 100,
                            random.between(2, 40) / 100 + 0.005};
              },
      });
}

Verdict judge_pipeline(FunctionRunner& runner) {
  std::vector<Case> cases{{59},  {0},   {118},  {127},  {24},  {23},  {-59},
                          {-23}, {-24}, {-118}, {-127}, {119}, {-119}};
  for (int value = -127; value <= 127; value++) {
    if (std::ranges::count(cases, Case{1.0 * value}) == 0) {
      cases.push_back(Case{1.0 * value});
    }
  }
  return compare(runner,
                 {
                     .call = {"game_input(value = {0})"},
                     .lab_state = "sx={0}",
                     .result = {"{0}"},
                     .kernel = [](const Numbers& in) { return numbers(game_input(whole(in[0]))); },
                     .edge_cases = cases,
                 });
}

} // namespace subpixel::judge
