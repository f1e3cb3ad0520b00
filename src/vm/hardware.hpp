// The display control, display status, scan-line and key registers.
//
// The scan line moves with the program's estimated cycles, but never passes the start of a
// vertical blank unseen. So a program that waits for the blank runs once a frame however slow a
// GBA would find it, and a frame ends when the program sees the blank begin.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace subpixel::vm {

class Hardware {
public:
  static constexpr uint32_t cycles_a_line = 1232;
  static constexpr uint32_t cycles_a_frame = 228 * cycles_a_line;

  enum class Display : uint8_t { untouched, white, black, frame_buffer };

  // `offset` is even, and counted from 0x04000000. `site` tells one reading instruction from
  // another. Empty for a register that is not supported.
  [[nodiscard]] std::optional<uint16_t> read(uint32_t offset, uint64_t cycles, int site);
  // The name of the register with this byte, if it is one that changes by itself.
  [[nodiscard]] static std::string_view changing_register(uint32_t offset);
  [[nodiscard]] static bool can_write(uint32_t offset);
  // False for a display mode that is not supported.
  [[nodiscard]] bool write(uint32_t offset, uint16_t value);
  // What is there, for changing one byte of it.
  [[nodiscard]] uint16_t written(uint32_t offset) const;

  // For each turn of an empty loop.
  void delay(uint64_t cycles);

  // A held key is a 1.
  void begin_frame(uint16_t keys, uint64_t cycles);
  [[nodiscard]] bool has_frame_ended() const {
    return has_frame_ended_;
  }
  // Since the frame began, less the time spent waiting.
  [[nodiscard]] uint64_t cycles_worked(uint64_t cycles) const {
    return cycles - frame_start_ - waited_;
  }
  [[nodiscard]] Display display() const;

private:
  void keep_time_by_cycles(uint64_t cycles);
  void look_at_beam(uint64_t cycles, int site, bool sees_within_line);

  std::optional<uint16_t> display_control_;
  uint16_t display_status_ = 0;
  uint16_t wait_control_ = 0;
  uint16_t keys_ = 0;
  // In cycles from the top of the screen.
  uint32_t beam_ = 0;
  uint64_t last_look_ = 0;
  int last_site_ = -1;
  uint64_t frame_start_ = 0;
  uint64_t waited_ = 0;
  bool has_frame_ended_ = false;
};

} // namespace subpixel::vm
