// Many balls on a GBA's budget of cycles. Past it, the screen slows as a real game's would.
#pragma once

#include <vector>

#include "engine/costs.hpp"
#include "engine/lab.hpp"
#include "labs/common/plane.hpp"

namespace subpixel::budget {

enum class View : uint8_t { balls, lines };

// In the order of Costs::lines.
constexpr Bgr555 line_inks[3] = {ink::white, ink::orange, ink::violet};

// Both axes of the plot of lines are logarithmic.
constexpr Plane plot_plane{34, 142, 1};
[[nodiscard]] Point on_plot(double length, double cycles);
[[nodiscard]] double length_on_plot(double x);

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  // A minute, which bounds the cost of replaying thousands of balls.
  [[nodiscard]] int last_frame() const override {
    return 3600;
  }

  [[nodiscard]] const Costs& costs() const {
    return costs_in(placement_);
  }
  [[nodiscard]] const SwarmCost& cost_of_a_ball() const {
    return costs().swarm[static_cast<size_t>(number_)];
  }
  [[nodiscard]] int ball_count() const {
    return static_cast<int>(balls_.size());
  }
  // The work for one picture, in frames of the screen.
  [[nodiscard]] double load() const {
    return ball_count() * cost_of_a_ball().total() / cycles_a_frame;
  }
  // A game that waits for the vertical blank can only show a picture for a whole number of frames.
  [[nodiscard]] int frames_a_picture() const;
  [[nodiscard]] double fps() const;

private:
  void draw_lines(Screen& screen) const;

  View view_ = View::balls;
  Number number_ = NumberWhole;
  Placement placement_ = Placement::rom;
  int length_ = 0;
  std::vector<Ball> balls_;
  int frame_ = 0;
};

} // namespace subpixel::budget
