// Whether a file from elsewhere is a GBA ROM, and if not, what it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace subpixel::emulator {

// None if it can be run.
[[nodiscard]] std::optional<std::string> problem_with_rom(std::string_view file);

} // namespace subpixel::emulator
