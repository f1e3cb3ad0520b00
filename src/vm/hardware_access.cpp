// Reads and writes that reach the hardware, and the mistakes that are made with it.
#include <ranges>

#include "cc/diagnostics/messages.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

namespace io = hardware::io;

constexpr uint32_t video_bytes = palette_bytes + vram_bytes + sprite_bytes;
// In modes 3 to 5.
constexpr uint32_t first_sprite_tile = 0x14000;

// The halfword's number among those of the palette, VRAM and the sprites.
std::optional<size_t> video_halfword(uint32_t at) {
  if (at - address::vram < vram_bytes) {
    return (at - address::vram) / 2;
  }
  if (at - address::palette < palette_bytes) {
    return (vram_bytes + at - address::palette) / 2;
  }
  if (at - address::sprites < sprite_bytes) {
    return (vram_bytes + palette_bytes + at - address::sprites) / 2;
  }
  return std::nullopt;
}

bool covers(uint32_t at, int size, uint32_t halfword) {
  return at < halfword + 2 && halfword < at + static_cast<uint32_t>(size);
}

// Empty unless it is one that changes by itself.
std::string changing_register(uint32_t at) {
  if (hardware::is_timer_count(at)) {
    return "TM" + std::to_string((at - io::first_timer) / 4) + "CNT_L";
  }
  switch (at & ~1U) {
  case io::dispstat:
    return "DISPSTAT";
  case io::vcount:
    return "VCOUNT";
  case io::keyinput:
    return "KEYINPUT";
  default:
    return {};
  }
}

// As in `REGISTER |= bit`, which has no need to see a change.
bool is_written_back(const Program& program, int load) {
  constexpr size_t most_steps = 4;
  const auto code = std::span(program.code).subspan(static_cast<size_t>(load));
  return std::ranges::any_of(code.first(std::min(code.size(), most_steps + 1)),
                             [&code](const Instruction& later) {
                               return later.op == Op::store && later.a == code.front().b;
                             });
}

bool sets_the_pace(uint32_t at, int size) {
  return covers(at, size, io::dispstat) || covers(at, size, io::vcount) ||
         covers(at, size, io::keyinput) || covers(at, size, io::soundcnt_x);
}

} // namespace

// The hardware's clock starts when it is first used.
hardware::Gba& Machine::use_hardware() {
  if (!gba_) {
    gba_ = std::make_shared<hardware::Gba>();
    gba_->set_keys(keys_);
    writers_.assign(video_bytes / 2, {-1, -1});
    hardware_cycles_ = cycles();
    set_deadline();
  } else if (!blamed_ && is_at_instruction() && cycles() > hardware_cycles_) {
    // No event is due, so this only moves the timers on.
    const auto behind = static_cast<int>(cycles() - hardware_cycles_);
    hardware_cycles_ += static_cast<uint64_t>(gba_->run(behind, *this, false).cycles);
  }
  return *gba_;
}

// Interrupts are still acknowledged while the rest of a program hangs.
void Machine::note_contact(uint32_t at) {
  if (at < io::interrupt_enable || at > io::interrupt_master) {
    last_contact_ = cycles();
  }
}

uint32_t Machine::read_hardware(uint32_t at, int size) {
  note_contact(at);
  has_read_keys_ = has_read_keys_ || covers(at, size, io::keyinput);
  keeps_time_ = keeps_time_ || sets_the_pace(at, size);
  uint32_t bits = use_hardware().read(at, size);
  if (at - address::vram < vram_bytes) {
    has_read_vram_ = true;
    bits |= blank_vram != 0 ? blank_bits_at(at & ~3U) >> 8 * (at & 3) : 0;
  }
  // Reading a timer can bring its next event forward.
  set_deadline();
  return size == 4 ? bits : bits & ((1U << 8 * size) - 1);
}

// Of a whole word.
uint32_t Machine::blank_bits_at(uint32_t at) const {
  const bool has_byte_pixels = (gba_->peek(io::dispcnt) & 7) == 4;
  uint32_t bits = 0;
  for (uint32_t byte = 0; byte < 4; byte++) {
    const uint32_t halfword = at + (byte & 2);
    const uint32_t mask = 0xFFU << 8 * (byte & 1);
    const uint32_t pixel = gba_->peek(halfword) & (has_byte_pixels ? mask : 0xFFFF);
    if (pixel == 0 && !has_student_written(halfword)) {
      bits |= (blank_vram & mask) << 8 * (byte & 2);
    }
  }
  return bits;
}

