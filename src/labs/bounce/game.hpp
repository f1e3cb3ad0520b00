// The rules of the game, all in 24.8 fixed point.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/code_runner.hpp"
#include "engine/input.hpp"
#include "labs/bounce/field.hpp"

namespace subpixel::bounce {

struct Rules {
  fix speed = 0;
  int serve_offset = 0; // pixels from the middle of the bar to the middle of the ball
  bool walls_slide = false;
  bool has_pilot = false;
  // The two mistakes.
  bool only_flips = false;
  bool tests_once_a_frame = false;
  // Moves the ball sideways.
  WrittenFunction written;
  // It also bounces the ball off the side walls.
  bool is_bounce_written = false;
};

enum class Phase : uint8_t { serving, playing, over };

struct Faults {
  int stuck_frames = 0;
  int tunnels = 0;
  std::optional<int> latest_frame;
};

struct GameState {
  int frame = 0;
  Phase phase = Phase::serving;
  int frames_in_phase = 0;
  // The ball's top left corner.
  Axis x{};
  Axis y{};
  fix bar_left = 0;
  fix walls = 0;
  Bricks bricks;
  int score = 0;
  int lives = 0;
  int zone = 0; // where the ball last left the bar
  int returns = 0;
  bool is_player_in_control = false;
  // Bricks that the player broke, and not the pilot: in this game, and in the best one.
  int player_score = 0;
  int best_player_score = 0;
  int flips_in_a_row = 0;
  Faults faults;

  [[nodiscard]] Box ball() const;
  [[nodiscard]] Box bar() const;
};

class Game {
public:
  Game() = default;
  explicit Game(const Rules& rules);

  void step(const InputFrame& input);

  [[nodiscard]] const GameState& state() const {
    return state_;
  }
  [[nodiscard]] const Rules& rules() const {
    return rules_;
  }

private:
  void begin_game();
  void enter(Phase phase);
  void move_bar(const InputFrame& input);
  void hold_ball_on_bar();
  void launch_from_bar(int offset);
  void play();
  void move_ball(fix across, fix down);
  void move_among_bricks(Axis& axis, fix distance);
  void move_sideways(fix distance);
  void move_as_written(fix distance, fix low, fix high);

  Rules rules_;
  GameState state_;
};

} // namespace subpixel::bounce
