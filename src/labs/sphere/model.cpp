#include "labs/sphere/model.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/angle.hpp"
#include "labs/sphere/guides.hpp"

namespace subpixel::sphere {
namespace {

Sampler sampler_of(const Values& values, SphereMethod method) {
  Sampler sampler{.method = method,
                  .count = values.whole("count"),
                  .seed = static_cast<uint32_t>(values.number("seed"))};
  // What a method does not use is left out, so that changing it does not sample again.
  if (method == SphereMethod::shell) {
    sampler.cube = static_cast<float>(values.number("cube"));
    sampler.tolerance = static_cast<float>(values.number("tolerance"));
  }
  return sampler;
}

void write_verdict(JsonWriter& json, const char* name, const Statistics& statistics) {
  json.key(name).string(verdicts[static_cast<size_t>(statistics.verdict)].name);
}

} // namespace

void Model::start(const Values& values) {
  // The mistakes are made in the first set only, so that the second can show it done right.
  Sampler first = sampler_of(values, values.choice<SphereMethod>("method"));
  const bool is_arcsin = first.method == SphereMethod::arcsin;
  first.has_sums = values.is_on("sums") && (is_arcsin || first.method == SphereMethod::polar);
  first.has_negative_area = values.is_on("negative") && is_arcsin;
  first.written = setting.written;
  sets_[0].sample(first);

  view_ = values.choice<View>("view");
  has_second_ = values.text("versus") != "none" && view_ != View::one;
  if (has_second_) {
    sets_[1].sample(sampler_of(values, static_cast<SphereMethod>(values.whole("versus") - 1)));
  }

  camera_ = values.choice<Camera>("camera");
  if (view_ == View::one && camera_ == Camera::map) {
    camera_ = Camera::orbit;
  }
  yaw_ = values.number("yaw");
  pitch_ = values.number("pitch");
  const double half_width = values.number("width") / 2;
  band_ = {std::max(values.number("band") - half_width, -90.0),
           std::min(values.number("band") + half_width, 90.0)};
  shows_rejects_ = values.is_on("rejects");
  pick_ = values.whole("pick");
  steps_shown_ = values.whole("step");
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

double Model::pitch() const {
  if (camera_ == Camera::orbit) {
    return pitch_;
  }
  return camera_ == Camera::top ? 90 : 0;
}

Attempt Model::attempt() const {
  const Sampler& sampler = sets_[0].sampler();
  const int last = sampler.method == SphereMethod::fibonacci ? sampler.count : pick_;
  return sampler.attempt(static_cast<uint32_t>(std::min(pick_, last) - 1));
}

Globe Model::globe(size_t set) const {
  const Sampler& sampler = sets_[set].sampler();
  // How far from the centre there is anything to see.
  float reach = 1;
  if (sampler.written && sets_[set].cloud().size > 0) {
    reach = std::max(1.0F, static_cast<float>(sets_[set].statistics().radii.max));
  } else if (sampler.has_sums) {
    reach = furthest_point;
  } else if (view_ == View::one && sampler.method == SphereMethod::gaussian) {
    reach = std::max(1.7F, length_of(attempt().raw));
  } else if (view_ == View::one ? !sampler.goes_by_angles()
                                : shows_rejects_ && sampler.method == SphereMethod::shell) {
    reach = std::max(1.0F, 1.7F * (sampler.method == SphereMethod::shell ? sampler.cube : 1));
  }
  const int half_side = has_second_ ? 58 : 75;
  return {.middle_x = has_second_ ? 60 + 120 * static_cast<int>(set) : 120,
          .half_side = half_side,
          .radius = static_cast<float>(half_side - 1) / reach,
          .axes = Axes::turned(yaw_ + 360.0 * frame_ / frames_a_turn, pitch())};
}

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  if (view_ == View::one) {
    draw_working(screen, globe(0), sets_[0], attempt(), pick_, steps_shown_);
    return;
  }
  const auto height_of = [](double latitude) {
    return static_cast<float>(std::sin(to_radians(latitude)));
  };
  const Zone zone = view_ == View::band ? Zone{height_of(band_.min), height_of(band_.max), true}
                                        : Zone{-cap_height, cap_height, false};
  for (size_t set = 0; set < sets().size(); set++) {
    if (camera_ == Camera::map) {
      draw_map(screen, map_box(set, sets().size()), sets_[set], zone);
      continue;
    }
    draw_cloud(screen, globe(set), sets_[set], zone);
    if (shows_rejects_ && sets_[set].sampler().method == SphereMethod::shell) {
      draw_rejects(screen, globe(set), sets_[set]);
    }
  }
}

Text Model::warning() const {
  return std::ranges::any_of(sets(), &Sampled::has_given_up) ? tr("sphere.panel.shellTooThin")
                                                             : Text{};
}

void Model::report(JsonWriter& json) const {
  const Statistics& statistics = sets_[0].statistics();
  json.key("capShare").number(statistics.cap_share);
  json.key("capArea").number(cap_area_share);
  json.key("acceptance").number(sets_[0].acceptance());
  json.key("uniform");
  if (const std::optional<bool> verdict = statistics.is_uniform()) {
    json.boolean(*verdict);
  } else {
    json.null();
  }
  write_verdict(json, "verdict", statistics);
  json.key("pValue").number(statistics.p_value);
  json.key("chiSquare").number(statistics.chi_square);
  json.key("cells").number(statistics.cell_count);
  json.key("points").number(static_cast<double>(sets_[0].cloud().size));
  json.key("minRadius").number(statistics.radii.min);
  json.key("maxRadius").number(statistics.radii.max);
  json.key("bandShare").number(sets_[0].share_between(band_));
  json.key("bandArea").number(share_of_area(band_));

  const Attempt picked = attempt();
  json.key("pickedPoint").begin_array();
  if (picked.is_kept) {
    json.number(picked.point.x).number(picked.point.y).number(picked.point.z);
  }
  json.end_array();
  if (has_second_) {
    json.key("otherCapShare").number(sets_[1].statistics().cap_share);
    write_verdict(json, "otherVerdict", sets_[1].statistics());
  } else {
    json.key("otherCapShare").null().key("otherVerdict").null();
  }
}

Edits Model::adjust(const Values& values, Direction direction, int /*frames_held*/) const {
  constexpr double degrees_per_frame = 2;
  return turned(values, direction.x * degrees_per_frame, direction.y * degrees_per_frame);
}

Edits turned(const Values& values, double right, double down) {
  const auto tenths = [](double degrees) { return std::round(degrees * 10) / 10; };
  const bool can_tilt = values.choice<Camera>("camera") == Camera::orbit;
  return {number_edit("yaw", std::remainder(tenths(values.number("yaw") + right), 360)),
          values.clamped_edit("pitch", tenths(values.number("pitch") + (can_tilt ? down : 0)))};
}

} // namespace subpixel::sphere
