// Libraries that GBA programs use, and that are not here.
#pragma once

#include <string>
#include <string_view>

namespace subpixel::cc {

// "libtonc", or nothing if the header or the name is not known to be a library's.
[[nodiscard]] std::string_view library_with_header(std::string_view header);
[[nodiscard]] std::string_view library_with_name(std::string_view name);

[[nodiscard]] bool is_cpp_header(std::string_view header);

} // namespace subpixel::cc
