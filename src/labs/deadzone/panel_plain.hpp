// The screen as a lesson first shows it: painted over, without the trails, the traces and the ring.
#pragma once

#include "labs/deadzone/model.hpp"
#include "ui/stage.hpp"

namespace subpixel::deadzone {

// Where the stick's offsets are on the screen, which may show only the centre, magnified.
[[nodiscard]] Plane shown_plane(const ui::Context& ui);

// `scratch` is drawn on.
void draw_plain_stick(ui::Context& ui, const ui::Stage& stage, const Model& model, Screen& scratch);
void draw_plain_field(ui::Context& ui, const ui::Stage& stage, const Course& course);

} // namespace subpixel::deadzone
