// Thumb's instructions of 16 bits. Nearly all of them set the flags.
#include <bit>

#include "cc/arm/target/emitter.hpp"

namespace subpixel::cc::arm {
namespace {

// Those that work on two registers, of which the first is also the result.
enum class Alu : uint8_t {
  bit_and = 0,
  bit_xor = 1,
  shift_left = 2,
  shift_right = 3,
  shift_right_signed = 4,
  subtract_with_carry = 6,
  negate = 9,
  compare = 10,
  bit_or = 12,
  multiply = 13,
  invert = 15,
};

constexpr uint32_t move_byte = 0x2000;
constexpr uint32_t compare_byte = 0x2800;
constexpr uint32_t add_byte = 0x3000;
constexpr uint32_t subtract_byte = 0x3800;
constexpr uint32_t add_any = 0x4400;
constexpr uint32_t compare_any = 0x4500;
constexpr uint32_t move_any = 0x4600;
constexpr uint32_t branch_exchange = 0x4700;
constexpr uint32_t push = 0xB400;
constexpr uint32_t pop = 0xBC00;
// In a push it is lr, and in a pop pc.
constexpr uint32_t with_link = 0x100;
constexpr int furthest_from_sp = 1020;

class ThumbEmitter final : public Emitter {
public:
  using Emitter::Emitter;

  void run() {
    enter();
    for (int number = 0; number < job_.routine.blocks.count(); number++) {
      code_.place(number);
      flags_of_ = no_register;
      for (const Instruction& instruction : job_.routine.blocks[number]) {
        code_.offer_pool(true);
        emit(instruction);
      }
      emit_ways_out(job_.routine.blocks[number].back(), number + 1, code_);
    }
    for (const auto& [reg, label] : call_stubs_) {
      code_.place(label);
      put(branch_exchange | field(reg, 3));
    }
  }

private:
  // `flagged` is the register whose value the flags N and Z then describe.
  void put(uint32_t bits, Register flagged = no_register) {
    code_.put(bits);
    flags_of_ = flagged;
  }

  void alu(Alu operation, Register to, Register from) {
    put(0x4000 | static_cast<uint32_t>(operation) << 6 | field(from, 3) | field(to, 0), to);
  }

  void with_byte(uint32_t operation, Register reg, uint32_t value) {
    put(operation | field(reg, 8) | value, reg);
  }

  // The ARM7TDMI needs one of the two to be a high register.
  void with_high(uint32_t operation, Register to, Register from) {
    put(operation | field(to >> 3, 7) | field(from, 3) | field(to & 7, 0));
  }

  void shift(Opcode opcode, Register to, Register from, int count) {
    const int kind = static_cast<int>(opcode) - static_cast<int>(Opcode::shift_left);
    put(field(kind, 11) | field(count, 6) | field(from, 3) | field(to, 0), to);
  }

  void move(Register to, Register from) override {
    if (to != from && std::max(to, from) >= first_high) {
      with_high(move_any, to, from);
    } else if (to != from) {
      shift(Opcode::shift_left, to, from, 0);
    }
  }

  // Two instructions are quicker than a load from the ROM.
  void move_constant(Register to, uint32_t value) override {
    const int zeros = std::countr_zero(value);
    if (value <= 0xFF) {
      with_byte(move_byte, to, value);
    } else if (~value <= 0xFF) {
      with_byte(move_byte, to, ~value);
      alu(Alu::invert, to, to);
    } else if (value >> zeros <= 0xFF) {
      with_byte(move_byte, to, value >> zeros);
      shift(Opcode::shift_left, to, to, zeros);
    } else if (value <= 2 * 0xFF) {
      with_byte(move_byte, to, 0xFF);
      with_byte(add_byte, to, value - 0xFF);
    } else {
      code_.load_constant(to, value);
      flags_of_ = no_register;
    }
  }

