#include "labs/spawn/panel_figures.hpp"

#include "base/number_text.hpp"
#include "ui/table.hpp"

namespace subpixel::spawn {

using ui::Rect;
using ui::Vec;

void draw_origins(ui::Context& ui, Rect box, const Round& round) {
  draw_caption(ui, box.cut_bottom(15), translate(tr("spawn.panel.mapKey")));
  const auto place_of = [&box](const Point3& direction) {
    const auto [east, north] = on_equal_area_map(direction);
    return box.at(east, 1 - north);
  };
  ui.paint.fill(box, ui::faded(ui.colors.orange, 0.25));
  ui.paint.fill(box.inset(0, box.height * cap_area_share / 2), ui.colors.surface);
  for (const Foe& foe : round.foes()) {
    const Vec place = place_of(foe.direction);
    if (foe.fate != Fate::arrived) {
      ui.paint.disc(place, foe.fate == Fate::coming ? 4 : 2,
                    is_in_cap(foe.direction) ? ui.colors.orange : ui.colors.blue);
      continue;
    }
    for (const Vec arm : {Vec{3.5, 3.5}, Vec{3.5, -3.5}}) {
      ui.paint.line(place - arm, place + arm, ui.colors.pink, 2);
    }
  }
  const Point3 behind = round.aim().axes().out;
  ui.paint.ring(place_of({-behind.x, -behind.y, -behind.z}), 6, ui.colors.text, 1.5);
}

void draw_tally(ui::Context& ui, Rect box, const Round& round) {
  const Tally caps = round.tally(true);
  const Tally rest = round.tally(false);
  const auto row = [&](const Text& label, int Tally::* count, ui::Rgba color) {
    return ui::TableRow{
        translate(label), {std::to_string(caps.*count), std::to_string(rest.*count)}, color};
  };
  draw_table(ui, box,
             {{"",
               {translate(tr("spawn.panel.caps")), translate(tr("spawn.panel.rest"))},
               ui.colors.muted},
              {translate(tr("spawn.panel.sky")),
               {format_percent(cap_area_share), format_percent(1 - cap_area_share)}},
              row(tr("spawn.panel.enemies"), &Tally::enemies, 0),
              row(tr("spawn.panel.shot"), &Tally::shot, 0),
              row(tr("spawn.panel.hitYou"), &Tally::arrived, ui.colors.pink)});
}

void draw_nearest(ui::Context& ui, Rect box, const Round& round) {
  const Foe* foe = round.nearest();
  std::vector<ui::TableRow> rows{
      {"",
       {translate(tr("spawn.panel.place")), translate(tr("spawn.panel.velocity"))},
       ui.colors.muted}};
  for (int axis = 0; axis < 3; axis++) {
    rows.push_back({std::string(1, "xyz"[axis]), {"–", "–"}});
    if (foe != nullptr) {
      rows.back().cells = {std::to_string(foe->enemy.place[axis]),
                           std::to_string(foe->enemy.velocity[axis])};
    }
  }
  draw_table(ui, box, rows);
}

} // namespace subpixel::spawn
