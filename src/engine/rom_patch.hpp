#pragma once

#include <span>

#include "engine/session.hpp"

namespace subpixel {

// Makes the ROM start as the open lab's controls stand. False if the lab has no ROM, or if these
// bytes have no settings in them.
[[nodiscard]] bool patch_rom(const Session& session, std::span<char> rom);

} // namespace subpixel
