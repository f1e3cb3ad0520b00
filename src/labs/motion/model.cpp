#include "labs/motion/model.hpp"

#include <algorithm>
#include <cmath>

#include "engine/costs.hpp"
#include "kernels/angle.hpp"

namespace subpixel::motion {
namespace {

bool opposes(double velocity, Fraction wanted) {
  return velocity * wanted.to_double() < 0;
}

double heading_of(Velocity velocity) {
  // Adding 0 turns -0 into 0, which atan2 tells apart.
  return to_degrees(std::atan2(velocity.dy + 0.0, velocity.dx + 0.0));
}

} // namespace

double Sample::error() const {
  return std::hypot(x - exact_x, y - exact_y);
}

void Model::start(const Values& values) {
  storage_ = {values.choice<NumberType>("number"), values.choice<Rounding>("rounding"),
              values.whole("bits"), values.is_on("storeRounded"), setting.written};
  is_race_ = values.is_on("race");
  aim_ = Aim(values);
  is_steered_ = false;

  launch({values.fraction("x0"), aim_.dx(), right_wall},
         {values.fraction("y0"), aim_.dy(), bottom_wall});
  frame_ = 0;
  remember();
}

void Model::step(const InputFrame& input) {
  if (const Direction direction = input.direction(); !direction.is_neutral()) {
    steer(direction);
  }
  x_.step();
  y_.step();
  for (StoredAxis& rival : rivals_) {
    rival.step();
  }
  exact_x_.step();
  exact_y_.step();
  frame_++;
  remember();
}

// The stick acts on the ball as it is now, so the exact path starts afresh from where it is.
void Model::steer(Direction direction) {
  if (opposes(x_.velocity(), aim_.dx())) {
    aim_.mirror_x();
  }
  if (opposes(y_.velocity(), aim_.dy())) {
    aim_.mirror_y();
  }
  aim_.push(direction);
  is_steered_ = true;

  const Launch across{Fraction::from_double(x_.position()), aim_.dx(), right_wall};
  Launch down{Fraction::from_double(y_.position()), aim_.dy(), bottom_wall};
  // With dy held at 1 the aim cannot turn round, and a rising ball must go on rising.
  if (aim_.mode() == AimMode::unit_dy && y_.velocity() < 0) {
    down.velocity = {-1};
  }
  launch(across, down);
}

void Model::launch(const Launch& across, const Launch& down) {
  x_ = StoredAxis(storage_, across);
  y_ = StoredAxis(storage_, down);
  launch_velocity_ = {x_.velocity(), y_.velocity()};
  exact_x_ = ExactAxis(across);
  exact_y_ = ExactAxis(down);
  Storage rival = storage_;
  for (size_t lane = 0; lane < rivals_.size(); lane++) {
    rival.type = static_cast<NumberType>(lane);
    rival.written = rival.type == storage_.type ? storage_.written : WrittenFunction{};
    rivals_[lane] = StoredAxis(rival, across);
  }
}

void Model::remember() {
  Sample& now = samples_[static_cast<size_t>(frame_) % samples_.size()];
  now = {
      .x = x_.position(),
      .y = y_.position(),
      .exact_x = exact_x_.position(),
      .exact_y = exact_y_.position(),
      .px = x_.pixel(),
      .py = y_.pixel(),
  };
  std::ranges::transform(rivals_, now.rival_x.begin(), &StoredAxis::position);
}

const Sample& Model::sample(int age) const {
  return samples_[static_cast<size_t>(frame_ - age) % samples_.size()];
}

double Model::heading() const {
  return heading_of({x_.velocity(), y_.velocity()});
}

double Model::launch_heading() const {
  return heading_of(launch_velocity_);
}

double Model::cycles() const {
  return costs_in(Placement::rom).ball_step[static_cast<size_t>(storage_.type)];
}

int Model::oldest_age() const {
  return std::min(frame_, remembered_frames);
}

void Model::report(JsonWriter& json) const {
  const Sample& now = sample(0);
  json.key("x").number(now.x);
  json.key("y").number(now.y);
  json.key("px").number(now.px);
  json.key("py").number(now.py);
  json.key("exactX").number(now.exact_x);
  json.key("exactY").number(now.exact_y);
  json.key("error").number(now.error());
  json.key("vx").number(x_.velocity());
  json.key("vy").number(y_.velocity());
  json.key("speed").number(std::hypot(x_.velocity(), y_.velocity()));
  json.key("heading").number(heading());
  json.key("launchHeading").number(launch_heading());
  json.key("cycles").number(cycles());

  const bool is_fixed = storage_.type == NumberType::fixed;
  json.key("rawX").number_if(is_fixed, x_.raw().position);
  json.key("rawDx").number_if(is_fixed, x_.raw().velocity);
  const bool is_dda = storage_.type == NumberType::dda;
  json.key("qx").number_if(is_dda, x_.dda().q);
  json.key("rx").number_if(is_dda, x_.dda().r);
  json.key("qy").number_if(is_dda, y_.dda().q);
  json.key("ry").number_if(is_dda, y_.dda().r);

  constexpr std::array drift_names{"driftInt", "driftFixed", "driftFloat", "driftDda"};
  for (size_t lane = 0; lane < drift_names.size(); lane++) {
    json.key(drift_names[lane]).number(now.rival_x[lane] - now.exact_x);
  }
}

Edits Model::steered() const {
  return is_steered_ ? aim_.edits() : Edits{};
}

Edits Model::adjust(const Values& values, Direction direction, int frames_held) const {
  if (!repeats_now(frames_held)) {
    return {};
  }
  Aim pushed(values);
  pushed.nudge(direction);
  return pushed.edits();
}

} // namespace subpixel::motion
