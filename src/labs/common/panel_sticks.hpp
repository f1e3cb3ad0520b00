// What the panels of the controller labs share.
#pragma once

#include "labs/common/plane.hpp"
#include "ui/stage.hpp"

namespace subpixel {

// Gives the row under the screen to the page, which says there which pad is in use.
void place_pad_status(ui::Context& ui, const ui::Stage& stage);

// Where a finger or the mouse is holding this part of the screen, given in GBA pixels.
[[nodiscard]] std::optional<Point> held_point(ui::Context& ui, const ui::Stage& stage,
                                              const std::string& name, ui::Rect on_screen,
                                              const Plane& plane);

// The virtual pad's stick, held by the pointer at this offset.
[[nodiscard]] RawInput pointer_at(Point offset);

// The edits that put sx and sy there.
[[nodiscard]] Edits stick_edits(const Values& values, Point thumb);

// One of eight arrows, for degrees anticlockwise from the right.
[[nodiscard]] const char* arrow_toward(double degrees);

} // namespace subpixel
