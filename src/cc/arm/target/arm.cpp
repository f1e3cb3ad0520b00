// ARM's instructions of 32 bits. Each has a condition, so a short `if` needs no branch.
#include <bit>

#include "cc/arm/target/emitter.hpp"

namespace subpixel::cc::arm {
namespace {

enum class Operation : uint8_t {
  bit_and = 0,
  bit_xor = 1,
  subtract = 2,
  subtract_from = 3,
  add = 4,
  compare = 10,
  compare_negative = 11,
  bit_or = 12,
  move = 13,
  bit_clear = 14,
  invert = 15,
};

constexpr uint32_t with_immediate = 1U << 25;
constexpr uint32_t sets_flags = 1U << 20;
constexpr uint32_t is_load_bit = 1U << 20;
constexpr uint32_t adds_first = 1U << 24;
constexpr uint32_t adds_offset = 1U << 23;
constexpr uint32_t return_to = 0x012FFF10;
// A branch takes as long as three instructions that are passed over.
constexpr size_t most_conditional = 4;

uint32_t shift_kind(Opcode shift) {
  return field(static_cast<int>(shift) - static_cast<int>(Opcode::shift_left), 5);
}

// Its last operand, with any shift.
uint32_t last_register(const Instruction& instruction) {
  return field(instruction.shift_count, 7) | shift_kind(instruction.shift) |
         field(instruction.operands.back().reg, 0);
}

class ArmEmitter final : public Emitter {
public:
  explicit ArmEmitter(const Emitting& job)
      : Emitter(job), blocks_(job.routine.blocks), flow_(job.routine) {}

  void run() {
    enter();
    for (int number = 0; number < blocks_.count(); number++) {
      code_.place(number);
      for (const Instruction& instruction : blocks_[number]) {
        code_.offer_pool(true);
        emit(instruction);
      }
      Instruction last = blocks_[number].back();
      while (last.is(Opcode::branch) && take_in(number + 1, last)) {
        number++;
      }
      emit_ways_out(last, number + 1, code_);
    }
  }

private:
  [[nodiscard]] bool can_be_conditional(int number) const {
    if (number >= blocks_.count()) {
      return false;
    }
    const Block& block = blocks_[number];
    const auto spoils_flags = [](const Instruction& each) {
      return each.is_call() || each.is(Opcode::compare);
    };
    return flow_.predecessors[number].size() == 1 && block.size() <= most_conditional + 1 &&
           block.back().is(Opcode::jump) && std::ranges::none_of(block, spoils_flags);
  }

  // If the block is a short arm of this branch, it is run under the branch's condition.
  bool take_in(int number, Instruction& branch) {
    const bool is_first = branch.blocks[0] == number;
    if ((!is_first && branch.blocks[1] != number) || !can_be_conditional(number)) {
      return false;
    }
    const int end = blocks_[number].back().blocks[0];
    const int other = branch.blocks[is_first ? 1 : 0];
    const bool has_short_else =
        other == number + 1 && can_be_conditional(other) && blocks_[other].back().blocks[0] == end;
    if (other != end && !has_short_else) {
      return false;
    }
    condition_ = is_first ? branch.condition : opposite(branch.condition);
    for (const Instruction& instruction : blocks_[number]) {
      emit(instruction);
    }
    condition_ = Condition::always;
    branch.blocks[is_first ? 0 : 1] = end;
    if (other == end) {
      branch = make_jump(end);
    }
    return true;
  }

  void put(uint32_t bits) {
    code_.put(static_cast<uint32_t>(condition_) << 28 | bits);
  }

  // `second` is the last twelve bits, and `with_immediate` if they are a constant.
  void operate(Operation operation, Register to, Register first, uint32_t second) {
    put(static_cast<uint32_t>(operation) << 21 | field(first, 16) | field(to, 12) | second);
  }

  // The constant must fit as it is, or else its counterpart must fit the other operation.
  void with_constant(Operation operation, uint32_t value, Operation other, uint32_t counterpart,
                     Register to, Register first, uint32_t flags = 0) {
    const std::optional<uint32_t> own = arm_immediate(value);
    const uint32_t bits = own.value_or(arm_immediate(counterpart).value_or(0));
    operate(own ? operation : other, to, first, flags | with_immediate | bits);
  }

  void move(Register to, Register from) override {
    operate(Operation::move, to, 0, field(from, 0));
  }

  void move_constant(Register to, uint32_t value) override {
    if (arm_immediate(value) || arm_immediate(~value)) {
      with_constant(Operation::move, value, Operation::invert, ~value, to, 0);
    } else {
      code_.load_constant(to, value, "", condition_);
    }
  }

  void add_constant(Register to, Register from, int32_t amount) {
    const auto bits = static_cast<uint32_t>(amount);
    if (arm_immediate(bits) || arm_immediate(-bits)) {
      with_constant(Operation::add, bits, Operation::subtract, -bits, to, from);
    } else {
      move_constant(ip, bits);
      operate(Operation::add, to, from, field(ip, 0));
    }
  }

  void symbol_address(Register to, const std::string& symbol, uint32_t offset) override {
    code_.load_constant(to, offset, symbol, condition_);
  }

  void frame_address(Register to, int offset) override {
    add_constant(to, sp, offset);
  }

  void compare(const Instruction& test) override {
    const Register a = test.operands[0].reg;
    const Operand b = test.operands[1];
    if (b.is_constant()) {
      with_constant(Operation::compare, b.bits(), Operation::compare_negative, -b.bits(), 0, a,
                    sets_flags);
    } else {
      operate(Operation::compare, 0, a, sets_flags | last_register(test));
    }
  }

