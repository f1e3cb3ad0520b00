#pragma once

#include "labs/spawn/round.hpp"

namespace subpixel::spawn {

// Where the game pushes the stick when it plays itself. It watches the horizon: an enemy beyond 60°
// of latitude goes unnoticed until it is three quarters of the way in.
[[nodiscard]] Point pilot_thumb(const Round& round);

} // namespace subpixel::spawn
