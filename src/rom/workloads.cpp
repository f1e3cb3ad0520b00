#include "rom/workloads.hpp"

#include <bit>

#include "kernels/fixed_formats.hpp"
#include "rom/hardware.hpp"

// The engine's own kernels, in one unit so that they can be inlined, as they would be in a game.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "kernels/ball.cpp"
#include "kernels/dda.cpp"
#include "kernels/fixed.cpp"
#include "kernels/line.cpp"
#include "kernels/swarm.cpp"
// NOLINTEND(bugprone-suspicious-include)

namespace subpixel::rom {
namespace {

// The motion lab's ball is 5 pixels square.
constexpr int walls[2] = {Screen::width - 5, Screen::height - 5};

Pixel step_whole(RomBall& ball) {
  step_axis(&ball.whole[0], walls[0]);
  step_axis(&ball.whole[1], walls[1]);
  return {ball.whole[0].position, ball.whole[1].position};
}

int step_fixed_axis(RomBall& ball, int axis) {
  const int bits = ball.fraction_bits;
  Axis& moving = ball.fixed[axis];
  step_axis(&moving, fix_from_int(walls[axis], bits));
  const int pixel =
      ball.truncates != 0 ? truncate_fix(moving.position, bits) : round_fix(moving.position, bits);
  if (ball.stores_rounded != 0) {
    moving.position = fix_from_int(pixel, bits);
  }
  return pixel;
}

int step_floating_axis(RomBall& ball, int axis) {
  FloatAxis& moving = ball.floating[axis];
  step_float_axis(&moving, static_cast<float>(walls[axis]));
  return ball.truncates != 0 ? truncate_float(moving.position) : round_float(moving.position);
}

int step_exact_axis(RomBall& ball, int axis) {
  step_dda_axis(&ball.dda[axis], walls[axis]);
  return ball.truncates != 0 ? ball.dda[axis].q : dda_round(ball.dda[axis]);
}

template <int (*StepAxis)(RomBall&, int)> [[gnu::flatten]] Pixel step_both(RomBall& ball) {
  return {StepAxis(ball, 0), StepAxis(ball, 1)};
}

void draw_line(const RomLine& line, Number number) {
  // An end may lie a screen's width outside the screen.
  Dot dots[3 * Screen::width];
  int count = 0;
  if (number == NumberFixed) {
    count = line_fixed(line.ends, dots);
  } else if (number == NumberFloating) {
    count = line_float(line.ends, dots);
  } else {
    count =
        (line.is_one_octant != 0 ? line_one_octant : line_dda)(line.ends, line.starting_r, dots);
  }
  for (int i = 0; i < count; i++) {
    if (Screen::contains(dots[i].x, dots[i].y)) {
      vram()[Screen::index(dots[i].x, dots[i].y)] = ink::orange;
    }
  }
}

// The empty asm keeps the compiler from dropping the result, or merging the loads.
template <typename Value, typename Operate>
[[gnu::noinline]] void on_each_pair(const int32_t words[], int pairs, Operate operate) {
  // Volatile, or GCC would load both at once in some of these loops, and so hide two cycles.
  for (const volatile int32_t* pair = words; pairs > 0; pairs--, pair += 2) {
    int32_t a = pair[0];
    int32_t b = pair[1];
    asm volatile("" : "+r"(a), "+r"(b));
    const Value result = operate(std::bit_cast<Value>(a), std::bit_cast<Value>(b));
    asm volatile("" : : "r"(std::bit_cast<int32_t>(result)));
  }
}

// It saves and restores registers, as most functions must.
[[gnu::noinline]] int32_t called(int32_t a) {
  asm volatile("push {r4, r5, r6}\n pop {r4, r5, r6}");
  return a;
}

// About the same number, by moving bits: a real conversion would be measured too.
double widened(int32_t float_bits) {
  const auto bits = static_cast<uint32_t>(float_bits);
  return std::bit_cast<double>(uint64_t{(bits >> 3) + 0x38000000} << 32 | bits);
}

template <typename Operate> void on_doubles(const int32_t words[], int pairs, Operate operate) {
  on_each_pair<int32_t>(words, pairs, [operate](int32_t a, int32_t b) {
    return static_cast<int32_t>(std::bit_cast<uint64_t>(operate(widened(a), widened(b))));
  });
}

[[gnu::noinline]] void repeat_further(Operation operation, const int32_t words[], int pairs) {
  const auto on_ints = [=](auto operate) { on_each_pair<int32_t>(words, pairs, operate); };
  const auto real = [](int32_t bits) { return std::bit_cast<float>(bits); };
  switch (operation) {
  case Operation::memory:
    on_ints([](int32_t, int32_t) -> int32_t { return *static_cast<volatile uint16_t*>(vram()); });
    break;
  case Operation::branch:
    on_ints([](int32_t a, int32_t) {
      asm volatile("b 1f\n nop\n nop\n nop\n1:");
      return a;
    });
    break;
  case Operation::call:
    on_ints([](int32_t a, int32_t) { return called(a); });
    break;
  case Operation::constant_divide:
    on_ints([](int32_t a, int32_t) { return a / 10; });
    break;
  case Operation::wide_divide:
    on_ints([](int32_t a, int32_t b) { return divide_fix(a, b); });
    break;
  case Operation::float_compare:
    on_ints([real](int32_t a, int32_t b) { return real(a) < real(b) ? 1 : 0; });
    break;
  case Operation::float_from_int:
    on_ints([](int32_t a, int32_t) { return std::bit_cast<int32_t>(static_cast<float>(a)); });
    break;
  case Operation::int_from_float:
    on_ints([real](int32_t a, int32_t) { return static_cast<int32_t>(real(a)); });
    break;
  case Operation::double_add:
    on_doubles(words, pairs, [](double a, double b) { return a + b; });
    break;
  case Operation::double_multiply:
    on_doubles(words, pairs, [](double a, double b) { return a * b; });
    break;
  case Operation::double_divide:
    on_doubles(words, pairs, [](double a, double b) { return a / b; });
    break;
  case Operation::float_root:
    on_ints([real](int32_t a, int32_t) { return std::bit_cast<int32_t>(sqrtf(real(a))); });
    break;
  default:
    on_ints([real](int32_t a, int32_t) { return std::bit_cast<int32_t>(floorf(real(a))); });
  }
}

void repeat(Operation operation, const int32_t words[], int pairs) {
  switch (operation) {
  case Operation::none:
    on_each_pair<int32_t>(words, pairs, [](int32_t a, int32_t) { return a; });
    break;
  case Operation::int_add:
    on_each_pair<int32_t>(words, pairs, [](int32_t a, int32_t b) { return a + b; });
    break;
  case Operation::int_multiply:
    on_each_pair<int32_t>(words, pairs, [](int32_t a, int32_t b) { return a * b; });
    break;
  case Operation::int_divide:
    on_each_pair<int32_t>(words, pairs, [](int32_t a, int32_t b) { return a / b; });
    break;
  case Operation::wide_multiply:
    on_each_pair<int32_t>(words, pairs, [](int32_t a, int32_t b) { return multiply_wide(a, b); });
    break;
  case Operation::float_add:
    on_each_pair<float>(words, pairs, [](float a, float b) { return a + b; });
    break;
  case Operation::float_multiply:
    on_each_pair<float>(words, pairs, [](float a, float b) { return a * b; });
    break;
  case Operation::float_divide:
    on_each_pair<float>(words, pairs, [](float a, float b) { return a / b; });
    break;
  case Operation::sine:
    on_each_pair<float>(words, pairs, [](float, float b) { return sinf(b); });
    break;
  default:
    repeat_further(operation, words, pairs);
  }
}

} // namespace

// tools/build-rom renames this in the second build.
extern "C" const Workloads workloads_in_rom{
    {step_whole, step_both<step_fixed_axis>, step_both<step_floating_axis>,
     step_both<step_exact_axis>},
    move_balls,
    place_balls,
    erase_balls,
    draw_balls,
    draw_line,
    repeat,
};

} // namespace subpixel::rom
