#include "cc/arm/optimiser/memory.hpp"

#include "cc/bytecode/addresses.hpp"

namespace subpixel::cc::arm {
namespace {

using Kind = Provenance::Kind;

constexpr Provenance unknown{Kind::unknown};

Provenance either(Provenance one, Provenance other) {
  if (one.kind == Kind::unseen || other.kind == Kind::unseen) {
    return one.kind == Kind::unseen ? other : one;
  }
  return one == other ? one : unknown;
}

bool is_object(Provenance origin) {
  return origin.kind == Kind::symbol || origin.kind == Kind::slot;
}

} // namespace

bool is_io_address(uint32_t address) {
  return address >= address::registers && address < address::palette;
}

MemoryModel::MemoryModel(const Routine& routine, const Module& module)
    : module_(module), origins_(routine.register_count, {}),
      has_slot_escaped_(routine.slots.count(), 0) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const Block& block : routine.blocks) {
      for (const Instruction& instruction : block) {
        if (instruction.result != no_register) {
          Provenance& known = origins_[instruction.result];
          const Provenance now = either(known, origin_of(instruction));
          has_changed = has_changed || now != known;
          known = now;
        }
      }
    }
  }
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      find_escapes(instruction);
    }
  }
}

Provenance MemoryModel::origin_of(Operand address) const {
  if (!address.is_constant()) {
    return address.reg < origins_.count() ? origins_[address.reg] : unknown;
  }
  if (is_io_address(address.bits())) {
    return {Kind::io};
  }
  const bool is_video = address.bits() >= address::palette && address.bits() < address::rom;
  return is_video ? Provenance{Kind::video} : unknown;
}

// A pointer that is added to stays in its object. A difference may be of two pointers.
Provenance MemoryModel::origin_of(const Instruction& instruction) const {
  switch (instruction.opcode) {
  case Opcode::address:
    return {Kind::symbol, instruction.target};
  case Opcode::frame:
    return {Kind::slot, instruction.target};
  case Opcode::move:
  case Opcode::phi: {
    Provenance origin;
    for (const Operand operand : instruction.operands) {
      origin = either(origin, origin_of(operand));
    }
    return origin;
  }
  case Opcode::add: {
    const Provenance a = origin_of(instruction.operands[0]);
    const Provenance b = origin_of(instruction.operands[1]);
    // Taking the start of a memory away from an address leaves an index.
    if (instruction.operands[1].value <= -static_cast<int32_t>(address::ewram)) {
      return unknown;
    }
    if (a.kind == Kind::unseen || b == unknown) {
      return a;
    }
    return a == unknown || b.kind == Kind::unseen ? b : unknown;
  }
  default:
    return unknown;
  }
}

void MemoryModel::derive(const Instruction& instruction) {
  if (instruction.result >= origins_.count()) {
    const Provenance origin = origin_of(instruction);
    origins_.resize(static_cast<size_t>(instruction.result) + 1, unknown);
    origins_.back() = origin;
  }
}

void MemoryModel::find_escapes(const Instruction& instruction) {
  if (instruction.is(Opcode::branch) || instruction.is(Opcode::compare)) {
    return;
  }
  for (size_t i = 0; i < instruction.operands.size(); i++) {
    const Provenance origin = origin_of(instruction.operands[i]);
    const bool is_followed = instruction.is_access() ? i == instruction.base_index()
                                                     : instruction.result != no_register &&
                                                           origins_[instruction.result] == origin;
    if (is_object(origin) && !is_followed) {
      escaped.push_back(origin);
    }
    if (origin.kind == Kind::slot && !is_followed) {
      has_slot_escaped_[origin.number] = 1;
    }
  }
}

bool MemoryModel::has_escaped(Provenance origin) const {
  if (origin.kind == Kind::slot) {
    return has_slot_escaped_[origin.number] != 0;
  }
  return origin.kind != Kind::symbol || module_[origin.number].has_escaped;
}

Reference MemoryModel::reference_of(const Instruction& access) const {
  const Operand base = access.operands[access.base_index()];
  const Provenance origin = origin_of(base);
  return {base, access.offset, size_of(access.type),
          origin.kind == Kind::unseen ? unknown : origin};
}

bool MemoryModel::may_overlap(const Reference& one, const Reference& other) const {
  if (one.base == other.base) {
    return int64_t{one.offset} + one.size > other.offset &&
           int64_t{other.offset} + other.size > one.offset;
  }
  if (one.origin == unknown || other.origin == unknown) {
    return has_escaped(one.origin) && has_escaped(other.origin);
  }
  return one.origin == other.origin;
}

bool MemoryModel::may_change(const Instruction& instruction, const Reference& place) const {
  const Provenance origin = place.origin;
  if (!instruction.has_effect() || instruction.opcode >= Opcode::jump ||
      (origin.kind == Kind::symbol && !module_[origin.number].is_written)) {
    return false;
  }
  const bool is_private = origin.kind == Kind::slot && !has_escaped(origin);
  if (!instruction.is_access()) {
    return !is_private;
  }
  const Reference access = reference_of(instruction);
  if (instruction.is(Opcode::load)) {
    return module_.has_interrupts && !is_private && access.origin.kind != Kind::video;
  }
  // It may start DMA.
  const bool is_to_register =
      access.origin.kind == Kind::io || (instruction.is_volatile && access.origin == unknown);
  return (is_to_register && has_escaped(origin)) || may_overlap(access, place);
}

namespace {

void note_stores(const Routine& routine, const MemoryModel& memory, Table<int>& is_stored_to) {
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      const Provenance origin =
          instruction.is(Opcode::store) ? memory.reference_of(instruction).origin : unknown;
      if (origin.kind == Kind::symbol) {
        is_stored_to[origin.number] = 1;
      }
    }
  }
}

} // namespace

void study_variables(Module& module) {
  Table<int> is_stored_to(module.count(), 0);
  Table<int> has_escaped(module.count(), 0);
  for (int number = 0; number < module.count(); number++) {
    const Entity& entity = module[number];
    for (const int mentioned : entity.mentions) {
      has_escaped[mentioned] = 1;
    }
    if (!entity.routine) {
      continue;
    }
    const MemoryModel memory(*entity.routine, module);
    for (const Provenance origin : memory.escaped) {
      if (origin.kind == Kind::symbol) {
        has_escaped[origin.number] = 1;
      }
    }
    note_stores(*entity.routine, memory, is_stored_to);
  }
  for (int number = 0; number < module.count(); number++) {
    Entity& entity = module[number];
    entity.has_escaped = has_escaped[number] != 0 || entity.is_exported;
    entity.is_written = entity.is_written && (entity.has_escaped || is_stored_to[number] != 0);
  }
}

} // namespace subpixel::cc::arm
