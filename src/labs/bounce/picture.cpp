// What the bounce lab draws on the GBA screen.
#include <array>
#include <string>

#include "labs/bounce/model.hpp"

namespace subpixel::bounce {
namespace {

constexpr Bgr555 wall_face_color = rgb5(15, 17, 23);

// Three columns by five rows. Each octal digit is one row, from the top.
constexpr std::array<int, 10> digit_shapes{075557, 026227, 071747, 071317, 055711,
                                           074717, 074757, 071122, 075757, 075717};

void draw_number(Screen& screen, int number, int left, int top) {
  for (const char digit : std::to_string(number)) {
    const int shape = digit_shapes[static_cast<size_t>(digit - '0')];
    for (int cell = 0; cell < 15; cell++) {
      if (((shape >> (14 - cell)) & 1) != 0) {
        screen.plot(left + cell % 3, top + cell / 3, ink::white);
      }
    }
    left += 4;
  }
}

void fill_box(Screen& screen, Box box, Bgr555 color) {
  screen.fill(round_fix(box.left), round_fix(box.top), round_fix(box.width), round_fix(box.height),
              color);
}

void draw_walls(Screen& screen, const GameState& state) {
  const int depth = round_fix(state.walls);
  screen.clear(wall_color);
  screen.fill(depth - 1, ceiling - 1, Screen::width - 2 * depth + 2, Screen::height,
              wall_face_color);
  screen.fill(depth, ceiling, Screen::width - 2 * depth, Screen::height, ink::background);

  draw_number(screen, state.score, 8, 3);
  for (int life = 0; life < state.lives; life++) {
    screen.fill(Screen::width - 12 - 6 * life, 4, ball_size, ball_size, ink::orange);
  }
}

void draw_bricks(Screen& screen, const Bricks& bricks) {
  for (int index = 0; index < Bricks::count; index++) {
    if (!bricks.stands(index)) {
      continue;
    }
    const int row = index / Bricks::columns;
    const Bgr555 color = blend(ink::pink, ink::blue, static_cast<float>(row) / (Bricks::rows - 1));
    Box box = Bricks::box_of(index);
    box.width -= fix_from_int(1);
    box.height -= fix_from_int(1);
    fill_box(screen, box, blend(ink::background, color, 0.8F));
    box.height = fix_from_int(1);
    fill_box(screen, box, color);
  }
}

void draw_aim(Screen& screen, const GameState& state) {
  const FixVelocity pace = leave_bar(state.zone, fix_from_int(5));
  for (int dot = 1; dot <= 12; dot++) {
    screen.fill(round_fix(state.x.position + dot * pace.dx) + 1,
                round_fix(state.y.position + dot * pace.dy) + 1, 2, 2,
                blend(ink::background, ink::orange, 0.6F));
  }
}

} // namespace

void Model::draw(Screen& screen) const {
  const GameState& state = game_.state();
  draw_walls(screen, state);
  draw_bricks(screen, state.bricks);
  fill_box(screen, state.bar(), ink::white);
  if (state.phase == Phase::serving) {
    draw_aim(screen, state);
  }
  for (size_t age = places_.size() - 1; age > 0; age--) {
    const float freshness = 0.4F - 0.06F * static_cast<float>(age);
    fill_box(screen, places_[age], blend(ink::background, ink::orange, freshness));
  }
  fill_box(screen, state.ball(), ink::orange);
}

} // namespace subpixel::bounce
