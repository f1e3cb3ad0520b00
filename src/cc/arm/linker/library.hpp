// The routines of libgcc and newlib, from the file that tools/arm-library/pack.ts writes.
#pragma once

#include "cc/arm/section.hpp"

namespace subpixel::cc::arm {

struct PackedLibrary {
  // Thumb code, apart from libgcc's assembly.
  std::vector<Section> usual;
  // The routines that games call most, as ARM code.
  std::vector<Section> quick;
};

// Nothing, if the bytes are not such a file.
[[nodiscard]] std::optional<PackedLibrary> unpack_library(std::string_view bytes);

} // namespace subpixel::cc::arm
