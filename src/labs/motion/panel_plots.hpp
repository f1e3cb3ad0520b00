// Error against time, over the frames that the model remembers.
#pragma once

#include "labs/motion/model.hpp"
#include "ui/context.hpp"

namespace subpixel::motion {

// Anything smaller comes from the exact path being held in doubles.
constexpr double error_noise = 1e-9;

void draw_error_plot(ui::Context& ui, ui::Rect box, const Model& model);

// All four number types, on a logarithmic scale because they differ by factors of thousands.
void draw_race_plot(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::motion
