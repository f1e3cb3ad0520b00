// Loads and stores, and their checks.
#include "vm/as_hardware.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

// In a slot, on its way from a load to a store that copy a byte.
constexpr Word unset_byte = 0x100;

constexpr bool is_register(uint32_t at) {
  return at >> 24 == address::registers >> 24;
}

// How far past a place that suits it. The ARM7 needs no more than a word's alignment.
constexpr uint32_t misalignment(uint32_t at, int size) {
  return at & static_cast<uint32_t>(size - 1) & 3;
}

} // namespace

bool Machine::check_access(Word pointer, uint32_t size, bool writes) {
  if (!objects_.allows(pointer, size, writes)) {
    report_bad_access(pointer, size, writes);
    return false;
  }
  return Memory::has(address_of(pointer)) || check_screen(pointer, size, writes && size <= 4);
}

bool Machine::check_alignment(const Instruction& instruction, Word pointer) {
  const int size = size_of(instruction.type);
  if (misalignment(address_of(pointer), size) == 0 || instruction.access == Access::unaligned ||
      instruction.access == Access::bit_field) {
    return true;
  }
  // A much copied header has VCOUNT as 32 bits. An optimising GCC reads that in two halves.
  if (is_register(address_of(pointer)) && pointer % 2 == 0) {
    warn(message::misaligned_register, {text_of(pointer, Scalar::pointer)});
    return true;
  }
  if (!has_reported_here()) {
    report(message::misaligned,
           {text_of(pointer, Scalar::pointer), std::to_string(std::min(size, 4))});
  }
  return false;
}

void Machine::load(const Instruction& instruction, Word* slots) {
  const Word pointer = slots[instruction.b];
  const uint32_t at = address_of(pointer);
  const Scalar type = instruction.type;
  const int size = size_of(type);
  const bool is_aligned = check_alignment(instruction, pointer);
  const bool is_allowed = is_aligned && check_access(pointer, static_cast<uint32_t>(size), false);
  if (state_ == State::failed) {
    return;
  }
  if (is_register(at)) {
    warn_of_register_read(instruction, at);
  }
  if (is_register(at) || (gba_ && instruction.access == Access::is_volatile)) {
    notice_waiting(at);
  }

  Word value = 0;
  if (!is_aligned) {
    const Word bits = read_bus(pointer - misalignment(at, size), size);
    value = value_of(wrapped(misaligned_as_hardware(bits, at, size), type), type);
  } else if (!Memory::has(at) || (!is_allowed && stray_bytes_.has_any(pointer, size))) {
    value = value_of(read_bus(pointer, size), type);
  } else if (memory_.is_set(at, size) || !is_allowed) {
    value = memory_.load(at, type);
  } else {
    value = load_unset(instruction, pointer);
  }
  if (state_ != State::failed) {
    slots[instruction.a] = value;
    spend(instruction.cost > 0 ? wait_states(at, size) : 0);
  }
}

Word Machine::load_unset(const Instruction& instruction, Word pointer) {
  const uint32_t at = address_of(pointer);
  const int size = size_of(instruction.type);
  const Region& region = *objects_.region_of(pointer);
  memory_.fill_padding(region, at, static_cast<uint32_t>(size));
  if (!memory_.is_set(at, size) && instruction.access != Access::bit_field &&
      region.kind != Region::Kind::area) {
    const bool may_be_record = region.holds_records() || region.kind != Region::Kind::variable;
    if (instruction.access == Access::copies_byte && may_be_record) {
      return unset_byte;
    }
    Word first_unset = pointer;
    while (memory_.is_set(address_of(first_unset), 1)) {
      first_unset = moved(first_unset, 1);
    }
    report_uninitialized(first_unset);
  }
  return memory_.load(at, instruction.type);
}

void Machine::store(const Instruction& instruction, const Word* slots) {
  Word pointer = slots[instruction.a];
  const Word value = slots[instruction.b];
  const int size = size_of(instruction.type);
  if (!check_alignment(instruction, pointer)) {
    pointer -= misalignment(address_of(pointer), size);
  }
  const uint32_t at = address_of(pointer);
  const bool is_allowed = check_access(pointer, static_cast<uint32_t>(size), true);
  if (state_ == State::failed) {
    return;
  }
  if (!is_allowed || !Memory::has(at)) {
    write_bus(pointer, size, bits_of(value, instruction.type));
    return;
  }
  spend(instruction.cost > 0 ? wait_states(at, size) : 0);
  if (memory_.store(at, instruction.type, value)) {
    wait_detector_.note_change();
  }
  if (instruction.access == Access::copies_byte && value == unset_byte) {
    memory_.forget(at, 1);
  }
}

Word Machine::read_bus(Word pointer, int size) {
  const uint32_t at = address_of(pointer);
  if (Memory::has(at)) {
    const Word bits = memory_.read(at, size);
    const bool has_strayed = stray_bytes_.has_any(pointer, size) &&
                             !objects_.allows(pointer, static_cast<uint32_t>(size), false);
    return has_strayed ? stray_bytes_.laid_over(bits, pointer, size) : bits;
  }
  if (size == 8 || misalignment(at, size) != 0) {
    const int half = size / 2;
    const Word low = read_bus(pointer, half);
    return low | read_bus(moved(pointer, half), half) << 8 * half;
  }
  return read_hardware(at, size);
}

void Machine::write_bus(Word pointer, int size, Word bits) {
  const uint32_t at = address_of(pointer);
  wait_detector_.note_change();
  if (Memory::has(at)) {
    // GCC would put some other variable there, so to spoil this one would show nothing true.
    const Region* own = objects_.region_of(pointer);
    const Region* hit =
        own != nullptr && own->kind != Region::Kind::freed_block && own->contains(at)
            ? own
            : objects_.region_at(at);
    if (hit == own || hit == nullptr || hit->kind == Region::Kind::area) {
      memory_.write(at, size, bits);
      stray_bytes_.forget(pointer, size);
    } else if (Memory::is_ram(at)) {
      stray_bytes_.keep(pointer, size, bits);
    }
  } else if (size == 8 || misalignment(at, size) != 0) {
    const int half = size / 2;
    write_bus(pointer, half, bits);
    write_bus(moved(pointer, half), half, bits >> 8 * half);
  } else {
    write_hardware(at, size, static_cast<uint32_t>(bits));
  }
}

} // namespace subpixel::vm
