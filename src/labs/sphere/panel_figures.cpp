#include "labs/sphere/panel_figures.hpp"

#include <cmath>
#include <utility>

#include "base/number_text.hpp"
#include "kernels/angle.hpp"
#include "kernels/random.hpp"
#include "ui/plot.hpp"
#include "ui/table.hpp"

namespace subpixel::sphere {
namespace {

using ui::Rect;

constexpr double badge_height = 24;

ui::Rgba color_of_set(const ui::Context& ui, size_t set) {
  return set == 0 ? ui.colors.blue : ui.colors.pink;
}

// Rounded to 0, it would read as impossible.
std::string p_value_text(double p_value) {
  return p_value < 0.0001 ? "p < 0.0001" : "p = " + format_fixed(p_value, 4);
}

ui::TableRow tries_kept(const Sampled& set) {
  return {translate(tr("sphere.panel.triesKept")), {format_percent(set.acceptance())}};
}

void draw_verdict(ui::Context& ui, Rect box, const Sampled& set) {
  const Statistics& statistics = set.statistics();
  const Rect badge = box.cut_bottom(ui.shows("verdict") ? badge_height : 0);
  std::vector<ui::TableRow> rows;
  if (ui.shows("tries")) {
    rows.push_back(tries_kept(set));
  }
  if (ui.shows("test") && statistics.verdict == Verdict::off_sphere) {
    rows.push_back(
        {translate(tr("sphere.panel.distances")),
         {format_fixed(statistics.radii.min, 2) + " … " + format_fixed(statistics.radii.max, 2)}});
  } else if (ui.shows("test") && statistics.cell_count > 0) {
    rows.push_back(
        {translate(tr("sphere.panel.result", "value", "cells"),
                   {format_fixed(statistics.chi_square, 0), std::to_string(statistics.cell_count)}),
         {ui.shows("verdict") ? p_value_text(statistics.p_value) : ""}});
  }
  if (!rows.empty()) {
    draw_table(ui, box, rows);
  }
  if (!ui.shows("verdict")) {
    return;
  }

  const std::optional<bool> is_uniform = statistics.is_uniform();
  ui::Rgba color = ui.colors.muted;
  if (is_uniform.has_value()) {
    color = *is_uniform ? ui.colors.blue : ui.colors.pink;
  }
  ui.paint.fill(badge, ui.colors.surface, 6);
  ui.paint.text(badge.inset(6, 0),
                translate(verdicts[static_cast<size_t>(statistics.verdict)].label),
                {color, ui::Align::middle});
}

} // namespace

std::string name_of(const Sampled& set) {
  return translate(set.sampler().written
                       ? your_code
                       : sphere_methods[static_cast<size_t>(set.sampler().method)].label);
}

double height_of_shares(const ui::Context& ui, const Model& model) {
  constexpr double two_bars = 104;
  constexpr double row = 20;
  if (model.sets().size() > 1) {
    return two_bars + 2 * row + badge_height;
  }
  return two_bars + (ui.shows("tries") ? row : 0) + (ui.shows("test") ? row : 0) +
         (ui.shows("verdict") ? badge_height : 0);
}

void draw_shares(ui::Context& ui, Rect box, const Model& model, bool of_band) {
  const auto sets = model.sets();
  for (size_t set = 0; set < sets.size(); set++) {
    const double share =
        of_band ? sets[set].share_between(model.band()) : sets[set].statistics().cap_share;
    std::string label = translate(tr("sphere.panel.ofPoints"));
    if (sets.size() > 1) {
      label += " (" + name_of(sets[set]) + ")";
    }
    draw_share(ui, box, label, share, sets.size() > 1 ? color_of_set(ui, set) : ui.colors.orange);
  }
  draw_share(ui, box, translate(tr("sphere.panel.ofArea")),
             of_band ? share_of_area(model.band()) : cap_area_share, ui.colors.muted);
  // Two verdicts are on the screen, under their spheres.
  if (sets.size() == 1) {
    draw_verdict(ui, box, sets[0]);
  } else if (const int cells = sets[0].statistics().cell_count;
             ui.shows("test") && cells > 0 && sets[1].statistics().cell_count == cells) {
    draw_table(ui, box,
               {{translate(tr("sphere.panel.test", "cells"), {std::to_string(cells)}),
                 {format_fixed(sets[0].statistics().chi_square, 0),
                  format_fixed(sets[1].statistics().chi_square, 0)}}});
  }
}

void draw_histogram(ui::Context& ui, Rect box, const Model& model) {
  const auto sets = model.sets();
  const auto even_share = [](double middle) { return share_of_area({middle - 5, middle + 5}); };
  double top = 1.5 * even_share(0);
  for (const Sampled& set : sets) {
    top = std::max(top, std::ranges::max(set.histogram()));
  }
  draw_caption(ui, box.cut_top(14), translate(tr("sphere.panel.expected")), ui::Align::right);
  box.cut_bottom(15);
  const ui::Plot plot{box.inset(8, 0), {-90, 90}, {0, top}};
  const bool has_band = ui.values.choice<View>("view") == View::band;
  if (has_band) {
    const double left = plot.at(model.band().min, 0).x;
    ui.paint.fill({left, box.top, plot.at(model.band().max, 0).x - left, box.height},
                  ui::faded(ui.colors.orange, 0.3));
  }
  for (const int latitude : {-90, -45, 0, 45, 90}) {
    plot.mark_x(ui, latitude, std::to_string(latitude) + "°");
  }

  Rect columns = plot.box;
  for (size_t bin = 0; bin < Histogram{}.size(); bin++) {
    Rect column = columns.cut_left(plot.box.width / Histogram{}.size()).inset(0.7, 0);
    const double width = column.width / static_cast<double>(sets.size());
    for (size_t set = 0; set < sets.size(); set++) {
      ui.paint.fill(
          column.cut_left(width).cut_bottom(box.height * sets[set].histogram()[bin] / top),
          color_of_set(ui, set));
    }
  }
  std::vector<ui::Vec> curve;
  for (int latitude = -90; latitude <= 90; latitude += 5) {
    curve.push_back(plot.at(latitude, even_share(latitude)));
  }
  ui.paint.polyline(curve, ui.colors.text, 1.5);

  const ui::Grip grip = ui.grip("surface:latitudes", box);
  if (grip.is_held) {
    ui.change({{"view", "band"}, number_edit("band", std::round(plot.x_at(grip.pointer)))});
  }
}

void draw_small_map(ui::Context& ui, Rect box, const Model& model) {
  constexpr size_t most_shown = 1200;
  const Sampled& set = model.sets()[0];
  const Cloud& cloud = set.cloud();
  // The lattice runs from pole to pole, so its first points would be no sample of it.
  Sampler fewer = set.sampler();
  fewer.count = static_cast<int>(std::min(cloud.size, most_shown));
  const bool is_lattice = fewer.method == SphereMethod::fibonacci;

  const bool has_band = ui.values.choice<View>("view") == View::band;
  const Range heights{std::sin(to_radians(model.band().min)),
                      std::sin(to_radians(model.band().max))};
  const auto is_marked = [&](Point3 point) {
    const double height = 2 * on_equal_area_map(point).north - 1;
    return has_band ? height >= heights.min && height <= heights.max : is_in_cap(point);
  };

  ui.paint.fill(box, to_rgba(ink::background));
  for (uint32_t index = 0; std::cmp_less(index, fewer.count); index++) {
    const Point3 point = is_lattice ? fewer.attempt(index).point : cloud.at(index);
    const MapPlace place = on_equal_area_map(point);
    ui.paint.fill(Rect::around(box.inset(1, 1).at(place.east, 1 - place.north), 0.6),
                  to_rgba(is_marked(point) ? ink::orange : ink::blue));
  }
}

void draw_slice(ui::Context& ui, Rect box, const Model& model) {
  const Sampler& sampler = model.sets()[0].sampler();
  // The figure of the caps has this row too, and one is enough.
  if (ui.shows("tries") && !ui.offer.has("figure", "caps")) {
    constexpr double row_width = 120;
    constexpr double gap = 16;
    const double spare = box.width - (box.height + gap + row_width);
    // Beside the picture, it leaves that the whole height of the card.
    Rect row;
    if (spare >= 0) {
      box = box.inset(spare / 2, 0);
      row = box.cut_right(row_width).inset(0, box.height / 2 - 10);
      box.cut_right(gap);
    } else {
      row = box.cut_top(20);
    }
    draw_table(ui, row, {tries_kept(model.sets()[0])});
  }
  // With room to spare, the cube is seen to grow, rather than the shell to shrink.
  const double reach = std::max({1.5F, sampler.cube, 1 + sampler.tolerance});
  const ui::Plot plot{square_within(box), {-reach, reach}, {-reach, reach}};
  const double unit = plot.box.width / (2 * reach);
  const Rect cube = Rect::around(plot.at(0, 0), sampler.cube * unit);
  ui.paint.fill(cube, ui.colors.surface);
  for (uint32_t index = 0; index < 700; index++) {
    const Point3 place = in_cube(random_uniform(sampler.seed, 3 * index),
                                 random_uniform(sampler.seed, 3 * index + 1), 0.5F, sampler.cube);
    const bool is_kept = is_in_shell(place, sampler.tolerance);
    ui.paint.fill(Rect::around(plot.at(place.x, place.y), is_kept ? 1.2 : 0.6),
                  is_kept ? ui.colors.blue : ui.colors.pink);
  }
  ui.paint.outline(cube, ui.colors.text);
  for (const float side : {-1.0F, 1.0F}) {
    ui.paint.ring(plot.at(0, 0), (1 + side * sampler.tolerance) * unit, ui.colors.text);
  }
}

} // namespace subpixel::sphere
