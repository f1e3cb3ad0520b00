// Random points on a turning sphere.
#pragma once

#include "engine/lab.hpp"
#include "labs/sphere/cloud.hpp"
#include "labs/sphere/picture.hpp"
#include "labs/sphere/statistics.hpp"

namespace subpixel::sphere {

class Model final : public Lab {
public:
  static constexpr int frames_a_turn = 1440;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  [[nodiscard]] int last_frame() const override {
    return frames_a_turn;
  }

  [[nodiscard]] const Cloud& cloud() const {
    return cloud_;
  }
  [[nodiscard]] const Statistics& statistics() const {
    return statistics_;
  }
  [[nodiscard]] double acceptance() const;

private:
  Recipe recipe_;
  Cloud cloud_;
  Statistics statistics_;
  Camera camera_;
  int frame_ = 0;
};

// The edits that turn the sphere's near side right and down by this many degrees.
[[nodiscard]] Edits turned(const Values& values, double right, double down);

} // namespace subpixel::sphere
