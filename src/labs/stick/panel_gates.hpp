// Figures of the controllers themselves.
#pragma once

#include "labs/stick/model.hpp"
#include "ui/context.hpp"

namespace subpixel::stick {

void draw_corner(ui::Context& ui, ui::Rect box, const Model& model);
void draw_diagonals(ui::Context& ui, ui::Rect box, const Model& model);

void draw_close_up(ui::Context& ui, ui::Rect box, const Model& model);
void draw_spread(ui::Context& ui, ui::Rect box, const Model& model);

void draw_holds(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::stick
