#include "labs/sphere/model.hpp"

#include <cmath>

namespace subpixel::sphere {

void Model::start(const Values& values) {
  const Recipe recipe{.method = values.choice<Method>("method"),
                      .count = values.whole("count"),
                      .seed = static_cast<uint32_t>(values.number("seed")),
                      .cube = static_cast<float>(values.number("cube"))};
  // Turning the camera and rewinding keep the points.
  if (recipe != recipe_) {
    recipe_ = recipe;
    sample(recipe, cloud_);
    statistics_ = measure(cloud_.points);
  }
  camera_ = {values.number("yaw"), values.number("pitch")};
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

void Model::draw(Screen& screen) const {
  const double spin = 360.0 * frame_ / frames_a_turn;
  draw_cloud(cloud_.points, {camera_.yaw + spin, camera_.pitch}, screen);
}

double Model::acceptance() const {
  return static_cast<double>(cloud_.points.size()) / cloud_.tries;
}

void Model::report(JsonWriter& json) const {
  json.key("capShare").number(statistics_.cap_share);
  json.key("capArea").number(cap_area_share());
  json.key("acceptance").number(acceptance());
  json.key("uniform");
  if (const std::optional<bool> verdict = statistics_.is_uniform()) {
    json.boolean(*verdict);
  } else {
    json.null();
  }
  json.key("pValue").number(statistics_.p_value.value_or(std::nan("")));
}

Edits Model::adjust(const Values& values, Direction direction, int /*frames_held*/) const {
  constexpr double degrees_per_frame = 2;
  return turned(values, direction.x * degrees_per_frame, direction.y * degrees_per_frame);
}

Edits turned(const Values& values, double right, double down) {
  const auto tenths = [](double degrees) { return std::round(degrees * 10) / 10; };
  return {number_edit("yaw", std::remainder(tenths(values.number("yaw") + right), 360)),
          values.clamped_edit("pitch", tenths(values.number("pitch") + down))};
}

} // namespace subpixel::sphere
