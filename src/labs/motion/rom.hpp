#pragma once

#include "engine/rom_settings.hpp"
#include "engine/values.hpp"

namespace subpixel::motion {

// The ball as it starts, exactly as this lab stores it.
void fill_rom(const Values& values, RomSettings& rom);

} // namespace subpixel::motion
