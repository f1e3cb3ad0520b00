#pragma once

#include "labs/budget/model.hpp"
#include "ui/context.hpp"

namespace subpixel::budget {

void draw_spending(ui::Context& ui, ui::Rect box, const Model& model);
// For every number type and placement.
void draw_ball_costs(ui::Context& ui, ui::Rect box);
void draw_operations(ui::Context& ui, ui::Rect box, const Model& model);

void draw_line_costs(ui::Context& ui, ui::Rect box, const Model& model);
// Against length, for each placement. Below zero, 24.8 is quicker.
void draw_lead(ui::Context& ui, ui::Rect box);

} // namespace subpixel::budget
