#pragma once

#include "engine/rom_settings.hpp"

namespace subpixel::rom {

// Names the scene, the number type and the placement, over whatever is on the screen.
void draw_title(const RomSettings& settings);

} // namespace subpixel::rom
