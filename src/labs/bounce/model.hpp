// A game of bar, ball and bricks, with the ball's last few places kept to be inspected.
#pragma once

#include <array>

#include "engine/lab.hpp"
#include "labs/bounce/game.hpp"

namespace subpixel::bounce {

constexpr Bgr555 wall_color = rgb5(8, 10, 16);

// In the order of Phase.
inline constexpr auto phases = std::to_array<Option>({
    {"serving", tr("bounce.phases.serving")},
    {"playing", tr("bounce.phases.playing")},
    {"over", tr("bounce.phases.over")},
});

class Model final : public Lab {
public:
  static constexpr size_t remembered_places = 6;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;

  [[nodiscard]] const Game& game() const {
    return game_;
  }
  // The ball now, a frame ago, and so on.
  [[nodiscard]] const std::array<Box, remembered_places>& places() const {
    return places_;
  }
  [[nodiscard]] double speed() const;

private:
  Game game_;
  std::array<Box, remembered_places> places_{};
};

// In degrees from straight up, positive to the right.
[[nodiscard]] double lean_of(FixVelocity velocity);

} // namespace subpixel::bounce
