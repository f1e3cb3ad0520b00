// A stick, a deadzone, and a ball that is steered through it.
#pragma once

#include <vector>

#include "engine/lab.hpp"
#include "labs/common/response.hpp"
#include "labs/common/virtual_stick.hpp"
#include "labs/deadzone/course.hpp"
#include "labs/deadzone/survey.hpp"

namespace subpixel::deadzone {

// What the virtual pad's thumb does by itself, until someone takes over.
enum class Thumb : uint8_t { rest, hold, sweep, circle };

struct Sample {
  Point offset;
  Point push;
  Point ball;
};

// On the GBA screen.
constexpr Plane stick_plane{60, 60, 112};
constexpr Plane field_plane{180, 80, 1};
constexpr Bgr555 rule_color = rgb5(10, 12, 18);

class Model final : public Lab {
public:
  static constexpr int remembered_frames = 226;

  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  [[nodiscard]] int last_frame() const override {
    return longest_raw_run;
  }

  // The stick's square, with nothing in it that moves.
  void draw_backdrop(Screen& screen) const;

  [[nodiscard]] const Sample& sample(int age = 0) const {
    return samples_[static_cast<size_t>((frame_ - std::min(age, frame_)) % remembered_frames)];
  }
  [[nodiscard]] const Response& response() const {
    return response_;
  }
  [[nodiscard]] const Course& course() const {
    return course_;
  }
  [[nodiscard]] const Survey& survey() const {
    return survey_;
  }

private:
  [[nodiscard]] Point automatic_thumb() const;
  [[nodiscard]] Sample& read(const InputFrame& input);
  // The least that the virtual stick gives anywhere against its gate.
  [[nodiscard]] double weakest_full_push() const;
  void draw_map(Screen& screen) const;

  Response response_;
  VirtualStick stick_;
  Thumb thumb_ = Thumb::rest;
  double tilt_ = 0;
  double heading_ = 0; // radians

  int frame_ = 0;
  bool is_taken_over_ = false;
  bool is_real_ = false;
  bool is_real_survey_ = false;
  Course course_;
  Survey survey_;
  std::array<Sample, remembered_frames> samples_{};

  // The map takes most of a frame to work out, and seldom changes.
  mutable std::vector<Bgr555> map_;
  mutable Response mapped_;
};

// The edits that hold the virtual thumb there.
[[nodiscard]] Edits held_at(const Values& values, double tilt, double degrees);

} // namespace subpixel::deadzone
