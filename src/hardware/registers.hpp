// The addresses of the registers that our own code has to know.
#pragma once

#include <cstdint>

namespace subpixel::hardware {

namespace io {
constexpr uint32_t dispcnt = 0x04000000;
constexpr uint32_t dispstat = 0x04000004;
constexpr uint32_t vcount = 0x04000006;
constexpr uint32_t soundcnt_x = 0x04000084;
constexpr uint32_t first_dma = 0x040000B0;
constexpr uint32_t first_timer = 0x04000100;
constexpr uint32_t keyinput = 0x04000130;
constexpr uint32_t interrupt_enable = 0x04000200;
constexpr uint32_t interrupt_flags = 0x04000202;
constexpr uint32_t interrupt_master = 0x04000208;
// These two are in RAM, where the BIOS looks for them.
constexpr uint32_t bios_interrupt_flags = 0x03007FF8;
constexpr uint32_t interrupt_handler = 0x03007FFC;
} // namespace io

constexpr int dma_channels = 4;
constexpr uint32_t bytes_a_dma_channel = 12;

[[nodiscard]] constexpr bool is_dma_register(uint32_t address) {
  return address - io::first_dma < dma_channels * bytes_a_dma_channel;
}

[[nodiscard]] constexpr bool is_timer_count(uint32_t address) {
  return address - io::first_timer < 16 && address % 4 < 2;
}

// Reading one gives whatever was last on the bus.
[[nodiscard]] constexpr bool is_write_only(uint32_t address) {
  const uint32_t offset = (address - io::dispcnt) & ~1U;
  const bool places_a_layer = offset >= 0x10 && offset < 0x48;
  const bool is_mosaic_or_fade = offset == 0x4C || offset == 0x54;
  const bool is_sound_queue = offset >= 0xA0 && offset < 0xA8;
  const bool is_dma_address =
      is_dma_register(address) && (address - io::first_dma) % bytes_a_dma_channel < 8;
  return places_a_layer || is_mosaic_or_fade || is_sound_queue || is_dma_address;
}

} // namespace subpixel::hardware
