#include "labs/line/model.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel::line {
namespace {

// `share` of B, rounded down, so that a half gives B >> 1. A remainder must stay below B.
int starting_r(int b, Fraction share) {
  if (b <= 0) {
    return 0;
  }
  return std::min(b - 1, static_cast<int>(b * share.numerator / share.denominator));
}

} // namespace

void Model::start(const Values& values) {
  ends_ = {values.whole("x0"), values.whole("y0"), values.whole("x1"), values.whole("y1")};
  method_ = values.choice<Method>("method");
  octant_ = octant_of(ends_);
  current_ = 0;
  dots_.resize(static_cast<size_t>(octant_.b) + 1);

  const Fraction share = values.fraction("start");
  int count = 0;
  if (method_ == Method::fixed) {
    count = line_fixed(ends_, dots_.data());
  } else if (method_ == Method::floating) {
    count = line_float(ends_, dots_.data());
  } else if (values.choice<Routine>("routine") == Routine::one_octant) {
    octant_ = {.a = ends_.x1 - ends_.x0, .b = ends_.y1 - ends_.y0, .long_y = 1, .short_x = 1};
    count = line_one_octant(ends_, starting_r(octant_.b, share), dots_.data());
  } else {
    count = line_dda(ends_, starting_r(octant_.b, share), dots_.data());
  }
  dots_.resize(static_cast<size_t>(count));
}

void Model::step(const InputFrame& /*input*/) {
  current_++;
}

int Model::last_frame() const {
  return std::max(0, static_cast<int>(dots_.size()) - 1);
}

Variables Model::variables_at(size_t index) const {
  if (dots_.empty()) {
    return {.a = octant_.a, .b = octant_.b};
  }
  const Dot& dot = dots_[index];
  const int q = (dot.x - ends_.x0) * octant_.short_x + (dot.y - ends_.y0) * octant_.short_y;
  return {octant_.a, octant_.b, q, dot.r};
}

double Model::offset_from_true_line(const Dot& dot) const {
  const Octant truth = octant_of(ends_);
  const int along = (dot.x - ends_.x0) * truth.long_x + (dot.y - ends_.y0) * truth.long_y;
  const int across = (dot.x - ends_.x0) * truth.short_x + (dot.y - ends_.y0) * truth.short_y;
  if (truth.b == 0) {
    return 0;
  }
  return static_cast<double>(across * truth.b - along * truth.a) / truth.b;
}

bool Model::is_misplaced(const Dot& dot) const {
  return std::abs(offset_from_true_line(dot)) > 0.5;
}

int Model::misplaced_count() const {
  const auto misplaced = [this](const Dot& dot) { return is_misplaced(dot); };
  return static_cast<int>(std::ranges::count_if(dots_, misplaced));
}

bool Model::reaches_end() const {
  return !dots_.empty() && dots_.back().x == ends_.x1 && dots_.back().y == ends_.y1;
}

Bgr555 Model::color_of(size_t index) const {
  if (index == current_) {
    return ink::white;
  }
  const Bgr555 color = is_misplaced(dots_[index]) ? ink::pink : ink::orange;
  return index < current_ ? color : blend(ink::background, color, 0.4F);
}

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  for (size_t i = 0; i < dots_.size(); i++) {
    screen.plot(dots_[i].x, dots_[i].y, color_of(i));
  }
}

void Model::report(JsonWriter& json) const {
  const Variables now = variables_at(current_);
  json.key("a").number(now.a);
  json.key("b").number(now.b);
  if (dots_.empty()) {
    json.key("q").null().key("r").null().key("x").null().key("y").null();
  } else {
    json.key("q").number(now.q);
    json.key("r").number(method_ == Method::dda ? now.r : std::nan(""));
    json.key("x").number(dots_[current_].x);
    json.key("y").number(dots_[current_].y);
  }
  json.key("length").number(static_cast<double>(dots_.size()));
  json.key("misplaced").number(misplaced_count());
  json.key("reachesEnd").boolean(reaches_end());

  json.key("points").begin_array();
  for (const Dot& dot : dots_) {
    json.begin_array().number(dot.x).number(dot.y).end_array();
  }
  json.end_array();
}

Edits Model::adjust(const Values& values, Direction direction, int frames_held) const {
  if (!repeats_now(frames_held)) {
    return {};
  }
  // Scaled so that even a slight tilt moves the end by a pixel.
  const double larger = std::max(std::abs(direction.x), std::abs(direction.y));
  return {values.clamped_edit("x1", ends_.x1 + std::round(direction.x / larger)),
          values.clamped_edit("y1", ends_.y1 + std::round(direction.y / larger))};
}

} // namespace subpixel::line
