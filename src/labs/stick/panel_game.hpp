// Figures of what the game does with a stick value.
#pragma once

#include "labs/stick/model.hpp"
#include "ui/context.hpp"

namespace subpixel::stick {

void draw_pipeline(ui::Context& ui, ui::Rect box, const Model& model);
void draw_curve(ui::Context& ui, ui::Rect box, const Model& model);
void draw_angles(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::stick
