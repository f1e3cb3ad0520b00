#include "labs/line/model.hpp"

#include <algorithm>
#include <cmath>

#include "engine/costs.hpp"

namespace subpixel::line {
namespace {

std::string_view source_of(Routine routine, Statement statement) {
  if (routine == Routine::written) {
    return "plot(x, y);";
  }
  const std::vector<SourceLine> listing = listing_of(routine);
  const std::string_view text = std::ranges::find(listing, statement, &SourceLine::statement)->text;
  return text.substr(text.find_first_not_of(' '));
}

} // namespace

void Model::start(const Values& values) {
  const Line ends{values.whole("x0"), values.whole("y0"), values.whole("x1"), values.whole("y1")};
  const Routine dda = values.text("routine") == "one" ? Routine::one_octant : Routine::dda;
  by_method_ = {draw_line(ends, dda, values.fraction("start")), draw_line(ends, Routine::fixed, {}),
                draw_line(ends, Routine::floating, {})};
  if (setting.written) {
    by_method_[0] = draw_as_written(ends, setting.written);
  }
  method_ = static_cast<size_t>(values.whole("method"));
  moments_ = moments_of(drawing());

  const bool stops_everywhere = values.choice<Stepping>("stepping") == Stepping::statement;
  stops_.clear();
  for (size_t index = 0; index < moments_.size(); index++) {
    if (stops_everywhere || moments_[index].statement == Statement::plot) {
      stops_.push_back(index);
    }
  }
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

int Model::last_frame() const {
  return std::max(0, static_cast<int>(stops_.size()) - 1);
}

Moment Model::now() const {
  return stops_.empty() ? Moment{.statement = Statement::loop} : moments_[stops_[frame_]];
}

bool Model::has_just_run(Statement statement) const {
  if (frame_ == 0) {
    return statement == now().statement;
  }
  const auto since = std::span(moments_).first(stops_[frame_] + 1).subspan(stops_[frame_ - 1] + 1);
  return std::ranges::find(since, statement, &Moment::statement) != since.end();
}

double Model::cycles() const {
  return costs_in(Placement::rom).line(method_, static_cast<double>(drawing().dots.size()));
}

Bgr555 Model::color_of(size_t dot, bool marks_misplaced) const {
  if (dot == now().dot) {
    return ink::white;
  }
  const bool is_marked = marks_misplaced && drawing().is_misplaced(drawing().dots[dot]);
  const Bgr555 color = is_marked ? ink::pink : ink::orange;
  return dot < now().dot ? color : blend(ink::background, color, 0.4F);
}

void Model::draw(Screen& screen) const {
  screen.clear(ink::background);
  const std::vector<Dot>& dots = drawing().dots;
  for (size_t i = 0; i < dots.size(); i++) {
    screen.plot(dots[i].x, dots[i].y, color_of(i));
  }
}

void Model::report(JsonWriter& json) const {
  const Drawing& line = drawing();
  const Moment moment = now();
  const bool has_dots = !line.dots.empty();
  const Dot dot = has_dots ? line.dots[moment.dot] : Dot{};
  json.key("a").number(line.octant.a);
  json.key("b").number(line.octant.b);
  json.key("q").number_if(has_dots, moment.q);
  json.key("r").number_if(has_dots && line.has_remainder(), moment.r);
  json.key("x").number_if(has_dots, dot.x);
  json.key("y").number_if(has_dots, dot.y);
  json.key("length").number(static_cast<double>(line.dots.size()));
  json.key("misplaced").number(line.misplaced_count());
  json.key("misplacedDda").number(by_method_[0].misplaced_count());
  json.key("misplacedFixed").number(by_method_[1].misplaced_count());
  json.key("misplacedFloat").number(by_method_[2].misplaced_count());
  json.key("cycles").number(cycles());
  json.key("statement").string(source_of(line.routine, moment.statement));
  json.key("reachesEnd").boolean(line.reaches_end());
  const bool takes_steps = has_dots && line.octant.b > 0;
  json.key("gap").number_if(takes_steps, takes_steps ? line.ends.x1 - line.dots.back().x : 0);

  json.key("points").begin_array();
  for (const Dot& point : line.dots) {
    json.begin_array().number(point.x).number(point.y).end_array();
  }
  json.end_array();
}

Edits Model::adjust(const Values& values, Direction direction, int frames_held) const {
  if (!repeats_now(frames_held)) {
    return {};
  }
  // Scaled so that even a slight tilt moves the end by a pixel.
  const double larger = std::max(std::abs(direction.x), std::abs(direction.y));
  return {values.clamped_edit("x1", drawing().ends.x1 + std::round(direction.x / larger)),
          values.clamped_edit("y1", drawing().ends.y1 + std::round(direction.y / larger))};
}

} // namespace subpixel::line
