#include "labs/bounce/game.hpp"

#include <algorithm>
#include <cmath>

#include "engine/screen.hpp"
#include "kernels/random.hpp"

namespace subpixel::bounce {
namespace {

constexpr int serve_frames = 50;
constexpr int game_over_frames = 180;
constexpr int lives_a_game = 3;
constexpr double bar_speed_by_key = 3.5;
constexpr int bar_speed_by_touch = 10;
// From the bar's left edge to the ball's, when their middles meet.
constexpr int centred = (bar_width - ball_size) / 2;

fix toward(fix from, fix to, fix most) {
  return from + std::clamp(to - from, -most, most);
}

// The pilot meets the ball at a different place on the bar each time.
fix pilot_target(const GameState& state) {
  const int offset =
      static_cast<int>(random_bits(0, static_cast<uint32_t>(state.returns)) % 25) - 12;
  return state.x.position - fix_from_int(centred + offset);
}

// Whether the ball went from above the bar to below it, on a path that crosses it.
bool has_jumped(Box bar, Box before, Box after) {
  const fix drop = after.top - before.top;
  const fix to_bar = bar.top - (before.top + before.height);
  if (to_bar < 0 || after.top < bar.top + bar.height) {
    return false;
  }
  const fix left_at_bar = before.left + (after.left - before.left) * to_bar / drop;
  return overlaps({left_at_bar, bar.top, before.width, before.height}, bar);
}

} // namespace

Box GameState::ball() const {
  return {x.position, y.position, fix_from_int(ball_size), fix_from_int(ball_size)};
}

Box GameState::bar() const {
  return {bar_left, fix_from_int(bar_top), fix_from_int(bar_width), fix_from_int(bar_height)};
}

Game::Game(const Rules& rules) : rules_(rules) {
  state_.bar_left = fix_from_int((Screen::width - bar_width) / 2);
  state_.walls = wall_depth(0, rules.walls_slide);
  begin_game();
}

void Game::begin_game() {
  state_.bricks = {};
  state_.score = 0;
  state_.player_score = 0;
  state_.lives = lives_a_game;
  enter(Phase::serving);
}

void Game::enter(Phase phase) {
  state_.phase = phase;
  state_.frames_in_phase = 0;
  state_.flips_in_a_row = 0;
  if (phase == Phase::serving) {
    hold_ball_on_bar();
  }
}

void Game::step(const InputFrame& input) {
  state_.frame++;
  state_.frames_in_phase++;
  state_.walls = wall_depth(state_.frame, rules_.walls_slide);
  move_bar(input);

  switch (state_.phase) {
  case Phase::serving:
    hold_ball_on_bar();
    if (state_.frames_in_phase >= serve_frames || input.holds(key::a)) {
      enter(Phase::playing);
    }
    break;
  case Phase::playing:
    play();
    break;
  case Phase::over:
    if (state_.frames_in_phase >= game_over_frames) {
      begin_game();
    }
    break;
  }
}

void Game::move_bar(const InputFrame& input) {
  state_.is_player_in_control = state_.is_player_in_control || !input.is_neutral();
  fix& left = state_.bar_left;
  if (input.touch != 0) {
    const fix under_finger = fix_from_int(input.touch - bar_width / 2);
    left = toward(left, under_finger, fix_from_int(bar_speed_by_touch));
  } else if (state_.is_player_in_control) {
    left += fix_from_decimal(input.direction().x * bar_speed_by_key);
  } else if (rules_.has_pilot && state_.phase == Phase::playing) {
    left = toward(left, pilot_target(state_), rules_.speed + fix_from_int(1));
  }
  left = std::clamp(left, state_.walls, fix_from_int(Screen::width - bar_width) - state_.walls);
}

void Game::hold_ball_on_bar() {
  state_.x.position = state_.bar_left + fix_from_int(centred + rules_.serve_offset);
  launch_from_bar(rules_.serve_offset);
}

void Game::launch_from_bar(int offset) {
  state_.zone = zone_of(offset);
  const FixVelocity velocity = leave_bar(state_.zone, rules_.speed);
  state_.x.velocity = velocity.dx;
  state_.y = {fix_from_int(bar_top - ball_size), velocity.dy};
}

void Game::play() {
  const Box before = state_.ball();
  const int pieces = rules_.tests_once_a_frame ? 1 : pieces_for(rules_.speed);
  for (int i = 0; i < pieces; i++) {
    move_ball(piece_of(state_.x.velocity, i, pieces), piece_of(state_.y.velocity, i, pieces));
  }

  Faults& faults = state_.faults;
  if (rules_.tests_once_a_frame && has_jumped(state_.bar(), before, state_.ball())) {
    faults.tunnels++;
    faults.latest_frame = state_.frame;
  } else if (state_.flips_in_a_row >= 2) {
    faults.stuck_frames++;
  }

  // The ball falls a little way out of sight, so that a miss can be seen.
  if (state_.y.position >= fix_from_int(Screen::height + 2 * ball_size)) {
    state_.lives--;
    enter(state_.lives > 0 ? Phase::serving : Phase::over);
  } else if (state_.bricks.are_all_broken()) {
    state_.bricks = {};
    enter(Phase::serving);
  }
}

// One axis at a time, which tells which side of a brick was hit.
void Game::move_ball(fix across, fix down) {
  move_sideways(across);
  move_among_bricks(state_.y, down);
  bounce_between(&state_.y, fix_from_int(ceiling), INT32_MAX);

  if (state_.y.velocity > 0 && overlaps(state_.ball(), state_.bar())) {
    launch_from_bar(round_fix(state_.x.position - state_.bar_left) - centred);
    state_.returns++;
  }
}

void Game::move_among_bricks(Axis& axis, fix distance) {
  axis.position += distance;
  const int broken = state_.bricks.break_under(state_.ball());
  if (broken == 0) {
    return;
  }
  axis = {axis.position - distance, -axis.velocity};
  state_.score += broken;
  state_.player_score += state_.is_player_in_control ? broken : 0;
  state_.best_player_score = std::max(state_.best_player_score, state_.player_score);
}

void Game::move_as_written(fix distance, fix low, fix high) {
  Axis& x = state_.x;
  const std::vector<double> moved =
      rules_.written({1.0 * x.position, 1.0 * distance, 1.0 * low, 1.0 * high});
  if (moved.size() != 2) {
    return;
  }
  // The function sees one piece of the frame's step, so only its turning round is kept.
  x.velocity = moved[1] * distance < 0 ? -x.velocity : x.velocity;
  const double furthest = fix_from_int(Screen::width + bar_width);
  const double nearest = fix_from_int(-bar_width);
  move_among_bricks(x, static_cast<fix>(std::clamp(moved[0], nearest, furthest)) - x.position);
}

void Game::move_sideways(fix distance) {
  const fix low = state_.walls;
  const fix high = fix_from_int(Screen::width - ball_size) - state_.walls;
  if (rules_.written) {
    move_as_written(distance, low, high);
  } else {
    move_among_bricks(state_.x, distance);
  }
  if (rules_.is_bounce_written) {
    return;
  }
  if (!rules_.only_flips) {
    bounce_between(&state_.x, low, high);
    return;
  }
  const fix velocity_before = state_.x.velocity;
  flip_between(&state_.x, low, high);
  state_.flips_in_a_row = state_.x.velocity != velocity_before ? state_.flips_in_a_row + 1 : 0;
  if (state_.flips_in_a_row == 2) {
    state_.faults.latest_frame = state_.frame;
  }
}

} // namespace subpixel::bounce
