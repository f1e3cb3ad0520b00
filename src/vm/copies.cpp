// Copying and filling many bytes at once.
#include <algorithm>

#include "vm/machine.hpp"

namespace subpixel::vm {
namespace {

// No memory that can be written is larger, so a copy that has gone wrong need go no further.
constexpr uint32_t longest_stray = ewram_bytes;

// The largest access, up to `unit`, that suits the place and what is left.
uint32_t width_at(uint32_t at, uint32_t left, uint32_t unit) {
  while (at % unit != 0 || unit > left) {
    unit /= 2;
  }
  return unit;
}

} // namespace

void Machine::change_bytes(const Instruction& instruction, const Word* slots) {
  const auto size = static_cast<uint32_t>(instruction.value);
  const Word to = slots[instruction.a];
  if (instruction.op == Op::copy_bytes) {
    copy_bytes(to, slots[instruction.b], size, 4);
  } else if (instruction.op == Op::clear_bytes) {
    fill_bytes(to, 0, size);
  } else if (check_access(to, size, true)) {
    memory_.forget(address_of(to), size);
    fuel_ -= static_cast<int>(size / 32);
  }
}

void Machine::copy_bytes(Word to, Word from, uint32_t size, uint32_t unit) {
  const bool can_read = check_access(from, size, false);
  const bool can_write = check_access(to, size, true);
  if (state_ == State::failed) {
    return;
  }
  const uint32_t target = address_of(to);
  const uint32_t source = address_of(from);
  wait_detector_.note_change();
  if (can_read && can_write && Memory::is_ram(target) && Memory::has(source)) {
    memory_.copy(target, source, size);
  } else {
    size = can_write ? size : std::min(size, longest_stray);
    // As memmove does, where the target would otherwise catch up with the source.
    const bool goes_backward = target > source && target - source < size;
    for (uint32_t done = 0; done < size;) {
      const uint32_t edge = goes_backward ? size - done : done;
      const uint32_t width = width_at(target + edge, size - done, unit);
      const uint32_t offset = goes_backward ? edge - width : edge;
      const auto bytes = static_cast<int>(width);
      write_bus(moved(to, offset), bytes, read_bus(moved(from, offset), bytes));
      done += width;
      fuel_--;
    }
  }
  charge_for(source, size);
  charge_for(target, size);
}

void Machine::fill_bytes(Word to, uint8_t byte, uint32_t size) {
  const bool can_write = check_access(to, size, true);
  if (state_ == State::failed) {
    return;
  }
  const uint32_t target = address_of(to);
  wait_detector_.note_change();
  if (can_write && Memory::is_ram(target)) {
    memory_.fill(target, size, byte);
  } else {
    size = can_write ? size : std::min(size, longest_stray);
    for (uint32_t done = 0; done < size;) {
      const uint32_t width = width_at(target + done, size - done, 4);
      write_bus(moved(to, done), static_cast<int>(width), Word{byte} * 0x01010101);
      done += width;
      fuel_--;
    }
  }
  charge_for(target, size);
}

void Machine::charge_for(uint32_t at, uint32_t bytes) {
  fuel_ -= static_cast<int>(bytes / 16);
  tenths_of_cycles_ += uint64_t{program_->word_copy_cost} * (bytes / 4);
  spend(program_->word_copy_cost > 0 ? uint64_t{wait_states(at, 4)} * (bytes / 4) : 0);
}

} // namespace subpixel::vm
