#include "labs/stick/model.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace subpixel::stick {

Plane Setup::stick_plane() const {
  return {80, 80, std::min(0.52, 76 / stick.reach(0))};
}

double Setup::input_of(int value) const {
  const int index = std::clamp(value, -most, most) + most;
  return written_inputs.empty() ? pipeline_input(value, pipeline())
                                : written_inputs[static_cast<size_t>(index)];
}

Point Setup::input_of(StickValue value) const {
  return {input_of(value.x), input_of(value.y)};
}

double Setup::full_input() const {
  return pipeline_input(most, pipeline());
}

int Setup::least_live_value() const {
  int value = 1;
  while (value <= most && (stick.reported(value) != value || input_of(value) == 0)) {
    value++;
  }
  return value;
}

void Model::start(const Values& values) {
  setup_ = {.stick = {.kind = values.choice<StickKind>("controller"),
                      .radius = values.number("radius"),
                      .flaws = Flaws::from(values),
                      .has_steps = values.is_on("steps"),
                      .has_wobble = values.is_on("wobble"),
                      .shift = values.number("shift"),
                      .notch = values.number("notch")},
            .divisor = values.number("divisor"),
            .limit = values.number("clamp"),
            .cut = values.number("cut")};
  for (int value = -most; value <= most && setting.written; value++) {
    // A little past the edge of the picture.
    const double reach = 1.1 * setup_.full_input();
    setup_.written_inputs.push_back(
        std::clamp(setting.written.result({1.0 * value}), -reach, reach));
  }
  thumb_ = {values.number("sx"), values.number("sy")};
  if (setting.written) {
    // The debugger steps through the latest call.
    std::ignore = setting.written({std::round(values.number("sx"))});
  }
  shows_all_gates_ = values.choice<View>("view") == View::gates;
  uses_asin_ = values.is_on("asin");
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

StickValue Model::value_at(int frame) const {
  return setup_.stick.read(thumb_, frame / frames_a_landing, frame);
}

std::vector<Point> Model::own_gate() const {
  std::vector<Point> corners;
  if (const std::optional<GateOutline>& outline = controllers_->own_gate) {
    for (const double reach : *outline) {
      const double turns = static_cast<double>(corners.size()) / GateOutline{}.size();
      corners.push_back(Point::polar(2 * pi * turns, 2 * reach * most));
    }
  }
  return corners;
}

double Model::least_angle() const {
  return setup_.full_input() > 0 ? to_degrees(subpixel::least_angle(setup_.pipeline())) : NAN;
}

double Model::least_whole_angle() const {
  const int least = setup_.least_live_value();
  return least <= most ? to_degrees(setup_.input_of({most, least}).angle()) : NAN;
}

double Model::full_angle() const {
  if (setup_.divisor * setup_.limit > most) {
    return NAN;
  }
  const auto angle_of = uses_asin_ ? full_input_angle_by_asin : full_input_angle;
  return to_degrees(angle_of(setup_.pipeline(), setup_.stick.radius));
}

void Model::report(JsonWriter& json) const {
  const Point input = setup_.input_of(value());
  json.key("valueX").number(value().x);
  json.key("valueY").number(value().y);
  json.key("inputX").number(input.x);
  json.key("inputY").number(input.y);
  json.key("angle").number_if(input != Point{}, to_degrees(input.angle()));

  const GameStick& stick = setup_.stick;
  const double diagonal = std::min(Point::polar(pi / 4, stick.reach(pi / 4)).x, double{most});
  json.key("diagonal").number(diagonal);
  json.key("diagonalInput").number(std::min(diagonal / setup_.divisor, setup_.limit));
  json.key("deadTravel").number(std::max(0.0, 1 - setup_.divisor * setup_.limit / stick.reach(0)));
  json.key("leastAngle").number(least_angle());
  json.key("leastWholeAngle").number(least_whole_angle());
  json.key("fullAngle").number(full_angle());
  json.key("sidewaysY").number(setup_.input_of(stick.pushed(0)).y);
  json.key("downDiagonalY").number(setup_.input_of(stick.pushed(-pi / 4)).y);
}

} // namespace subpixel::stick