  void add(Register to, Register a, Operand b) {
    if (b.is_constant()) {
      const int size = std::abs(b.value);
      if (size < 8) {
        put((b.value < 0 ? 0x1E00 : 0x1C00) | field(size, 6) | field(a, 3) | field(to, 0), to);
      } else {
        move(to, a);
        with_byte(b.value < 0 ? subtract_byte : add_byte, to, static_cast<uint32_t>(size));
      }
    } else if (std::max({to, a, b.reg}) < first_high) {
      put(0x1800 | field(b.reg, 6) | field(a, 3) | field(to, 0), to);
    } else {
      // What is added stays, and so had better be the high one.
      const bool is_turned = to == b.reg || (to != a && a > b.reg);
      move(to, is_turned ? b.reg : a);
      with_high(add_any, to, is_turned ? a : b.reg);
    }
  }

  void in_place(Alu operation, Register to, Register a, Register b) {
    if (to != b) {
      move(to, a);
    }
    alu(operation, to, to == b ? a : b);
  }

  void compare(const Instruction& test) override {
    const Register a = test.operands[0].reg;
    const Operand b = test.operands[1];
    if (b.is(0) && flags_of_ == a && test.condition <= Condition::not_equal) {
      return;
    }
    if (b.is_constant()) {
      with_byte(compare_byte, a, b.bits());
    } else if (std::max(a, b.reg) >= first_high) {
      with_high(compare_any, a, b.reg);
    } else {
      alu(Alu::compare, a, b.reg);
    }
    flags_of_ = no_register;
  }

  void truth_of(const Instruction& test) override {
    const Register to = test.result;
    if (test.condition == Condition::lower) {
      compare(test);
      alu(Alu::subtract_with_carry, to, to);
      alu(Alu::negate, to, to);
      return;
    }
    with_byte(move_byte, to, 1);
    compare(test);
    // Over the next instruction.
    put(0xD000 | static_cast<uint32_t>(test.condition) << 8);
    put(move_byte | field(to, 8));
  }

  void symbol_address(Register to, const std::string& symbol, uint32_t offset) override {
    code_.load_constant(to, offset, symbol);
    flags_of_ = no_register;
  }

  static bool is_near_sp(int offset) {
    return offset >= 0 && offset <= furthest_from_sp && offset % 4 == 0;
  }

  void frame_address(Register to, int offset) override {
    if (is_near_sp(offset)) {
      put(0xA800 | field(to, 8) | field(offset / 4, 0));
    } else {
      move_constant(to, static_cast<uint32_t>(offset));
      with_high(add_any, to, sp);
    }
  }

  void access_frame(const Instruction& access, Register reg) {
    const int offset = frame_.offset_of(access);
    const uint32_t loads = access.is(Opcode::load) ? 0x0800 : 0;
    if (is_near_sp(offset)) {
      put(0x9000 | loads | field(reg, 8) | field(offset / 4, 0));
      return;
    }
    // A store has to borrow a register for the address.
    const Register base = loads != 0 ? reg : reg ^ 1;
    move(loads != 0 ? base : ip, base);
    frame_address(base, offset);
    put(0x6000 | loads | field(base, 3) | field(reg, 0));
    move(base, loads != 0 ? base : ip);
  }

  void access_memory(const Instruction& access) override {
    const bool is_load = access.is(Opcode::load);
    const Register reg = is_load ? access.result : access.operands[0].reg;
    if (access.target != -1) {
      access_frame(access, reg);
      return;
    }
    const int size = size_of(access.type);
    const size_t base = access.base_index();
    // By the size: 1, 2 and 4.
    constexpr uint32_t with_offset[] = {0x7000, 0x8000, 0x6000};
    constexpr uint32_t with_index[] = {0x5400, 0x5200, 0x5000};
    constexpr uint32_t with_sign[] = {0x5600, 0x5E00, 0x5800};
    const uint32_t loads = is_load ? 0x0800 : 0;
    const uint32_t registers = field(access.operands[base].reg, 3) | field(reg, 0);
    if (access.operands.size() == base + 1) {
      put(with_offset[size / 2] | loads | field(access.offset / size, 6) | registers);
    } else {
      put((is_load && is_signed(access.type) ? with_sign[size / 2] : with_index[size / 2] | loads) |
          field(access.operands.back().reg, 6) | registers);
    }
  }

  void call_symbol(const std::string& symbol) override {
    code_.call_symbol(symbol);
    flags_of_ = no_register;
  }

