// A line drawn one pixel a frame, and checked against the true line.
#pragma once

#include <vector>

#include "engine/lab.hpp"
#include "kernels/line.hpp"

namespace subpixel::line {

enum class Method : uint8_t { dda, fixed, floating };
enum class Routine : uint8_t { all_octants, one_octant };

// The variables of the routine at one pixel. r belongs to the DDA alone.
struct Variables {
  int a = 0;
  int b = 0;
  int q = 0;
  int r = 0;
};

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  [[nodiscard]] int last_frame() const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;

  [[nodiscard]] const Line& ends() const {
    return ends_;
  }
  [[nodiscard]] Method method() const {
    return method_;
  }
  // The whole line. The one-octant routine gives none for a line that goes up.
  [[nodiscard]] const std::vector<Dot>& dots() const {
    return dots_;
  }
  [[nodiscard]] size_t current() const {
    return current_;
  }
  [[nodiscard]] Variables variables_at(size_t index) const;
  [[nodiscard]] Bgr555 color_of(size_t index) const;

  // In pixels along the short side, positive toward the far end.
  [[nodiscard]] double offset_from_true_line(const Dot& dot) const;
  [[nodiscard]] bool is_misplaced(const Dot& dot) const;
  [[nodiscard]] int misplaced_count() const;
  [[nodiscard]] bool reaches_end() const;

private:
  Line ends_{};
  Method method_ = Method::dda;
  // How the routine sees the line, which for the one-octant routine may be wrong.
  Octant octant_{};
  std::vector<Dot> dots_;
  size_t current_ = 0;
};

} // namespace subpixel::line
