// The controllers as JSON (web/engine/types.ts).
#pragma once

#include "engine/json.hpp"
#include "engine/pads/controllers.hpp"

namespace subpixel {

void write_pads(JsonWriter& json, const Controllers& controllers);
void write_log(JsonWriter& json, const Controllers& controllers);

// What the mapper shows of one pad: its bindings, and what has been captured.
[[nodiscard]] std::string mapping_json(const Controller& pad, const std::optional<Capture>& capture,
                                       Language language);

} // namespace subpixel
