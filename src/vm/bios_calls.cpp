// The BIOS's calls. mGBA does most of them. It leaves waiting and plain copying to its processor,
// which does not run, so those are here.
#include "base/number_text.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

namespace io = hardware::io;

enum BiosCall : uint8_t {
  soft_reset_call = 0x00,
  register_ram_reset = 0x01,
  halt = 0x02,
  stop = 0x03,
  intr_wait = 0x04,
  vblank_intr_wait = 0x05,
  divide = 0x06,
  divide_reversed = 0x07,
  cpu_set = 0x0B,
  cpu_fast_set = 0x0C,
  bg_affine_set = 0x0E,
  obj_affine_set = 0x0F,
  // Each of these reads the size of its result from the first word of its data.
  first_unpacking = 0x11,
  last_unpacking = 0x18,
  sound_bias = 0x19,
  midi_key_to_frequency = 0x1F,
  hard_reset = 0x26,
};

constexpr int cycles_for_a_call = 50;
// More than it takes to fill all of EWRAM by any of the calls.
constexpr int most_bios_reads = 8 * int{ewram_bytes};
constexpr uint16_t vblank_interrupt = 1;

bool unpacks(int number) {
  return number >= first_unpacking && number <= last_unpacking;
}

// mGBA cannot be stopped in the middle of a call, so one that no memory has room for is not begun.
bool writes_too_much(int number, uint32_t header, uint32_t count) {
  constexpr uint32_t bytes_a_matrix = 8;
  if (number == bg_affine_set || number == obj_affine_set) {
    return count > ewram_bytes / bytes_a_matrix;
  }
  return header >> 8 > ewram_bytes;
}

} // namespace

void Machine::call_bios(int number) {
  hardware::Gba& gba = use_hardware();
  const auto [r0, r1, r2, r3] = bios_registers_;
  transfers_[bios] = {objects_.pointer_at(r0), objects_.pointer_at(r1), visible_instruction()};
  bios_accesses_left_ = most_bios_reads;
  switch (number) {
  case soft_reset_call:
  case hard_reset:
    soft_reset();
    return;
  case halt:
  case stop:
    fall_asleep({Sleep::Until::any_interrupt});
    return;
  case intr_wait:
    wait_for_interrupt(r0 != 0, static_cast<uint16_t>(r1));
    return;
  case vblank_intr_wait:
    wait_for_interrupt(true, vblank_interrupt);
    return;
  case cpu_set:
  case cpu_fast_set:
    set_or_copy(number == cpu_fast_set);
    return;
  case register_ram_reset:
    clear_ram(r0);
    // It writes to the registers, and not through r1.
    transfers_[bios].destination = 0;
    break;
  case divide:
  case divide_reversed:
    if ((number == divide ? r1 : r0) == 0) {
      fail(message::bios_divides_by_zero);
      return;
    }
    break;
  default:
    if (number < 0 || (number > sound_bias && number != midi_key_to_frequency)) {
      report(message::unsupported_bios_call, {format_hex(static_cast<uint32_t>(number), 2)});
      return;
    }
    if (writes_too_much(number, unpacks(number) ? read(bios, r0 & ~3U, 4) : 0, r2)) {
      fail(message::bios_never_ends);
      return;
    }
  }
  spend(static_cast<uint64_t>(gba.call_bios(number, bios_registers_, *this)));
  fuel_ -= most_bios_reads - bios_accesses_left_;
  set_deadline();
}

void Machine::wait_for_interrupt(bool discards_old, uint16_t flags) {
  constexpr uint16_t display_asks_at_vblank = 8;
  const bool can_come =
      (gba_->peek(io::interrupt_enable) & flags) != 0 &&
      (flags != vblank_interrupt || (gba_->peek(io::dispstat) & display_asks_at_vblank) != 0);
  if (!can_come) {
    warn(message::interrupt_never_comes);
  }
  if (discards_old) {
    memory_.write(io::bios_interrupt_flags, 2,
                  memory_.read(io::bios_interrupt_flags, 2) & ~Word{flags});
  }
  gba_->write(io::interrupt_master, 2, 1);
  spend(cycles_for_a_call);
  fall_asleep({Sleep::Until::bios_flags, flags});
}

void Machine::set_or_copy(bool is_fast) {
  const auto [r0, r1, control, r3] = bios_registers_;
  const bool fills = (control >> 24 & 1) != 0;
  const uint32_t unit = is_fast || (control >> 26 & 1) != 0 ? 4 : 2;
  uint32_t count = control & 0xFFFFF;
  // CpuFastSet moves eight words at a time.
  count = is_fast ? (count + 7) / 8 * 8 : count;
  transfers_[bios].order = {
      .function = is_fast ? "CpuFastSet" : "CpuSet", .count = count, .unit = unit};
  const uint32_t source = r0 / unit * unit;
  const uint32_t destination = r1 / unit * unit;
  const auto size = static_cast<int>(unit);
  for (uint32_t i = 0; i < count && state_ != State::failed; i++) {
    write(bios, destination + i * unit, size, read(bios, source + (fills ? 0 : i * unit), size));
  }
  const int for_the_loop = is_fast ? 1 : 7;
  const int each = for_the_loop + gba_->access_cycles(destination, size) +
                   (fills ? 0 : gba_->access_cycles(source, size));
  spend(cycles_for_a_call + uint64_t{count} * static_cast<uint64_t>(each));
  fuel_ -= static_cast<int>(count);
}

void Machine::clear_ram(uint32_t which) {
  constexpr uint32_t kept_by_bios = 0x200;
  if ((which & 1) != 0) {
    memory_.fill(address::ewram, ewram_bytes, 0);
  }
  if ((which & 2) != 0) {
    memory_.fill(address::iwram, iwram_bytes - kept_by_bios, 0);
  }
  fuel_ -= int{ewram_bytes / 16};
}

// The start-up code gives the globals their first values again. The hardware stays as it is.
void Machine::soft_reset() {
  constexpr int cycles_for_start_up = 2000;
  frames_.clear();
  objects_ = Objects(*program_);
  memory_ = Memory(*program_);
  stray_bytes_ = {};
  gba_->write(io::interrupt_master, 2, 0);
  start_at(program_->routines.back());
  spend(cycles_for_start_up);
  fuel_ -= static_cast<int>((ewram_bytes + program_->rom_end - address::rom) / 8);
}

} // namespace subpixel::vm
