// The few registers of the Game Boy Advance that the ROM uses.
#pragma once

#include <cstdint>

#include "engine/rom_settings.hpp"

namespace subpixel::rom {

// NOLINTBEGIN(performance-no-int-to-ptr): this is where the hardware is
inline volatile uint16_t& io(uintptr_t offset) {
  return *reinterpret_cast<volatile uint16_t*>(0x04000000 + offset);
}

inline uint16_t* vram() {
  return reinterpret_cast<uint16_t*>(0x06000000);
}
// NOLINTEND(performance-no-int-to-ptr)

// Mode 3, with its one background on.
inline void show_frame_buffer() {
  io(0x000) = 0x0403;
}

// Returns as the screen finishes a frame, which is when a game may draw.
inline void wait_for_vblank() {
  while (io(0x006) >= Screen::height) {
  }
  while (io(0x006) < Screen::height) {
  }
}

// A held key is a 0 in the register, and a 1 here.
inline uint16_t held_keys() {
  return ~io(0x130) & 0x3FF;
}

// Most cartridges can be read with fewer waits than the console starts with, and prefetched.
inline void set_wait_states(Placement placement) {
  io(0x204) = placement == Placement::rom_fast ? 0x4317 : 0;
}

// Timer 0 counts cycles, and timer 1 its overflows.
template <typename Work> uint32_t cycles_of(Work work) {
  constexpr uint16_t running = 0x80;
  constexpr uint16_t cascade = 0x04;
  io(0x106) = 0;
  io(0x106) = running | cascade;
  io(0x102) = running;
  asm volatile("" ::: "memory");
  work();
  asm volatile("" ::: "memory");
  io(0x102) = 0;
  return (uint32_t{io(0x104)} << 16) | io(0x100);
}

inline void fill(int left, int top, int width, int height, Bgr555 color) {
  for (int y = top; y < top + height; y++) {
    for (int x = left; x < left + width; x++) {
      vram()[Screen::index(x, y)] = color;
    }
  }
}

} // namespace subpixel::rom
