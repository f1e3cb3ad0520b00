#include "judge/exercise.hpp"

#include <array>

#include "judge/judges.hpp"

namespace subpixel::judge {
namespace {

constexpr std::string_view plot = "void __plot(int x, int y) { __out(x); __out(y); }"
                                  "void plot(int x, int y) { __plot(x, y); }";
constexpr std::string_view line_prototype = "void draw_line(int x0, int y0, int x1, int y1)";
constexpr std::string_view line_body = "draw_line(__in(0), __in(1), __in(2), __in(3));";

// A sampler is given a seed, and how many points came before.
constexpr std::string_view uniform = "float uniform(void) { return (rand() >> 7) / 16777216.0f; }"
                                     "void __seed(void) { if (__in(1) == 0) srand(__in(0)); }";

constexpr auto exercises = std::to_array<Exercise>({
    {"position", "next_position", "float next_position(float position, float velocity)", "",
     "__out(next_position(__in(0), __in(1)));", judge_position},
    {"round", "round_fix", "int round_fix(fix value)", "", "__out((int)round_fix((int)__in(0)));",
     judge_round, Rule::integers_alone},
    {"multiply", "multiply", "fix multiply(fix a, fix b)", "",
     "__out((int)multiply((int)__in(0), (int)__in(1)));", judge_multiply},
    {"move", "move_ball", "void move_ball(struct Axis* ball)", "",
     "struct Axis ball = {.position = __in(0), .velocity = __in(1)};"
     "move_ball(&ball);"
     "__out((int)ball.position); __out((int)ball.velocity);",
     judge_move},
    {"bounce", "step_ball", "void step_ball(struct Axis* ball, fix low, fix high)", "",
     "struct Axis ball = {.position = __in(0), .velocity = __in(1)};"
     "step_ball(&ball, (int)__in(2), (int)__in(3));"
     "__out((int)ball.position); __out((int)ball.velocity);",
     judge_bounce},
    {"dda", "dda_step", "void dda_step(struct Dda* x)", "",
     "struct Dda x = {.q = __in(0), .r = __in(1), .a = __in(2), .b = __in(3)};"
     "dda_step(&x);"
     "__out((int)x.q); __out((int)x.r); __out((int)x.a); __out((int)x.b);",
     judge_dda},
    {"octant", "draw_line", line_prototype, plot, line_body, judge_octant, Rule::may_be_slow},
    {"two-octants", "draw_line", line_prototype, plot, line_body, judge_two_octants,
     Rule::may_be_slow},
    {"four-octants", "draw_line", line_prototype, plot, line_body, judge_four_octants,
     Rule::may_be_slow},
    {"line", "draw_line", line_prototype, plot, line_body, judge_line, Rule::may_be_slow},
    {"pressed", "just_pressed", "uint32_t just_pressed(uint32_t before, uint32_t now)", "",
     "__out((unsigned)just_pressed((unsigned)__in(0), (unsigned)__in(1)));", judge_pressed},
    {"deadzone", "is_outside", "bool is_outside(double x, double y, double r)", "",
     "__out(is_outside(__in(0), __in(1), __in(2)) != 0);", judge_deadzone},
    {"pipeline", "game_input", "double game_input(int value)", "",
     "__out(game_input((int)__in(0)));", judge_pipeline},
    {"disc", "sample_disc", "void sample_disc(float* x, float* y)", uniform,
     "float x, y; __seed(); sample_disc(&x, &y); __out(x); __out(y);", judge_disc},
    {"sphere", "sample_sphere", "void sample_sphere(float* x, float* y, float* z)", uniform,
     "float x, y, z; __seed(); sample_sphere(&x, &y, &z); __out(x); __out(y); __out(z);",
     judge_sphere},
});

} // namespace

cc::Harness Exercise::harness() const {
  return {"typedef int fix;" + std::string(helpers), "void __try(void) {" + std::string(body) + "}",
          std::string(function), std::string(prototype)};
}

FunctionRunner Exercise::runner_for(std::shared_ptr<const cc::Program> program) const {
  return {std::move(program), rule == Rule::may_be_slow ? FunctionRunner::most_fuel_a_call : 6'000};
}

const Exercise* exercise_named(std::string_view name) {
  for (const Exercise& exercise : exercises) {
    if (exercise.name == name) {
      return &exercise;
    }
  }
  return nullptr;
}

} // namespace subpixel::judge
