#pragma once

#include "labs/fixed/model.hpp"
#include "ui/stage.hpp"

namespace subpixel::fixed {

// The operation in words and numbers, a line above each strip of bits on the screen.
void draw_working(ui::Context& ui, const ui::Stage& screen, const Model& model);

} // namespace subpixel::fixed
