// The standard headers. They hold only macros: the library's types and functions are always known.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace subpixel::cc {

struct Header {
  std::string_view name;
  std::string_view text;
};

[[nodiscard]] std::span<const Header> standard_headers();

// What is defined before any #include.
[[nodiscard]] std::string_view predefined_macros();

// The name of the header with this macro in it, or nothing.
[[nodiscard]] std::string_view header_defining(const std::string& macro);

} // namespace subpixel::cc
