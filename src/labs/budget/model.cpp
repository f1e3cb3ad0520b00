#include "labs/budget/model.hpp"

#include <array>
#include <cmath>

#include "engine/frame_clock.hpp"

namespace subpixel::budget {

void Model::start(const Values& values) {
  view_ = values.choice<View>("view");
  number_ = values.choice<Number>("number");
  placement_ = values.choice<Placement>("placement");
  length_ = values.whole("length");
  balls_.resize(static_cast<size_t>(values.whole("balls")));
  launch_balls(balls_.data(), ball_count(), number_);
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  if (++frame_ % frames_a_picture() == 0) {
    move_balls(balls_.data(), ball_count(), number_);
  }
}

int Model::frames_a_picture() const {
  return static_cast<int>(std::ceil(load()));
}

double Model::fps() const {
  return FrameClock::frames_per_second / frames_a_picture();
}

void Model::report(JsonWriter& json) const {
  const SwarmCost& ball = cost_of_a_ball();
  json.key("cyclesPerBall").number(ball.total());
  json.key("moveCycles").number(ball.move);
  json.key("roundCycles").number(ball.place);
  json.key("drawCycles").number(ball.draw);
  json.key("load").number(load());
  json.key("fps").number(fps());
  json.key("capacity").number(std::floor(cycles_a_frame / ball.total()));
  json.key("hasFractions").boolean(number_ != NumberWhole);
  const int pictures = frame_ / frames_a_picture();
  json.key("pictures").number(pictures);

  constexpr std::array line_names{"lineDda", "lineFixed", "lineFloat"};
  for (size_t method = 0; method < line_names.size(); method++) {
    json.key(line_names[method]).number(costs().line(method, length_));
  }
  json.key("ddaLead").number(costs().line(1, length_) - costs().line(0, length_));
  json.key("crossover").number_if(costs().crossover() > 0, costs().crossover());

  constexpr std::array operation_names{"intAdd",   "intMultiply",   "intDivide",   "wideMultiply",
                                       "floatAdd", "floatMultiply", "floatDivide", "sine"};
  for (size_t operation = 0; operation < operation_names.size(); operation++) {
    json.key(operation_names[operation]).number(costs().operations[operation]);
  }
}

Edits Model::adjust(const Values& values, Direction direction, int frames_held) const {
  const char* name = view_ == View::balls ? "balls" : "length";
  const auto steps = static_cast<int>(std::lround(direction.x - direction.y));
  if (!repeats_now(frames_held) || steps == 0) {
    return {};
  }
  return {number_edit(name, nudged_value(values.parameter(name), values.number(name), steps))};
}

} // namespace subpixel::budget
