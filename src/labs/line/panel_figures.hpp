#pragma once

#include "labs/line/model.hpp"
#include "ui/context.hpp"

namespace subpixel::line {

// A, B, q and r, and what the next step will do with them.
void draw_variables(ui::Context& ui, ui::Rect box, const Model& model);

// The sawtooth of r, around the current step.
void draw_remainders(ui::Context& ui, ui::Rect box, const Model& model);

// How far each pixel of the whole line lies from the true line.
void draw_offsets(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::line
