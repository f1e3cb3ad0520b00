#include "runtime/headers.hpp"

#include <array>

namespace subpixel::cc {
namespace {

constexpr auto headers = std::to_array<Header>({
#include "embedded/standard_headers.inc"
    // These have no macros.
    {"alloca.h", ""},
    {"ctype.h", ""},
    {"malloc.h", ""},
    {"memory.h", ""},
    {"string.h", ""},
    {"strings.h", ""},
    {"sys/types.h", ""},
    {"unistd.h", ""},
});

} // namespace

std::span<const Header> standard_headers() {
  return headers;
}

std::string_view predefined_macros() {
  return "#define NULL ((void*)0)\n";
}

std::string_view header_defining(const std::string& macro) {
  for (const Header& header : headers) {
    if (header.text.find("#define " + macro + " ") != std::string_view::npos ||
        header.text.find("#define " + macro + "(") != std::string_view::npos) {
      return header.name;
    }
  }
  return {};
}

} // namespace subpixel::cc
