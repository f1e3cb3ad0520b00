// Which object each address points into, and so which accesses can disturb each other.
#pragma once

#include "cc/arm/ir/ir.hpp"

namespace subpixel::cc::arm {

struct Provenance {
  enum class Kind : uint8_t { unseen, symbol, slot, video, io, unknown };

  Kind kind = Kind::unseen;
  // The symbol's or the slot's.
  int number = 0;

  bool operator==(const Provenance&) const = default;
};

// `size` bytes at `base` + `offset`.
struct Reference {
  Operand base;
  int32_t offset = 0;
  int size = 0;
  Provenance origin;
};

class MemoryModel {
public:
  MemoryModel(const Routine& routine, const Module& module);

  [[nodiscard]] Provenance origin_of(Operand address) const;
  [[nodiscard]] Reference reference_of(const Instruction& access) const;
  // Whether the instruction could change what is there.
  [[nodiscard]] bool may_change(const Instruction& instruction, const Reference& place) const;
  // For a register that is made after this was.
  void derive(const Instruction& instruction);

  // The objects whose addresses go where this cannot follow them, such as into a call.
  std::vector<Provenance> escaped;

private:
  [[nodiscard]] Provenance origin_of(const Instruction& instruction) const;
  void find_escapes(const Instruction& instruction);
  [[nodiscard]] bool has_escaped(Provenance origin) const;
  [[nodiscard]] bool may_overlap(const Reference& one, const Reference& other) const;

  const Module& module_;
  Table<Provenance> origins_;
  Table<int> has_slot_escaped_;
};

// The whole program is known. So a variable that nothing writes is a constant, and one whose
// address is never passed on cannot be changed through a pointer.
void study_variables(Module& module);

[[nodiscard]] bool is_io_address(uint32_t address);

} // namespace subpixel::cc::arm
