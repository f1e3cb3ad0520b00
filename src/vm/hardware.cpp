#include "vm/hardware.hpp"

#include <algorithm>

namespace subpixel::vm {
namespace {

constexpr uint32_t dispcnt = 0x000;
constexpr uint32_t green_swap = 0x002;
constexpr uint32_t dispstat = 0x004;
constexpr uint32_t vcount = 0x006;
constexpr uint32_t keyinput = 0x130;
constexpr uint32_t keycnt = 0x132;
constexpr uint32_t waitcnt = 0x204;

constexpr uint16_t forced_blank = 0x0080;
constexpr uint16_t background_2 = 0x0400;
constexpr uint32_t first_blank_line = 160;
constexpr uint32_t horizontal_blank = 1006;
// A loop that comes back to the same read sooner than this is only waiting.
constexpr uint64_t longest_poll = 100;

} // namespace

std::optional<uint16_t> Hardware::read(uint32_t offset, uint64_t cycles, int site) {
  if (offset == keyinput) {
    keep_time_by_cycles(cycles);
    return ~keys_ & 0x03FF;
  }
  if (offset != dispstat && offset != vcount) {
    return can_write(offset) ? std::optional(written(offset)) : std::nullopt;
  }
  look_at_beam(cycles, site, offset == dispstat);
  const uint32_t line = beam_ / cycles_a_line;
  if (offset == vcount) {
    return line;
  }
  const bool is_in_vblank = line >= first_blank_line && line < 227;
  const bool is_in_hblank = beam_ % cycles_a_line >= horizontal_blank;
  const bool is_at_chosen_line = line == uint32_t{display_status_} >> 8;
  return display_status_ | (is_in_vblank ? 1 : 0) | (is_in_hblank ? 2 : 0) |
         (is_at_chosen_line ? 4 : 0);
}

std::string_view Hardware::changing_register(uint32_t offset) {
  switch (offset & ~1U) {
  case dispstat:
    return "DISPSTAT";
  case vcount:
    return "VCOUNT";
  case keyinput:
    return "KEYINPUT";
  default:
    return {};
  }
}

void Hardware::delay(uint64_t cycles) {
  if (display_control_) {
    keep_time_by_cycles(cycles);
  }
}

// A program that never reads the scan line then runs at about a GBA's speed.
void Hardware::keep_time_by_cycles(uint64_t cycles) {
  has_frame_ended_ = last_site_ < 0 && cycles - frame_start_ >= cycles_a_frame;
}

void Hardware::look_at_beam(uint64_t cycles, int site, bool sees_within_line) {
  uint64_t advance = cycles - last_look_;
  const uint32_t within = beam_ % cycles_a_line;
  if (site == last_site_ && advance < longest_poll) {
    waited_ += std::min(advance, cycles_worked(cycles));
    advance =
        (sees_within_line && within < horizontal_blank ? horizontal_blank : cycles_a_line) - within;
  }
  last_look_ = cycles;
  last_site_ = site;

  constexpr uint32_t blank = first_blank_line * cycles_a_line;
  const uint32_t to_blank = (beam_ < blank ? blank : blank + cycles_a_frame) - beam_;
  if (advance < to_blank) {
    beam_ = static_cast<uint32_t>((beam_ + advance) % cycles_a_frame);
  } else if (to_blank > cycles_a_line) {
    beam_ = blank - cycles_a_line;
  } else {
    beam_ = blank;
    has_frame_ended_ = true;
  }
}

// A word-sized access also reaches the register next door.
bool Hardware::can_write(uint32_t offset) {
  return offset <= vcount || offset == keyinput || offset == keycnt || offset == waitcnt;
}

bool Hardware::write(uint32_t offset, uint16_t value) {
  switch (offset) {
  case dispcnt: {
    display_control_ = value;
    constexpr uint16_t windows = 0xE000;
    const bool shows_backgrounds = (value & 0x0F00) != 0;
    return (value & windows) == 0 && ((value & 7) == 3 || !shows_backgrounds);
  }
  case green_swap:
    return value == 0;
  case dispstat:
    display_status_ = value & 0xFF38;
    return true;
  case waitcnt:
    wait_control_ = value;
    return true;
  default:
    return true;
  }
}

uint16_t Hardware::written(uint32_t offset) const {
  switch (offset) {
  case dispcnt:
    return display_control_.value_or(forced_blank);
  case dispstat:
    return display_status_;
  case waitcnt:
    return wait_control_;
  default:
    return 0;
  }
}

void Hardware::begin_frame(uint16_t keys, uint64_t cycles) {
  keys_ = keys;
  frame_start_ = cycles;
  waited_ = 0;
  has_frame_ended_ = false;
}

Hardware::Display Hardware::display() const {
  if (!display_control_) {
    return Display::untouched;
  }
  if ((*display_control_ & forced_blank) != 0) {
    return Display::white;
  }
  return (*display_control_ & background_2) != 0 ? Display::frame_buffer : Display::black;
}

} // namespace subpixel::vm
