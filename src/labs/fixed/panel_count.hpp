#pragma once

#include "labs/fixed/model.hpp"
#include "ui/stage.hpp"

namespace subpixel::fixed {

// The operand a alone, as a count of small parts laid along a ruler. It stands in for the working
// until a lesson has come to that.
void draw_count(ui::Context& ui, const ui::Stage& screen, const Model& model);

} // namespace subpixel::fixed
