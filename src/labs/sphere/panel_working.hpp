#pragma once

#include "labs/sphere/model.hpp"
#include "ui/context.hpp"

namespace subpixel::sphere {

// One try's arithmetic, a line for each step so far, and the button for the next.
void draw_steps(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::sphere
