#pragma once

#include "labs/motion/model.hpp"
#include "ui/context.hpp"

namespace subpixel::motion {

void draw_variables(ui::Context& ui, ui::Rect box, const Model& model);

// The velocities that the number type and the aim mode allow, with the wanted and the stored one.
void draw_velocity_plane(ui::Context& ui, ui::Rect box, const Model& model);

void draw_error_plot(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::motion
