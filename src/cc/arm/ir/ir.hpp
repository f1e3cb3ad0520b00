// The back end's one form of a program: blocks of three-address instructions on 32-bit registers.
// A float is its bits, and a value of 64 bits is two registers.
#pragma once

#include <algorithm>
#include <deque>
#include <map>

#include "cc/arithmetic.hpp"
#include "cc/arm/section.hpp"

namespace subpixel::cc::arm {

// Those below `first_virtual` are the processor's own.
using Register = int;
constexpr Register no_register = -1;
constexpr Register first_virtual = 16;

struct Operand {
  Register reg = no_register;
  int32_t value = 0;

  [[nodiscard]] bool is_constant() const {
    return reg == no_register;
  }
  [[nodiscard]] bool is(int32_t constant) const {
    return is_constant() && value == constant;
  }
  [[nodiscard]] uint32_t bits() const {
    return static_cast<uint32_t>(value);
  }
  bool operator==(const Operand&) const = default;
};

// Of its low 32 bits.
[[nodiscard]] constexpr Operand constant(int64_t value) {
  return {no_register, static_cast<int32_t>(value)};
}

// The operands are a and b.
enum class Opcode : uint8_t {
  move,
  address, // of the symbol `target`, plus `offset`
  frame,   // the address of the slot `target`, plus `offset`
  add,
  multiply,
  multiply_high,
  multiply_high_unsigned,
  bit_and,
  bit_or,
  bit_xor,
  subtract,
  divide,
  divide_unsigned,
  remainder,
  remainder_unsigned,
  shift_left,
  shift_right,
  shift_right_signed,
  extend,       // a, as if it had been stored as `type`
  compare,      // 1 if a `condition` b, or else 0
  extra_result, // what the call whose result is a has left in r`offset`
  parameter,    // word number `offset` of the arguments
  phi,          // the operand that goes with the block that was run last
  load,         // a `type` from a + `offset`
  store,        // a, as a `type`, to b + `offset`
  call,         // of the symbol `target`, or else of the last operand
  bios_call,    // number `offset`
  barrier,      // memory is read afresh after it
  jump,
  branch, // to the first of its blocks if a `condition` b, or else to the second
  return_values,
};

[[nodiscard]] constexpr bool is_commutative(Opcode opcode) {
  return opcode >= Opcode::add && opcode <= Opcode::bit_xor;
}

[[nodiscard]] constexpr bool is_shift(Opcode opcode) {
  return opcode >= Opcode::shift_left && opcode <= Opcode::shift_right_signed;
}

// With the processor's own numbers. `lower` and `higher` are for unsigned values.
enum class Condition : uint8_t {
  equal = 0,
  not_equal = 1,
  higher_or_same = 2,
  lower = 3,
  higher = 8,
  lower_or_same = 9,
  greater_or_equal = 10,
  less = 11,
  greater = 12,
  less_or_equal = 13,
  always = 14,
};

[[nodiscard]] constexpr Condition opposite(Condition condition) {
  return static_cast<Condition>(static_cast<unsigned>(condition) ^ 1U);
}
// For when the two operands change places.
[[nodiscard]] Condition mirrored(Condition condition);
[[nodiscard]] bool holds(Condition condition, int32_t a, int32_t b);

struct Instruction {
  Opcode opcode = Opcode::move;
  Register result = no_register;
  std::vector<Operand> operands;
  // Where it goes next, or for a phi where each operand comes from.
  std::vector<int> blocks;
  int target = -1;
  int32_t offset = 0;
  Scalar type = Scalar::i32;
  Condition condition = Condition::always;
  bool is_volatile = false;
  // A call whose results follow from its arguments, and that does nothing else.
  bool is_pure = false;
  SourceLocation location;

