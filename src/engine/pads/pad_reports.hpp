// The controllers, in the shapes that the page reads (web/core/bridge/shapes.ts).
#pragma once

#include "bridge/shapes.hpp"
#include "engine/pads/controllers.hpp"

namespace subpixel {

[[nodiscard]] bridge::PadList pad_list_of(const Controllers& controllers);

// What the mapper shows of one pad: its bindings, and what has been captured.
[[nodiscard]] bridge::Mapping mapping_of(const Controller& pad,
                                         const std::optional<Capture>& capture);

} // namespace subpixel
