#include "labs/line/panel_figures.hpp"

#include <array>
#include <utility>

#include "engine/number_text.hpp"
#include "labs/line/text.hpp"
#include "ui/figures.hpp"

namespace subpixel::line {
namespace {

using ui::Rect;

std::string next_step_in_words(const ui::Context& ui, const Model& model) {
  if (model.dots().empty()) {
    return ui.say(text::nothing_drawn);
  }
  if (model.current() + 1 == model.dots().size()) {
    return ui.say(model.reaches_end() ? text::finished : text::missed_end);
  }
  if (model.method() != Method::dda) {
    return "";
  }
  const Variables now = model.variables_at(model.current());
  const bool carries = model.variables_at(model.current() + 1).q != now.q;
  const std::string sum = "r + A = " + std::to_string(now.r + now.a);
  return fill_in(ui.say(carries ? text::carry : text::no_carry), {sum, "B"});
}

} // namespace

void draw_variables(ui::Context& ui, Rect box, const Model& model) {
  const Variables now = model.variables_at(model.current());
  const bool has_r = model.method() == Method::dda && !model.dots().empty();
  const std::array<std::pair<const char*, std::string>, 4> tiles{{
      {"A", std::to_string(now.a)},
      {"B", std::to_string(now.b)},
      {"q", std::to_string(now.q)},
      {"r", has_r ? std::to_string(now.r) : "-"},
  }};

  Rect row = box.cut_top(58).inset(-2, 2);
  const double tile_width = row.width / static_cast<double>(tiles.size());
  for (const auto& [name, value] : tiles) {
    Rect tile = row.cut_left(tile_width).inset(2, 0);
    ui.paint.fill(tile, ui.colors.surface, 6);
    tile = tile.inset(3, 4);
    ui.paint.text(tile.cut_top(18), name, {ui.colors.muted, ui::Align::middle});
    ui.paint.text(tile, value, {ui.colors.text, ui::Align::middle, ui::Face::mono, 18});
  }

  box.cut_top(6);
  const Rect pixel_row = box.cut_top(26);
  if (!model.dots().empty()) {
    const Dot& dot = model.dots()[model.current()];
    const std::string place = "(" + std::to_string(dot.x) + ", " + std::to_string(dot.y) + ")";
    draw_table(ui, pixel_row, {{ui.say(text::this_pixel), {place}}});
  }
  ui.paint.text(box.cut_top(22), next_step_in_words(ui, model), {ui.colors.orange});
}

void draw_remainders(ui::Context& ui, Rect box, const Model& model) {
  constexpr size_t most_bars = 20;
  const int b = model.variables_at(model.current()).b;
  const size_t count = model.dots().size();
  const size_t bars = std::clamp<size_t>(count, 6, most_bars);
  const size_t first = model.current() < bars ? 0 : model.current() + 1 - bars;

  draw_caption(ui, box.cut_top(14), "B = " + std::to_string(b));
  box.cut_top(3);
  const Rect axis = box.cut_bottom(16);
  draw_caption(ui, axis, std::to_string(first));
  draw_caption(ui, axis, std::to_string(first + bars - 1), ui::Align::right);
  ui.paint.dashed_line(box.at(0, 0), box.at(1, 0), ui.colors.muted);
  ui.paint.line(box.at(0, 1), box.at(1, 1), ui.colors.rule);

  const double pitch = box.width / static_cast<double>(bars);
  for (size_t i = first; i <= model.current() && i < count; i++) {
    // The one-octant routine can take r out of its range, and the bar then stops at the edge.
    const double share =
        std::clamp(model.dots()[i].r / std::max(1.0, static_cast<double>(b)), 0.0, 1.0);
    const double height = std::max(2.0, share * box.height);
    const Rect bar{box.left + pitch * static_cast<double>(i - first), box.bottom() - height, pitch,
                   height};
    ui.paint.fill(bar.inset(1, 0), i == model.current() ? ui.colors.text : ui.colors.orange);
  }
}

void draw_offsets(ui::Context& ui, Rect box, const Model& model) {
  double reach = 1;
  for (const Dot& dot : model.dots()) {
    reach = std::max(reach, std::abs(model.offset_from_true_line(dot)));
  }
  const auto height_of = [&](double offset) { return 0.5 - offset / reach / 2; };

  const Rect labels = box.cut_left(30);
  box = box.inset(0, 4);
  for (const double limit : {-0.5, 0.5}) {
    const ui::Vec start = box.at(0, height_of(limit));
    ui.paint.dashed_line(start, box.at(1, height_of(limit)), ui.colors.muted);
    draw_caption(ui, {labels.left, start.y - 7, labels.width, 14}, format_number(limit));
  }

  const double last = std::max(1, model.last_frame());
  for (size_t i = 0; i < model.dots().size(); i++) {
    const Dot& dot = model.dots()[i];
    const ui::Vec place =
        box.at(static_cast<double>(i) / last, height_of(model.offset_from_true_line(dot)));
    const ui::Rgba color = model.is_misplaced(dot) ? ui.colors.pink : ui.colors.orange;
    ui.paint.fill(Rect::around(place, 1.25), ui::faded(color, i <= model.current() ? 1 : 0.35));
  }
}

} // namespace subpixel::line
