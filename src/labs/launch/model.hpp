// A thrown player, with and without the stick.
#pragma once

#include <vector>

#include "engine/lab.hpp"
#include "labs/launch/knockout.hpp"

namespace subpixel::launch {

// On the GBA screen.
constexpr Plane stage_plane{120, 103, 0.46};
constexpr Plane stick_plane{37, 130, 0.15};

// In the order of Blast.
inline constexpr auto blast_lines = std::to_array<Option>({
    {"none", tr("launch.blastLines.none")},
    {"side", tr("launch.blastLines.side")},
    {"top", tr("launch.blastLines.top")},
    {"bottom", tr("launch.blastLines.bottom")},
});

struct Path {
  std::vector<Point> places; // one a frame, from the start
  Blast blast = BlastNone;
};

[[nodiscard]] Path path_of(Launch launch);

class Model final : public Lab {
public:
  // The throw is repeated, and noise in the stick makes each a little different.
  static constexpr int frames_a_throw = 150;
  static constexpr int throw_count = 4;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override {
    return nudged_stick(values, direction, frames_held);
  }
  [[nodiscard]] int last_frame() const override {
    return frames_a_throw * throw_count - 1;
  }

  [[nodiscard]] const Throw& thrown() const {
    return throw_;
  }
  [[nodiscard]] const GameStick& stick() const {
    return stick_;
  }
  [[nodiscard]] double percent() const {
    return percent_;
  }
  [[nodiscard]] StickValue hold() const {
    return stick_.read(thumb_, 0, frame_ / frames_a_throw);
  }
  [[nodiscard]] const HoldSurvey& survey() const;
  // The KO percent when pushed to the gate in this direction.
  [[nodiscard]] std::optional<int> ko_percent_toward(int degrees) const;

private:
  Throw throw_;
  GameStick stick_;
  Point thumb_;
  double percent_ = 0;
  int frame_ = 0;

  // It takes thousands of flights, and does not depend on the hold.
  mutable std::optional<HoldSurvey> survey_;
};

} // namespace subpixel::launch