void Machine::write_hardware(uint32_t at, int size, uint32_t bits) {
  note_contact(at);
  hardware::Gba& gba = use_hardware();
  if (at >> 24 == address::registers >> 24) {
    write_register(at, size, bits);
    return;
  }
  gba.write(at, size, bits);
  if (const std::optional<size_t> halfword = video_halfword(at)) {
    const int instruction = visible_instruction();
    const std::array writer{instruction, order_.call >= 0 ? order_.call : call_around(instruction)};
    writers_[*halfword] = writer;
    writers_[*halfword + (size == 4 ? 1 : 0)] = writer;
    if (size == 1) {
      const bool is_bitmap = (gba.peek(io::dispcnt) & 7) >= 3;
      const bool is_ignored = at >= address::vram + (is_bitmap ? first_sprite_tile : 0x10000);
      warn(is_ignored ? message::byte_is_ignored : message::byte_is_doubled);
    }
  }
}

void Machine::write_register(uint32_t at, int size, uint32_t bits) {
  const auto channel = static_cast<int>((at - io::first_dma) / hardware::bytes_a_dma_channel);
  const bool may_begin_dma = hardware::is_dma_register(at) && !gba_->dma(channel).is_enabled;
  gba_->write(at, size, bits);
  if (may_begin_dma && gba_->dma(channel).is_enabled) {
    begin_dma(channel);
  }
  if (interruption_ && covers(at, size, io::interrupt_flags)) {
    interruption_->is_acknowledged = true;
  }
  has_set_display_ = has_set_display_ || covers(at, size, io::dispcnt);
  keeps_time_ = keeps_time_ || has_set_display_ || sets_the_pace(at, size);
  output_.add(gba_->take_debug_text());
  set_deadline();
}

void Machine::warn_of_register_read(const Instruction& instruction, uint32_t at) {
  if (hardware::is_write_only(at)) {
    warn(message::write_only, {text_of(at, Scalar::pointer)});
  } else if (instruction.access == Access::plain && !is_written_back(*program_, next_)) {
    // GCC takes it that memory keeps its value, and so reads it once for a whole loop.
    if (std::string name = changing_register(at); !name.empty()) {
      warn(cc::message::needs_volatile, {std::move(name)});
    }
  }
}

// VRAM goes on past the screen. In a program with a palette that may be meant for tiles.
bool Machine::check_screen(Word pointer, uint32_t size, bool is_pixel) {
  constexpr uint32_t page_bytes = 0xA000;
  constexpr uint32_t mode_4_bytes = screen_bytes / 2;
  const uint32_t offset = address_of(pointer) - address::vram;
  if (offset >= vram_bytes || offset + size <= mode_4_bytes) {
    return true;
  }
  const int mode = gba_ ? gba_->peek(io::dispcnt) & 7 : 0;
  const bool is_past_screen = offset + size > screen_bytes;
  if (!names_palette_ && mode <= 3 && is_past_screen) {
    report_bad_access(pointer, size, false);
    return false;
  }
  if (is_pixel && offset < first_sprite_tile) {
    if (mode == 3 && is_past_screen) {
      warn(message::outside_screen, pixel_details(offset / 2));
    } else if (mode == 4 && offset % page_bytes >= mode_4_bytes) {
      warn(message::outside_screen, pixel_details(offset % page_bytes));
    }
  }
  return true;
}

// The call of the running function that has this instruction.
int Machine::call_around(int instruction) const {
  int current = next_;
  for (const Frame& frame : std::views::reverse(frames_)) {
    if (current == instruction) {
      return frame.is_interrupt_handler ? -1 : frame.call;
    }
    current = frame.call;
  }
  return -1;
}

std::vector<SourceLocation> Machine::last_writers(uint32_t at) const {
  std::vector<SourceLocation> places;
  if (const std::optional<size_t> halfword = video_halfword(at); gba_ && halfword) {
    for (const int instruction : writers_[*halfword]) {
      if (instruction >= 0) {
        places.push_back(program_->debug_info[static_cast<size_t>(instruction)].location);
      }
    }
  }
  return places;
}

bool Machine::has_student_written(uint32_t at) const {
  const std::optional<size_t> halfword = video_halfword(at);
  const int writer = gba_ && halfword ? writers_[*halfword][0] : -1;
  return writer >= 0 && !program_->debug_info[static_cast<size_t>(writer)].location.is_hidden();
}

bool Machine::has_sound() const {
  constexpr uint16_t is_on = 0x80;
  return gba_ && (gba_->peek(io::soundcnt_x) & is_on) != 0;
}

std::vector<int16_t> Machine::take_sound() {
  return gba_ ? gba_->take_sound() : std::vector<int16_t>{};
}

} // namespace subpixel::vm
