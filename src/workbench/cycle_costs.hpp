#pragma once

#include "cc/bytecode/estimate.hpp"
#include "engine/rom_settings.hpp"

namespace subpixel::workbench {

// From the measured table.
[[nodiscard]] cc::CycleCosts cycle_costs_in(Placement placement);

} // namespace subpixel::workbench
