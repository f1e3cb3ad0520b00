#include <bit>
#include <utility>

#include "cc/arm/optimiser/passes.hpp"
#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {
namespace {

class Selector {
public:
  Selector(Routine& routine, Module& module)
      : routine_(routine), module_(module), is_arm_(routine.is_arm),
        objects_(routine.register_count, {}) {}

  void run() {
    for (const int number : Flow(routine_).order) {
      code_ = &routine_.blocks[number];
      for (Instruction& instruction : std::exchange(*code_, {})) {
        location_ = instruction.location;
        if (instruction.is(Opcode::address) || instruction.is(Opcode::frame)) {
          objects_[instruction.result] = instruction;
        }
        select(std::move(instruction));
      }
    }
  }

private:
  Operand produce(Instruction instruction) {
    const Register result = instruction.result = routine_.new_register();
    instruction.location = location_;
    select(std::move(instruction));
    return {result};
  }

  Operand operate(Opcode opcode, Operand a, Operand b) {
    return produce(make(opcode, {a, b}));
  }

  Operand shifted(Operand a, int count) {
    return count == 0 ? a : operate(Opcode::shift_left, a, constant(count));
  }

  Operand in_register(Operand operand) {
    return operand.is_constant() ? produce(make(Opcode::move, {operand})) : operand;
  }

  // The address of a symbol or a slot, if it is one.
  [[nodiscard]] const Instruction* object_in(Operand operand) const {
    const bool is_known = !operand.is_constant() && operand.reg < objects_.count() &&
                          objects_[operand.reg].result != no_register;
    return is_known ? &objects_[operand.reg] : nullptr;
  }

  void select(Instruction instruction) {
    if (const std::optional<Instruction> other = in_other_terms(instruction)) {
      const Register result = instruction.result;
      instruction = *other;
      instruction.result = result;
      instruction.location = location_;
      select(std::move(instruction));
      return;
    }
    if (instruction.is_access()) {
      select_address(instruction);
    } else if (instruction.is(Opcode::compare) || instruction.is(Opcode::branch) ||
               (instruction.opcode >= Opcode::add && instruction.opcode < Opcode::extend)) {
      select_operands(instruction);
    }
    code_->push_back(std::move(instruction));
  }

  Instruction helper_call(const char* name, const Instruction& instruction) {
    return {.opcode = Opcode::call,
            .operands = instruction.operands,
            .target = module_.named(name),
            .is_pure = true};
  }

  Instruction remainder_of(const char* name, const Instruction& instruction) {
    return {.opcode = Opcode::extra_result,
            .operands = {produce(helper_call(name, instruction))},
            .offset = 1};
  }

  // The last of the instructions that stand for it.
  std::optional<Instruction> in_other_terms(const Instruction& instruction) {
    const Operand a = instruction.operands.empty() ? Operand{} : instruction.operands[0];
    const Operand b = instruction.operands.size() < 2 ? a : instruction.operands[1];
    switch (instruction.opcode) {
    case Opcode::divide:
      return helper_call("__aeabi_idiv", instruction);
    case Opcode::divide_unsigned:
      return helper_call("__aeabi_uidiv", instruction);
    case Opcode::remainder:
      return remainder_of("__aeabi_idivmod", instruction);
    case Opcode::remainder_unsigned:
      return remainder_of("__aeabi_uidivmod", instruction);
    case Opcode::multiply_high:
    case Opcode::multiply_high_unsigned: {
      const bool has_sign = instruction.is(Opcode::multiply_high);
      const char* name = has_sign ? "__multiply_high" : "__multiply_high_unsigned";
      return is_arm_ ? std::nullopt : std::optional(helper_call(name, instruction));
    }
    case Opcode::multiply:
      return b.is_constant() ? product_by_shifts(a, b.bits()) : std::nullopt;
    case Opcode::extend:
      return extension(a, instruction.type);
    case Opcode::bit_and:
      return b.is_constant() ? mask_by_shifts(a, b.bits()) : std::nullopt;
    case Opcode::add:
      return b.is_constant() ? place_in_object(a, b.value) : std::nullopt;
    default:
      return std::nullopt;
    }
  }

  Instruction extension(Operand a, Scalar type) {
    const int spare = 32 - 8 * size_of(type);
    if (!is_signed(type) || spare == 0) {
      return make(Opcode::bit_and, {a, constant(UINT32_MAX >> spare)});
    }
    return make(Opcode::shift_right_signed, {shifted(a, spare), constant(spare)});
  }

  // For a factor such as 240, which is 15 × 16.
  std::optional<Instruction> product_by_shifts(Operand a, uint32_t factor) {
    const int zeros = std::countr_zero(factor) % 32;
    const uint32_t odd = factor >> zeros;
    const bool is_above = std::has_single_bit(odd - 1);
    if (!is_above && !std::has_single_bit(odd + 1)) {
      return std::nullopt;
    }
    const Operand raised = shifted(a, std::countr_zero(is_above ? odd - 1 : odd + 1));
    const Instruction sum = make(is_above ? Opcode::add : Opcode::subtract, {raised, a});
    return zeros == 0 ? sum : make(Opcode::shift_left, {produce(sum), constant(zeros)});
  }

