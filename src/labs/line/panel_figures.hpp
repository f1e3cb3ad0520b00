#pragma once

#include "labs/line/model.hpp"
#include "ui/context.hpp"

namespace subpixel::line {

// The routine's loop, with the line that has just run marked.
void draw_source(ui::Context& ui, ui::Rect box, const Model& model);

// Where along the line each method misplaces a pixel.
void draw_comparison(ui::Context& ui, ui::Rect box, const Model& model);

// A and B, then the last few pixels with their q and r.
void draw_variables(ui::Context& ui, ui::Rect box, const Model& model);

// The sawtooth of r, around the current step.
void draw_remainders(ui::Context& ui, ui::Rect box, const Model& model);

// How far each pixel of the whole line lies from the true line.
void draw_offsets(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::line