  // Instruction selection may give a load or a store a slot in place of its address, as `target`,
  // or else an index as one more operand. In ARM code the last operand may be shifted first.
  Opcode shift = Opcode::shift_left;
  int shift_count = 0;
  // A `subtract` that is b - a.
  bool is_reversed = false;
  // An access whose `offset` is added to its address only afterward, and for good.
  bool steps_afterward = false;

  [[nodiscard]] bool is(Opcode wanted) const {
    return opcode == wanted;
  }
  [[nodiscard]] bool is_call() const {
    return opcode == Opcode::call || opcode == Opcode::bios_call;
  }
  [[nodiscard]] bool is_access() const {
    return opcode == Opcode::load || opcode == Opcode::store;
  }
  // Its result depends on its operands alone.
  [[nodiscard]] bool is_computation() const {
    return opcode <= Opcode::extra_result || is_pure;
  }
  [[nodiscard]] bool has_effect() const {
    return is_volatile || (opcode > Opcode::load && !is_pure);
  }
  // Of a load or a store: which operand is the address.
  [[nodiscard]] size_t base_index() const {
    return opcode == Opcode::store ? 1 : 0;
  }
};

[[nodiscard]] Instruction make(Opcode opcode, std::vector<Operand> operands = {});
[[nodiscard]] Instruction make_move(Register to, Operand from, SourceLocation location = {});
[[nodiscard]] Instruction make_jump(int block, SourceLocation location = {});

// A vector that takes the ints by which the IR numbers everything.
template <typename Item> struct Table : std::vector<Item> {
  Table() = default;
  Table(int count, const Item& first) : std::vector<Item>(static_cast<size_t>(count), first) {}

  Item& operator[](int index) {
    return std::vector<Item>::operator[](static_cast<size_t>(index));
  }
  const Item& operator[](int index) const {
    return std::vector<Item>::operator[](static_cast<size_t>(index));
  }
  [[nodiscard]] int count() const {
    return static_cast<int>(this->size());
  }
};

// Any phis come first, and a jump, a branch or a return comes last.
using Block = std::vector<Instruction>;

// Room in a call's frame.
struct Slot {
  int size = 4;
  int alignment = 4;
};

struct Routine {
  // It starts at the first.
  Table<Block> blocks;
  Table<Slot> slots;
  Register register_count = first_virtual;
  // The registers that may be set more than once. In SSA form there are none.
  std::vector<Register> variables;
  bool is_arm = false;
  // These come from its attributes.
  bool has_own_mode = false;
  bool is_never_inlined = false;
  bool is_marked_inline = false;
  // Nothing is inlined into it.
  bool is_harness = false;

  Register new_register() {
    return register_count++;
  }
  Register new_variable() {
    return variables.emplace_back(new_register());
  }
  int new_block() {
    blocks.emplace_back();
    return blocks.count() - 1;
  }
  [[nodiscard]] int size() const;
};

// A function, a variable, or a name that the linker is to supply.
struct Entity {
  std::string symbol;
  // A variable's is complete. A function's gets its code last of all.
  Section section;
  std::optional<Routine> routine;
  bool is_defined = false;
  bool is_exported = false;
  // A variable whose first value, such as lround(2.5), is worked out as main begins.
  bool is_filled_late = false;
  // The entities whose addresses a variable starts with.
  std::vector<int> mentions;
  // These are true until the whole program has been looked at.
  bool is_written = true;
  bool has_escaped = true;
};

class Module {
public:
  Entity& operator[](int number) {
    return entities_[static_cast<size_t>(number)];
  }
  const Entity& operator[](int number) const {
    return entities_[static_cast<size_t>(number)];
  }
  [[nodiscard]] int count() const {
    return static_cast<int>(entities_.size());
  }
  // Adds one the first time. A reference to an entity stays good.
  int named(const std::string& symbol);

  // A handler may then change a variable while the program waits for the hardware.
  bool has_interrupts = false;

private:
  std::deque<Entity> entities_;
  std::map<std::string, int> numbers_;
};

} // namespace subpixel::cc::arm
