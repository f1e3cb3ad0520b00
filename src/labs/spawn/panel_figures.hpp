#pragma once

#include "labs/spawn/round.hpp"
#include "ui/context.hpp"

namespace subpixel::spawn {

// The equal-area map so far, with a ring where the player is looking.
void draw_origins(ui::Context& ui, ui::Rect box, const Round& round);
void draw_tally(ui::Context& ui, ui::Rect box, const Round& round);
void draw_nearest(ui::Context& ui, ui::Rect box, const Round& round);

} // namespace subpixel::spawn
