// The GBA's memory map, and how a pointer in the checked machine names its object.
#pragma once

#include "cc/arithmetic.hpp"

namespace subpixel::cc {

namespace address {
constexpr uint32_t ewram = 0x02000000;
constexpr uint32_t iwram = 0x03000000;
constexpr uint32_t registers = 0x04000000;
constexpr uint32_t palette = 0x05000000;
constexpr uint32_t vram = 0x06000000;
constexpr uint32_t sprites = 0x07000000;
constexpr uint32_t rom = 0x08000000;
constexpr uint32_t save_memory = 0x0E000000;
// Each function stands for one word at the start of the ROM.
constexpr uint32_t functions = rom;
// The BIOS keeps the rest of IWRAM for itself.
constexpr uint32_t stack_top = 0x03007F00;
} // namespace address

constexpr uint32_t ewram_bytes = 256 * 1024;
constexpr uint32_t iwram_bytes = 32 * 1024;
constexpr uint32_t palette_bytes = 1024;
constexpr uint32_t vram_bytes = 96 * 1024;
constexpr uint32_t sprite_bytes = 1024;
constexpr uint32_t rom_bytes = 32 * 1024 * 1024;
// In mode 3.
constexpr uint32_t screen_bytes = 240 * 160 * 2;

// A pointer's high half names its object. Object 0 is whatever is at the address.
constexpr uint32_t palette_object = 1;
constexpr uint32_t vram_object = 2;
constexpr uint32_t sprites_object = 3;
// Those before it are the parts of the memory map.
constexpr uint32_t first_global_object = 11;
// For the globals, and then the stack. The heap has the numbers from here up.
constexpr size_t most_objects = 0xC000;

[[nodiscard]] constexpr Word pointer_to(uint32_t at, size_t object, uint16_t serial = 0) {
  return at | Word{object} << 32 | Word{serial} << 48;
}

// A number that is used as a pointer. One into video memory keeps to it, however far it moves.
[[nodiscard]] constexpr Word pointer_from(Word number) {
  const auto at = static_cast<uint32_t>(number);
  if (number - address::palette < palette_bytes) {
    return pointer_to(at, palette_object);
  }
  if (number - address::vram < vram_bytes) {
    return pointer_to(at, vram_object);
  }
  return number - address::sprites < sprite_bytes ? pointer_to(at, sprites_object) : number;
}

[[nodiscard]] constexpr uint32_t address_of(Word pointer) {
  return static_cast<uint32_t>(pointer);
}

// To another address in the same object.
[[nodiscard]] constexpr Word with_address(Word pointer, uint32_t at) {
  return (pointer & ~Word{UINT32_MAX}) | at;
}

[[nodiscard]] constexpr Word moved(Word pointer, int64_t bytes) {
  return with_address(pointer, address_of(pointer + static_cast<Word>(bytes)));
}

} // namespace subpixel::cc
