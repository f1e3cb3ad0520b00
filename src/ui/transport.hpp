// Reset, step back, play, step, the scrub bar, the frame number and the speed.
#pragma once

#include "ui/context.hpp"

namespace subpixel::ui {

constexpr double transport_height = 44;

void draw_transport(Context& ui, Rect bar);

} // namespace subpixel::ui