  // Only a BL sets lr, so it goes to a BX at the end of the function.
  void call_register(Register callee) override {
    if (!call_stubs_.contains(callee)) {
      call_stubs_[callee] = code_.new_label();
    }
    code_.call_label(call_stubs_[callee]);
    flags_of_ = no_register;
  }

  void call_bios(int number) override {
    put(0xDF00 | field(number, 0));
  }

  void move_sp(int bytes) {
    constexpr int longest_step = 508;
    if (std::abs(bytes) > 2 * longest_step) {
      move_constant(4, static_cast<uint32_t>(bytes));
      with_high(add_any, sp, 4);
      return;
    }
    for (int left = std::abs(bytes); left > 0; left -= longest_step) {
      put((bytes < 0 ? 0xB080 : 0xB000) | field(std::min(left, longest_step) / 4, 0));
    }
  }

  // Calls `carry` with each high register that is saved and the low one that carries it.
  void carry_high(const auto& carry) const {
    Register low = 4;
    for (Register high = first_high; high < ip; high++) {
      if ((frame_.saved & bit_for(high)) != 0) {
        carry(high, low++);
      }
    }
  }

  [[nodiscard]] uint32_t carriers() const {
    uint32_t all = 0;
    carry_high([&all](Register, Register low) { all |= bit_for(low); });
    return all;
  }

  [[nodiscard]] bool saves_lr() const {
    return (frame_.saved & bit_for(lr)) != 0;
  }

  void enter() {
    if (frame_.saved != 0) {
      put(push | (frame_.saved & 0xFF) | (saves_lr() ? with_link : 0));
    }
    if (carriers() != 0) {
      carry_high([this](Register high, Register low) { move(low, high); });
      put(push | carriers());
    }
    move_sp(-frame_.size);
  }

  void leave() override {
    move_sp(frame_.size);
    if (carriers() != 0) {
      put(pop | carriers());
      carry_high([this](Register high, Register low) { move(high, low); });
    }
    // On the ARM7TDMI, a pop of pc cannot go back to ARM code.
    const bool pops_pc = saves_lr() && !job_.serves_both_modes;
    if ((frame_.saved & 0xFF) != 0 || pops_pc) {
      put(pop | (frame_.saved & 0xFF) | (pops_pc ? with_link : 0));
    }
    if (saves_lr() && !pops_pc) {
      put(pop | bit_for(3));
    }
    if (!pops_pc) {
      put(branch_exchange | field(saves_lr() ? 3 : lr, 3));
    }
  }

  void compute(const Instruction& instruction) override {
    const Register to = instruction.result;
    const Operand a = instruction.operands[0];
    const Operand b = instruction.operands[1];
    switch (instruction.opcode) {
    case Opcode::add:
      add(to, a.reg, b);
      break;
    case Opcode::subtract:
      if (a.is_constant()) {
        alu(Alu::negate, to, b.reg);
      } else {
        put(0x1A00 | field(b.reg, 6) | field(a.reg, 3) | field(to, 0), to);
      }
      break;
    case Opcode::multiply:
      // It is quick if the result's register holds a small number, which b more often is.
      in_place(Alu::multiply, to, b.reg, a.reg);
      break;
    case Opcode::bit_and:
      in_place(Alu::bit_and, to, a.reg, b.reg);
      break;
    case Opcode::bit_or:
      in_place(Alu::bit_or, to, a.reg, b.reg);
      break;
    case Opcode::bit_xor:
      if (b.is_constant()) {
        alu(Alu::invert, to, a.reg);
      } else {
        in_place(Alu::bit_xor, to, a.reg, b.reg);
      }
      break;
    default: {
      const int kind = static_cast<int>(instruction.opcode) - static_cast<int>(Opcode::shift_left);
      if (b.is_constant()) {
        shift(instruction.opcode, to, a.reg, b.value);
      } else {
        alu(static_cast<Alu>(static_cast<int>(Alu::shift_left) + kind), to, b.reg);
      }
      break;
    }
    }
  }

  Register flags_of_ = no_register;
  // By the register that they go to.
  std::map<Register, int> call_stubs_;
};

} // namespace

void emit_thumb(const Emitting& job) {
  ThumbEmitter(job).run();
}

} // namespace subpixel::cc::arm
