#pragma once

#include "labs/sphere/model.hpp"
#include "ui/context.hpp"

namespace subpixel::sphere {

[[nodiscard]] std::string name_of(const Sampled& set);

// Of the band, or else of the caps, and then the verdict.
void draw_shares(ui::Context& ui, ui::Rect box, const Model& model, bool of_band);
// Less where a lesson leaves out the rows below the bars.
[[nodiscard]] double height_of_shares(const ui::Context& ui, const Model& model);
// Dragging along it moves the band.
void draw_histogram(ui::Context& ui, ui::Rect box, const Model& model);
void draw_small_map(ui::Context& ui, ui::Rect box, const Model& model);
// The tries whose z is near 0.
void draw_slice(ui::Context& ui, ui::Rect box, const Model& model);

} // namespace subpixel::sphere