  // The result may not be in the register that is multiplied, which is the first.
  void multiply(const Instruction& instruction) {
    const Register to = instruction.result;
    const bool is_turned = instruction.operands[0].reg == to;
    const uint32_t factors = field(instruction.operands[is_turned ? 0 : 1].reg, 8) | 0x90 |
                             field(instruction.operands[is_turned ? 1 : 0].reg, 0);
    if (instruction.is(Opcode::multiply)) {
      put(field(to, 16) | factors);
    } else {
      const uint32_t kind = instruction.is(Opcode::multiply_high) ? 0x00C00000 : 0x00800000;
      put(kind | field(to, 16) | field(ip, 12) | factors);
    }
  }

  void compute_with_constant(Opcode opcode, Register to, Register a, uint32_t bits) {
    if (opcode == Opcode::add) {
      add_constant(to, a, static_cast<int32_t>(bits));
    } else if (opcode == Opcode::bit_and) {
      with_constant(Operation::bit_and, bits, Operation::bit_clear, ~bits, to, a);
    } else if (opcode == Opcode::bit_xor && bits == UINT32_MAX) {
      operate(Operation::invert, to, 0, field(a, 0));
    } else {
      const Operation operation = operation_for(opcode, true);
      with_constant(operation, bits, operation, bits, to, a);
    }
  }

  static Operation operation_for(Opcode opcode, bool is_reversed) {
    switch (opcode) {
    case Opcode::add:
      return Operation::add;
    case Opcode::bit_and:
      return Operation::bit_and;
    case Opcode::bit_or:
      return Operation::bit_or;
    case Opcode::bit_xor:
      return Operation::bit_xor;
    default:
      return is_reversed ? Operation::subtract_from : Operation::subtract;
    }
  }

  void compute(const Instruction& instruction) override {
    const Opcode opcode = instruction.opcode;
    const Register to = instruction.result;
    const Operand a = instruction.operands[0];
    const Operand b = instruction.operands[1];
    if (opcode >= Opcode::multiply && opcode <= Opcode::multiply_high_unsigned) {
      multiply(instruction);
    } else if (is_shift(opcode)) {
      const uint32_t count = b.is_constant() ? field(b.value, 7) : field(b.reg, 8) | 0x10;
      operate(Operation::move, to, 0, count | shift_kind(opcode) | field(a.reg, 0));
    } else if (a.is_constant()) {
      compute_with_constant(opcode, to, b.reg, a.bits());
    } else if (b.is_constant()) {
      compute_with_constant(opcode, to, a.reg, b.bits());
    } else {
      operate(operation_for(opcode, instruction.is_reversed), to, a.reg,
              last_register(instruction));
    }
  }

  void access_memory(const Instruction& access) override {
    const bool is_load = access.is(Opcode::load);
    const int size = size_of(access.type);
    const bool extends_sign = is_load && size < 4 && is_signed(access.type);
    // Halfwords and signs were added later, and have a form of their own.
    const bool is_later_form = size == 2 || extends_sign;
    const bool is_in_frame = access.target != -1;
    Register base = is_in_frame ? sp : access.operands[access.base_index()].reg;
    int offset = is_in_frame ? frame_.offset_of(access) : access.offset;
    if (std::abs(int64_t{offset}) >= (is_later_form ? 256 : 4096)) {
      add_constant(ip, base, offset);
      base = ip;
      offset = 0;
    }
    const bool has_index = access.operands.size() > access.base_index() + 1;
    const auto distance = static_cast<uint32_t>(std::abs(offset));
    uint32_t bits = (access.steps_afterward ? 0 : adds_first) | (is_load ? is_load_bit : 0) |
                    (offset >= 0 ? adds_offset : 0) | field(base, 16) |
                    field(is_load ? access.result : access.operands[0].reg, 12);
    if (is_later_form) {
      bits |= 0x90 | (extends_sign ? 0x40 : 0) | (size == 2 ? 0x20 : 0);
      bits |=
          has_index ? last_register(access) : 1U << 22 | (distance >> 4) << 8 | (distance & 0xF);
    } else {
      bits |= 0x04000000 | (size == 1 ? 1U << 22 : 0);
      bits |= has_index ? 1U << 25 | last_register(access) : distance;
    }
    put(bits);
  }

  void call_symbol(const std::string& symbol) override {
    code_.call_symbol(symbol);
  }

  void call_register(Register callee) override {
    if (callee == lr) {
      move(callee = ip, lr);
    }
    move(lr, pc);
    put(return_to | field(callee, 0));
  }

  void call_bios(int number) override {
    put(0x0F000000 | field(number, 16));
  }

  void enter() {
    if (frame_.saved != 0) {
      put(0x092D0000 | frame_.saved);
    }
    if (frame_.size > 0) {
      add_constant(sp, sp, -frame_.size);
    }
  }

  void leave() override {
    if (frame_.size > 0) {
      add_constant(sp, sp, frame_.size);
    }
    if (frame_.saved != 0) {
      put(0x08BD0000 | frame_.saved);
    }
    put(return_to | field(lr, 0));
  }

  void truth_of(const Instruction& test) override {
    compare(test);
    move_constant(test.result, 0);
    condition_ = test.condition;
    move_constant(test.result, 1);
    condition_ = Condition::always;
  }

  const Table<Block>& blocks_;
  Flow flow_;
  Condition condition_ = Condition::always;
};

} // namespace

void emit_arm(const Emitting& job) {
  ArmEmitter(job).run();
}

} // namespace subpixel::cc::arm
