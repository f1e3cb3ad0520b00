#include "labs/line/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/table.hpp"

namespace subpixel::line {
namespace {

using ui::Rect;

ui::TableRow row_of(const Drawing& drawing, const Moment& moment, ui::Rgba color) {
  const Dot& dot = drawing.dots[moment.dot];
  return {"",
          {std::to_string(dot.x), std::to_string(dot.y), std::to_string(moment.q),
           drawing.has_remainder() ? std::to_string(moment.r) : "-"},
          color};
}

std::optional<Text> closing_words(const Model& model) {
  const Drawing& drawing = model.drawing();
  if (drawing.dots.empty()) {
    return tr("line.panel.nothingDrawn");
  }
  if (model.now().dot + 1 < drawing.dots.size()) {
    return std::nullopt;
  }
  return drawing.reaches_end() ? tr("line.panel.finished") : tr("line.panel.missedEnd");
}

// Beside the loop's closing braces, which are never marked.
void draw_values(ui::Context& ui, Rect box, const Model& model) {
  const ui::TextStyle style{.color = ui.colors.orange, .face = ui::Face::mono};
  Rect row = box.cut_bottom(16);
  ui.paint.text(row.cut_right(68), "q = " + std::to_string(model.now().q), style);
  if (model.drawing().has_remainder()) {
    ui.paint.text(row.cut_right(68), "r = " + std::to_string(model.now().r), style);
  }
}

} // namespace

void draw_source(ui::Context& ui, Rect box, const Model& model) {
  const std::vector<SourceLine> listing = listing_of(model.drawing().routine);
  ui::TextStyle style{.face = ui::Face::mono, .size = 12};
  for (const SourceLine& line : listing) {
    while (style.size > 8 && ui.paint.text_width(line.text, style) > box.width - 2) {
      style.size -= 0.5;
    }
  }

  draw_values(ui, box, model);
  const double row_height = std::min(15.0, box.height / static_cast<double>(listing.size()));
  for (const SourceLine& line : listing) {
    const Rect row = box.cut_top(row_height);
    const Statement statement =
        line.statement == Statement::make_dot ? Statement::plot : line.statement;
    const bool is_latest = statement == model.now().statement;
    const bool has_run = model.has_just_run(statement);
    if (has_run) {
      ui.paint.fill(row.inset(-4, 0), ui::faded(ui.colors.accent, is_latest ? 1 : 0.16));
    }
    style.color = has_run ? ui.colors.text : ui.colors.muted;
    style.color = is_latest ? ui.colors.on_accent : style.color;
    ui.paint.text(row, line.text, style);
  }
}

void draw_comparison(ui::Context& ui, Rect box, const Model& model) {
  const std::span<const Option> methods = ui.values.parameter("method").options;
  for (size_t method = 0; method < methods.size(); method++) {
    const Drawing& drawing = model.by_method()[method];
    const int misplaced = drawing.misplaced_count();
    draw_table(ui, box.cut_top(20),
               {{ui.label_of(methods[method]),
                 {std::to_string(misplaced)},
                 misplaced > 0 ? ui.colors.pink : 0}});

    const Rect strip = box.cut_top(20).inset(0, 4);
    const double pitch = strip.width / static_cast<double>(drawing.dots.size());
    ui.paint.fill(strip, ui.colors.rule);
    for (size_t i = 0; i < drawing.dots.size(); i++) {
      if (drawing.is_misplaced(drawing.dots[i])) {
        ui.paint.fill({strip.left + pitch * static_cast<double>(i), strip.top, std::max(pitch, 1.0),
                       strip.height},
                      ui.colors.pink);
      }
    }
  }
}

void draw_variables(ui::Context& ui, Rect box, const Model& model) {
  constexpr size_t shown_rows = 4;
  const Drawing& drawing = model.drawing();
  const Moment now = model.now();
  ui.paint.text(box.cut_top(18),
                "A = " + std::to_string(drawing.octant.a) +
                    "  B = " + std::to_string(drawing.octant.b),
                {.color = ui.colors.text, .face = ui::Face::mono});

  const Rect footer = box.cut_bottom(16);
  if (const std::optional<Text> words = closing_words(model)) {
    draw_caption(ui, footer, translate(*words));
  }

  std::vector<ui::TableRow> rows{{"", {"x", "y", "q", "r"}, ui.colors.muted}};
  for (size_t dot = now.dot < shown_rows ? 0 : now.dot + 1 - shown_rows; dot < now.dot; dot++) {
    const Moment plotted{Statement::plot, dot, drawing.q_of(drawing.dots[dot]),
                         drawing.dots[dot].r};
    rows.push_back(row_of(drawing, plotted, ui.colors.text));
  }
  if (!drawing.dots.empty()) {
    rows.push_back(row_of(drawing, now, ui.colors.orange));
  }
  rows.resize(shown_rows + 1, {"", {""}});
  draw_table(ui, box, rows);
}

void draw_remainders(ui::Context& ui, Rect box, const Model& model) {
  constexpr size_t most_bars = 18;
  const Drawing& drawing = model.drawing();
  const Moment now = model.now();
  const size_t bars = std::clamp<size_t>(drawing.dots.size(), 6, most_bars);
  const size_t first = now.dot < bars ? 0 : now.dot + 1 - bars;
  std::vector<int> remainders;
  for (size_t dot = first; dot <= now.dot && dot < drawing.dots.size(); dot++) {
    remainders.push_back(dot == now.dot ? now.r : drawing.dots[dot].r);
  }

  // Between the addition and the carry r is past B, and the one-octant routine can take it
  // anywhere.
  const int b = drawing.octant.b;
  int top = std::max(1, b + std::max(0, drawing.octant.a));
  int bottom = 0;
  for (const int r : remainders) {
    top = std::max(top, r);
    bottom = std::min(bottom, r);
  }
  const Rect axis = box.cut_bottom(16);
  const Rect labels = box.cut_left(12);
  box.cut_top(6);
  const auto level_of = [&](int r) {
    return box.at(0, static_cast<double>(top - r) / (top - bottom)).y;
  };

  draw_caption(ui, axis.inset(labels.width, 0), std::to_string(first));
  draw_caption(ui, axis, std::to_string(first + bars - 1), ui::Align::right);
  for (const auto& [name, r] : {std::pair{"0", 0}, std::pair{"B", std::max(b, 1)}}) {
    ui.paint.dashed_line({box.left, level_of(r)}, {box.right(), level_of(r)}, ui.colors.muted);
    // An r that runs away squeezes the two lines together.
    const double middle = r == 0 ? level_of(0) : std::min(level_of(r), level_of(0) - 11);
    draw_caption(ui, {labels.left, middle - 7, labels.width, 14}, name);
  }

  Rect columns = box;
  for (size_t i = 0; i < remainders.size(); i++) {
    Rect bar = columns.cut_left(box.width / static_cast<double>(bars)).inset(0.5, 0);
    bar.top = std::min(level_of(0) - 1, level_of(remainders[i]));
    bar.height = std::max(level_of(0) + 1, level_of(remainders[i])) - bar.top;
    ui.paint.fill(bar, i + 1 == remainders.size() ? ui.colors.text : ui.colors.orange);
  }
}

void draw_offsets(ui::Context& ui, Rect box, const Model& model) {
  const Drawing& drawing = model.drawing();
  double reach = 1;
  for (const Dot& dot : drawing.dots) {
    reach = std::max(reach, std::abs(drawing.offset_from_true_line(dot)));
  }
  const auto height_of = [&](double offset) { return 0.5 - offset / reach / 2; };

  const Rect labels = box.cut_left(28);
  box = box.inset(0, 4);
  for (const double limit : {-0.5, 0.5}) {
    const ui::Vec start = box.at(0, height_of(limit));
    ui.paint.dashed_line(start, box.at(1, height_of(limit)), ui.colors.muted);
    draw_caption(ui, {labels.left, start.y - 7, labels.width, 14}, format_number(limit));
  }

  const double last = std::max(1, drawing.octant.b);
  for (size_t i = 0; i < drawing.dots.size(); i++) {
    const Dot& dot = drawing.dots[i];
    const ui::Vec place =
        box.at(static_cast<double>(i) / last, height_of(drawing.offset_from_true_line(dot)));
    const ui::Rgba color = drawing.is_misplaced(dot) ? ui.colors.pink : ui.colors.orange;
    ui.paint.fill(Rect::around(place, 1.25), ui::faded(color, i <= model.now().dot ? 1 : 0.35));
  }
}

} // namespace subpixel::line
