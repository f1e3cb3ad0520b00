// Rounds of the game, one after another. It plays itself until someone takes over.
#pragma once

#include "engine/lab.hpp"
#include "labs/common/response.hpp"
#include "labs/common/virtual_stick.hpp"
#include "labs/spawn/round.hpp"

namespace subpixel::spawn {

inline constexpr auto phases = std::to_array<Option>({
    {"playing", tr("spawn.phases.playing")},
    {"over", tr("spawn.phases.over")},
});

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;

  [[nodiscard]] const Round& round() const {
    return round_;
  }
  [[nodiscard]] bool is_over() const {
    return round_.frames_left() <= 0;
  }
  [[nodiscard]] bool is_piloted() const {
    return has_pilot_ && !is_taken_over_;
  }
  [[nodiscard]] bool is_taken_over() const {
    return is_taken_over_;
  }
  [[nodiscard]] int best_score() const {
    return best_score_;
  }
  [[nodiscard]] double cap_share() const;

private:
  void begin_round();

  Sampler sampler_;
  int round_length_ = 0;
  bool has_pilot_ = false;
  Response response_;
  VirtualStick stick_;

  int frame_ = 0;
  Round round_;
  uint32_t rounds_played_ = 0;
  bool is_taken_over_ = false;
  InputFrame previous_;
  int frames_over_ = 0;
  // In a round that the player played.
  int best_score_ = 0;
  int most_shot_ = 0;
};

} // namespace subpixel::spawn
