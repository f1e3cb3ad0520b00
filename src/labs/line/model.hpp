// A line drawn a pixel or a statement at a time, beside the same line by the other methods.
#pragma once

#include <array>
#include <vector>

#include "engine/lab.hpp"
#include "labs/line/listing.hpp"

namespace subpixel::line {

enum class Stepping : uint8_t { pixel, statement };

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] int last_frame() const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;

  [[nodiscard]] const Drawing& drawing() const {
    return by_method_[method_];
  }
  // By DDA, in 24.8 and in float.
  [[nodiscard]] const std::array<Drawing, 3>& by_method() const {
    return by_method_;
  }
  [[nodiscard]] Moment now() const;
  // Whether the step that led to this frame ran the statement.
  [[nodiscard]] bool has_just_run(Statement statement) const;
  [[nodiscard]] Bgr555 color_of(size_t dot, bool marks_misplaced = true) const;
  // Of the whole line on a GBA, from ROM.
  [[nodiscard]] double cycles() const;

private:
  std::array<Drawing, 3> by_method_;
  size_t method_ = 0;
  std::vector<Moment> moments_;
  // The index in moments_ of each frame.
  std::vector<size_t> stops_;
  size_t frame_ = 0;
};

} // namespace subpixel::line
