#pragma once

#include "labs/pad/model.hpp"
#include "ui/context.hpp"

namespace subpixel::pad {

// Of the button that went down last.
void draw_arrays(ui::Context& ui, ui::Rect box, const RawPad& pad);
void draw_timeline(ui::Context& ui, ui::Rect box, const Poller& poller);
void draw_counts(ui::Context& ui, ui::Rect box, const Poller& poller);
void draw_snapshots(ui::Context& ui, ui::Rect box, const Poller& poller);

void draw_masks(ui::Context& ui, ui::Rect box, const Model& model);
void draw_tests(ui::Context& ui, ui::Rect box, const Model& model);

void draw_positions(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::pad
