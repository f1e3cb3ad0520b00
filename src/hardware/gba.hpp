// A GBA with its processor and its RAM left out. The caller stands in for both, or a Processor
// does.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hardware/registers.hpp"

namespace subpixel::hardware {

constexpr int cycles_a_line = 1232;
constexpr int cycles_a_frame = 228 * cycles_a_line;

// 240 by 160 colours, as BGR555.
using Picture = std::vector<uint16_t>;

// Every access that a DMA channel or a BIOS call makes goes through this.
class Bus {
public:
  // As a `channel`.
  static constexpr int bios = dma_channels;

  virtual uint32_t read(int channel, uint32_t address, int size) = 0;
  virtual void write(int channel, uint32_t address, int size, uint32_t value) = 0;

protected:
  ~Bus() = default;
};

struct DmaChannel {
  enum class Timing : uint8_t { now, vertical_blank, horizontal_blank, special };

  bool is_enabled = false;
  bool repeats = false;
  Timing timing = Timing::now;
  // 0 if it was given one that it cannot read.
  uint32_t source = 0;
  uint32_t destination = 0;
  int count = 0;
  int unit = 2; // in bytes
};

// What is uppermost at one pixel.
struct PixelSource {
  enum class Kind : uint8_t { backdrop, bitmap, tile, sprite };

  Kind kind = Kind::backdrop;
  // The number of the background, or of the sprite.
  int layer = 0;
  std::optional<int> tile;
  std::optional<int> palette_entry;
  // Of the pixel, the map entry, the sprite's attributes or the backdrop's colour.
  uint32_t address = 0;
};

class Processor;

class Gba {
public:
  struct Core;

  struct Progress {
    // Of those that were asked for.
    int cycles = 0;
    // Beyond those, in which DMA kept the processor from running.
    int stalled = 0;
    bool has_frame_ended = false;
  };

  using State = std::vector<uint8_t>;
  using BiosRegisters = std::array<uint32_t, 4>;

  // As the BIOS leaves it: on line 126, with the display blank.
  Gba();
  ~Gba();
  Gba(const Gba&) = delete;
  Gba& operator=(const Gba&) = delete;

  // A state is exact, and fits only the Gba that saved it.
  [[nodiscard]] State save() const;
  void restore(const State& state);

  // `size` is 1, 2 or 4, and the address a multiple of it. These take no time.
  [[nodiscard]] uint32_t read(uint32_t address, int size);
  void write(uint32_t address, int size, uint32_t value);
  // Disturbs nothing. A write-only register gives what was last written.
  [[nodiscard]] uint16_t peek(uint32_t even_address) const;

  // Stops early as the vertical blank begins, which is the end of a frame.
  Progress run(int cycles, Bus& bus, bool stops_for_interrupts);
  // For so long nothing changes by itself but the timers' counts. 0 while DMA is under way.
  [[nodiscard]] int cycles_until_event() const;
  [[nodiscard]] int cycles_until_timer_tick() const;
  // Those that are both enabled and flagged, whatever IME says.
  [[nodiscard]] uint16_t requested_interrupts() const;
  [[nodiscard]] DmaChannel dma(int channel) const;
  // A held key is a 1.
  void set_keys(uint16_t keys);

  // For the calls that neither wait nor are CpuSet or CpuFastSet. Returns the cycles that it took.
  int call_bios(int number, BiosRegisters& registers, Bus& bus);
  // The cycles of one access, in a run of them.
  [[nodiscard]] int access_cycles(uint32_t address, int size) const;

  // What has been sent through mGBA's debug registers since the last call, a line for each message.
  [[nodiscard]] std::string take_debug_text();
  // The samples since the last call, left then right, at 32,768 Hz. It holds three frames of them.
  [[nodiscard]] std::vector<int16_t> take_sound();

  // video.cpp
  // Without drawing, time passes sooner. `picture` is right again after a whole frame with it.
  void set_drawing(bool is_on);
  // Each line as it was when the beam last passed.
  [[nodiscard]] Picture picture() const;
  // What a whole frame would show if nothing changed any more.
  [[nodiscard]] Picture still_picture() const;
  // pixel_source.cpp. In the still picture.
  [[nodiscard]] PixelSource source_of_pixel(int x, int y) const;

private:
  friend class Processor;

  std::unique_ptr<Core> core_;
};

} // namespace subpixel::hardware
