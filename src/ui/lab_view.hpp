// Draws a lab on the canvas: screen, transport, controls and figures.
#pragma once

#include "ui/arrangement.hpp"

namespace subpixel::ui {

void draw_lab(Context& ui, const Arrangement& parts, Panel& panel, TextureId screen_texture);

} // namespace subpixel::ui
