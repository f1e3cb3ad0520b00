#pragma once

#include "labs/deadzone/model.hpp"
#include "ui/context.hpp"

namespace subpixel::deadzone {

void draw_numbers(ui::Context& ui, ui::Rect box, const Model& model);
// Along the axis to the right.
void draw_curve(ui::Context& ui, ui::Rect box, const Model& model);
// Where evenly spaced places of a round stick end up.
void draw_outputs(ui::Context& ui, ui::Rect box, const Model& model);
void draw_survey(ui::Context& ui, ui::Rect box, const Survey& survey);

} // namespace subpixel::deadzone
