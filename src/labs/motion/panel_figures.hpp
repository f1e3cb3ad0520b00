#pragma once

#include "labs/motion/model.hpp"
#include "ui/context.hpp"

namespace subpixel::motion {

void draw_variables(ui::Context& ui, ui::Rect box, const Model& model);
[[nodiscard]] double variables_height(const ui::Context& ui, const Model& model);

// The pixels around the ball's corner, with its position inside them.
void draw_magnifier(ui::Context& ui, ui::Rect box, const Model& model);

// The velocities that the number type and the aim mode allow, with the wanted and the stored one.
void draw_velocity_plane(ui::Context& ui, ui::Rect box, const Model& model);

// Where velocities are drawn: (0, 0) at `origin`, and `unit` pixels of canvas to 1 px a frame.
struct VelocityPlane {
  ui::Vec origin;
  double unit = 1;
  int reach = 0;          // the largest dx and dy shown
  double least_pitch = 5; // of a grid of velocities that is still drawn
};

// The dots, line or circle of velocities that can be had. `dy` is the one that the line is at.
void draw_reachable(ui::Context& ui, const VelocityPlane& plane, const Model& model, double dy,
                    ui::Rgba color);

} // namespace subpixel::motion
