// A ball that bounces between the walls, in one number type, beside its exact path.
#pragma once

#include <array>

#include "engine/lab.hpp"
#include "labs/motion/aim.hpp"
#include "labs/motion/axis.hpp"

namespace subpixel::motion {

// The ball is a box, and its position is its top left corner, as for a GBA sprite.
constexpr int ball_size = 5;
constexpr int right_wall = Screen::width - ball_size;
constexpr int bottom_wall = Screen::height - ball_size;

// In the race each number type has a lane, in the order of NumberType.
constexpr int lane_height = Screen::height / static_cast<int>(number_type_count);
inline constexpr std::array lane_inks{ink::pink, ink::orange, ink::violet, ink::white};

struct Sample {
  double x = 0;
  double y = 0;
  double exact_x = 0;
  double exact_y = 0;
  int px = 0;
  int py = 0;
  // x as each number type has it, for the race.
  std::array<double, number_type_count> rival_x{};

  [[nodiscard]] double error() const;
};

class Model final : public Lab {
public:
  static constexpr int remembered_frames = 600;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits steered() const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;

  [[nodiscard]] const StoredAxis& x() const {
    return x_;
  }
  [[nodiscard]] const StoredAxis& y() const {
    return y_;
  }
  [[nodiscard]] const Aim& aim() const {
    return aim_;
  }
  [[nodiscard]] const Storage& storage() const {
    return storage_;
  }
  [[nodiscard]] bool is_race() const {
    return is_race_;
  }
  // In degrees, clockwise from the right. A ball at rest has 0.
  [[nodiscard]] double heading() const;

  // As stored at the start, or when last steered. No bounce changes it.
  [[nodiscard]] Velocity launch_velocity() const {
    return launch_velocity_;
  }
  [[nodiscard]] double launch_heading() const;

  // Of one step on a GBA, from ROM.
  [[nodiscard]] double cycles() const;

  // `age` is in frames, from 0 for now to oldest_age().
  [[nodiscard]] const Sample& sample(int age) const;
  [[nodiscard]] int oldest_age() const;

private:
  void steer(Direction direction);
  void launch(const Launch& across, const Launch& down);
  void remember();
  void draw_exact_path(Screen& screen) const;
  void draw_race(Screen& screen) const;

  Storage storage_;
  bool is_race_ = false;
  Aim aim_;
  Velocity launch_velocity_{};
  bool is_steered_ = false;
  StoredAxis x_;
  StoredAxis y_;
  std::array<StoredAxis, number_type_count> rivals_;
  ExactAxis exact_x_;
  ExactAxis exact_y_;
  int frame_ = 0;
  std::array<Sample, remembered_frames + 1> samples_{};
};

} // namespace subpixel::motion
