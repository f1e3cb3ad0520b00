#pragma once

#include <string>

namespace subpixel::cc {

[[nodiscard]] std::string lower_case(std::string text);

// Equal but for case, or for one letter that is changed, added, dropped or swapped with the next.
[[nodiscard]] bool is_near(std::string one, std::string other);

} // namespace subpixel::cc
