#pragma once

#include "labs/launch/model.hpp"
#include "ui/context.hpp"

namespace subpixel::launch {

// Dragging along it pushes the stick to the gate in that direction.
void draw_around(ui::Context& ui, ui::Rect box, const Model& model);
void draw_holds(ui::Context& ui, ui::Rect box, const Model& model);
// Always for the throw that players measured, whatever the parameters are.
void draw_comparison(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::launch
