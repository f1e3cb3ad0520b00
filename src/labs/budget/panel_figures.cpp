#include "labs/budget/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::budget {
namespace {

using ui::Rect;

constexpr std::array placements{Placement::rom, Placement::rom_fast, Placement::iwram};

std::string whole(double cycles) {
  return format_fixed(cycles, 0);
}

std::string name_of(const ui::Context& ui, Placement placement) {
  return ui.label_of(ui.values.parameter("placement").options[static_cast<size_t>(placement)]);
}

} // namespace

void draw_spending(ui::Context& ui, Rect box, const Model& model) {
  const SwarmCost& ball = model.cost_of_a_ball();
  const auto row = [&](const Text& label, double cycles, ui::Rgba color) {
    return ui::TableRow{
        translate(label), {whole(cycles), whole(cycles * model.ball_count())}, color};
  };
  draw_table(
      ui, box,
      {{"",
        {translate(tr("budget.panel.aBall")), translate(tr("budget.panel.all"))},
        ui.colors.muted},
       row(tr("budget.panel.move"), ball.move, ui.colors.orange),
       row(tr("budget.panel.round"), ball.place, ui.colors.accent),
       row(tr("budget.panel.draw"), ball.draw, ui.colors.blue),
       row(tr("budget.panel.total"), ball.total(), model.load() > 1 ? ui.colors.pink : 0),
       {translate(tr("budget.panel.aFrame")), {"", whole(cycles_a_frame)}, ui.colors.muted}});
}

void draw_ball_costs(ui::Context& ui, Rect box) {
  std::vector<ui::TableRow> rows{{"", {}, ui.colors.muted}};
  for (const Placement placement : placements) {
    rows[0].cells.push_back(name_of(ui, placement));
  }
  for (const Option& option : ui.values.parameter("number").options) {
    const size_t number = rows.size() - 1;
    rows.push_back(
        {ui.label_of(option), {}, option.name == ui.values.text("number") ? ui.colors.orange : 0});
    for (const Placement placement : placements) {
      rows.back().cells.push_back(whole(costs_in(placement).swarm[number].total()));
    }
  }
  draw_table(ui, box, rows);
}

void draw_operations(ui::Context& ui, Rect box, const Model& model) {
  constexpr std::array names{"int +",   "int ×",   "int ÷",   "24.8 ×",
                             "float +", "float ×", "float ÷", "sinf"};
  std::vector<ui::TableRow> rows;
  rows.reserve(names.size());
  for (const char* name : names) {
    rows.push_back({name, {whole(model.costs().operations[rows.size()])}});
  }
  draw_table(ui, box, rows);
}

void draw_line_costs(ui::Context& ui, Rect box, const Model& model) {
  const auto cost_by = [&](size_t method) {
    return std::round(model.costs().line(method, ui.values.number("length")));
  };
  const auto cost = [&](size_t method) { return std::vector{whole(cost_by(method))}; };
  const double lead = cost_by(1) - cost_by(0);
  ui.paint.text(box.cut_bottom(24),
                translate(tr("budget.panel.ahead", "method", "cycles"),
                          {lead < 0 ? "24.8" : "DDA", whole(std::abs(lead))}),
                {.color = ui.colors.accent, .size = 12});
  draw_table(ui, box, {{"DDA", cost(0)}, {"24.8", cost(1)}, {"float", cost(2)}});
}

void draw_lead(ui::Context& ui, Rect box) {
  const auto lead = [](Placement placement, int length) {
    return costs_in(placement).line(1, length) - costs_in(placement).line(0, length);
  };
  Range range;
  for (const Placement placement : placements) {
    for (const int length : measured_line_lengths) {
      range = {std::min(range.min, lead(placement, length)),
               std::max(range.max, lead(placement, length))};
    }
  }
  box.cut_left(30);
  box.cut_right(56);
  box.cut_bottom(15);
  const ui::Plot plot{box.inset(2, 4), {0, Screen::width}, range};
  plot.mark_y(ui, range.max, whole(range.max));
  plot.mark_y(ui, 0, "0");
  plot.mark_x(ui, ui.values.number("length"), ui.values.text("length") + " px");
  ui.paint.line(plot.at(0, 0), plot.at(Screen::width, 0), ui.colors.muted);

  for (const Placement placement : placements) {
    const bool is_chosen = placement == ui.values.choice<Placement>("placement");
    const ui::Rgba color = is_chosen ? ui.colors.orange : ui.colors.muted;
    std::vector<ui::Vec> curve;
    for (const int length : measured_line_lengths) {
      curve.push_back(plot.at(length, lead(placement, length)));
    }
    ui.paint.polyline(curve, color, is_chosen ? 2.5 : 1);
    ui.paint.text({curve.back().x + 4, curve.back().y - 7, 56, 14}, name_of(ui, placement),
                  {.color = color, .size = 11});
    if (const int crossover = costs_in(placement).crossover(); crossover > 0) {
      ui.paint.ring(plot.at(crossover, 0), 5, ui.colors.accent, 2);
    }
  }
}

} // namespace subpixel::budget
