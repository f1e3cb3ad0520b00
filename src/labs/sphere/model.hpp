// Random points on a turning sphere, from one sampler or two side by side.
#pragma once

#include <span>

#include "engine/lab.hpp"
#include "labs/sphere/picture.hpp"

namespace subpixel::sphere {

enum class View : uint8_t { points, look, band, one };
enum class Camera : uint8_t { orbit, top, side, map };

class Model final : public Lab {
public:
  static constexpr int frames_a_turn = 1440;
  static constexpr int step_count = 4;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Text warning() const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  [[nodiscard]] int last_frame() const override {
    return frames_a_turn;
  }

  // One, or two when they are compared.
  [[nodiscard]] std::span<const Sampled> sets() const {
    return std::span(sets_).first(has_second_ ? 2 : 1);
  }
  [[nodiscard]] Camera camera() const {
    return camera_;
  }
  [[nodiscard]] double pitch() const;
  [[nodiscard]] Globe globe(size_t set) const;
  // In degrees of latitude.
  [[nodiscard]] Range band() const {
    return band_;
  }
  // The try that is being stepped through.
  [[nodiscard]] Attempt attempt() const;

private:
  std::array<Sampled, 2> sets_;
  bool has_second_ = false;
  View view_ = View::points;
  Camera camera_ = Camera::orbit;
  double yaw_ = 0;
  double pitch_ = 0;
  Range band_;
  bool shows_rejects_ = false;
  int pick_ = 0;
  int steps_shown_ = 0;
  int frame_ = 0;
};

// The edits that turn the sphere's near side right and down by this many degrees.
[[nodiscard]] Edits turned(const Values& values, double right, double down);

} // namespace subpixel::sphere
