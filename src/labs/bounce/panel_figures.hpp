#pragma once

#include "labs/bounce/model.hpp"
#include "ui/context.hpp"

namespace subpixel::bounce {

void draw_variables(ui::Context& ui, ui::Rect box, const Model& model);

// The direction that each zone of the bar gives, with the latest one marked.
void draw_zones(ui::Context& ui, ui::Rect box, const Model& model);

// The ball's last places, unrounded, among the walls, the bar and the bricks.
void draw_close_up(ui::Context& ui, ui::Rect box, const Model& model);

// The count of each fault, and a button that rewinds to the latest.
void draw_faults(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::bounce
