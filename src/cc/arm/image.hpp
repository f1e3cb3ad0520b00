// A student's program as a .gba file.
#pragma once

#include "cc/arm/section.hpp"
#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc::arm {

// As the code lab's `placement`. For the last, the program must have been compiled as multiboot.
enum class ImageKind : uint8_t { rom, rom_fast, iwram, ewram };

struct PlacedSection {
  // Where it is while the program runs.
  uint32_t address = 0;
  uint32_t size = 0;
  // Its bytes and relocations are gone.
  Section section;
};

// Either the bytes or the error is set.
struct Image {
  std::string bytes;
  std::optional<Diagnostic> error;
  std::vector<Diagnostic> warnings;
  // In the order of their addresses. The library's routines and the veneers are among them.
  std::vector<PlacedSection> sections;
};

// `library` is the routines of libgcc and newlib, as the build has packed them.
[[nodiscard]] Image build_image(const Program& program, ImageKind kind, std::string_view library);

} // namespace subpixel::cc::arm