  std::optional<Instruction> mask_by_shifts(Operand a, uint32_t mask) {
    const bool is_immediate = is_arm_ ? arm_immediate(mask) || arm_immediate(~mask) : mask <= 0xFF;
    if (is_immediate || mask == UINT32_MAX) {
      return std::nullopt;
    }
    if (std::has_single_bit(mask + 1)) {
      const int spare = std::countl_zero(mask);
      return make(Opcode::shift_right, {shifted(a, spare), constant(spare)});
    }
    if (std::has_single_bit(~mask + 1)) {
      const Operand count = constant(std::countr_zero(mask));
      return make(Opcode::shift_left, {operate(Opcode::shift_right, a, count), count});
    }
    return std::nullopt;
  }

  std::optional<Instruction> place_in_object(Operand base, int32_t offset) {
    const Instruction* object = object_in(base);
    if (object == nullptr || (object->is(Opcode::address) && offset >= 0 && offset <= 0xFF)) {
      return std::nullopt;
    }
    Instruction moved = *object;
    moved.offset = constant(int64_t{moved.offset} + offset).value;
    return moved;
  }

  [[nodiscard]] bool takes_immediate(const Instruction& instruction, Operand b) const {
    const uint32_t bits = b.bits();
    if (is_shift(instruction.opcode)) {
      return bits >= 1 && bits < 32;
    }
    switch (instruction.opcode) {
    case Opcode::add:
      return is_arm_ ? arm_immediate(bits) || arm_immediate(-bits) : bits <= 0xFF || -bits <= 0xFF;
    case Opcode::compare:
    case Opcode::branch:
      return is_arm_ ? arm_immediate(bits) || arm_immediate(-bits) : bits <= 0xFF;
    case Opcode::bit_and:
      return is_arm_ && (arm_immediate(bits) || arm_immediate(~bits));
    case Opcode::bit_or:
    case Opcode::bit_xor:
      return (is_arm_ && arm_immediate(bits)) || (instruction.is(Opcode::bit_xor) && b.is(-1));
    default:
      return false;
    }
  }

  void select_operands(Instruction& instruction) {
    Operand& a = instruction.operands[0];
    Operand& b = instruction.operands[1];
    const bool is_reversed = instruction.is(Opcode::subtract) && a.is_constant() &&
                             (is_arm_ ? arm_immediate(a.bits()).has_value() : a.is(0));
    a = is_reversed ? a : in_register(a);
    b = b.is_constant() && takes_immediate(instruction, b) ? b : in_register(b);
  }

  void select_address(Instruction& access) {
    if (access.is(Opcode::store)) {
      access.operands[0] = in_register(access.operands[0]);
    }
    Operand& base = access.operands[access.base_index()];
    const int size = size_of(access.type);
    const Instruction* object = object_in(base);
    if (object != nullptr && object->is(Opcode::frame) && (is_arm_ || size == 4)) {
      access.target = object->target;
      access.operands.pop_back();
      return;
    }
    // Thumb extends a sign only with an index.
    const bool extends_sign = access.is(Opcode::load) && size < 4 && is_signed(access.type);
    const bool needs_index = extends_sign && !is_arm_;
    const int arm_reach = size == 2 || extends_sign ? 256 : 4096;
    const int reach = is_arm_ ? arm_reach : 32 * size;
    const int64_t whole = int64_t{access.offset} + (base.is_constant() ? base.value : 0);
    int64_t near = (whole % reach + reach) % reach;
    if (is_arm_ && !base.is_constant() && std::abs(whole) < reach) {
      near = whole;
    } else if (!is_arm_ && (near % size != 0 || (!base.is_constant() && near != whole))) {
      // It may as well all go in one addition.
      near = near % size == 0 && object != nullptr ? near : 0;
    }
    if (base.is_constant()) {
      base = in_register(constant(whole - near));
    } else if (whole != near) {
      base = operate(Opcode::add, base, constant(whole - near));
    }
    access.offset = needs_index ? 0 : static_cast<int32_t>(near);
    if (needs_index) {
      access.operands.push_back(in_register(constant(near)));
    }
  }

  Routine& routine_;
  Module& module_;
  bool is_arm_;
  // By register: the `address` or `frame` that sets it.
  Table<Instruction> objects_;
  Block* code_ = nullptr;
  SourceLocation location_;
};

} // namespace

std::optional<uint32_t> arm_immediate(uint32_t value) {
  for (int turns = 0; turns < 16; turns++) {
    if (const uint32_t byte = std::rotl(value, 2 * turns); byte <= 0xFF) {
      return static_cast<uint32_t>(turns) << 8 | byte;
    }
  }
  return std::nullopt;
}

void select_instructions(Routine& routine, Module& module) {
  Selector(routine, module).run();
  // The constants that now need registers are worth sharing, and taking out of loops.
  hoist_invariants(routine, module, false);
  share_values(routine, module);
  remove_dead_code(routine);
  combine_instructions(routine);
  remove_dead_code(routine);
}

} // namespace subpixel::cc::arm
