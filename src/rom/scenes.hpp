// The three things that the ROM shows.
#pragma once

#include "rom/workloads.hpp"

namespace subpixel::rom {

// Clears the screen, and goes to frame 0.
void start_scene(const RomSettings& settings);
void step_scene(const RomSettings& settings, const Workloads& work);

} // namespace subpixel::rom
