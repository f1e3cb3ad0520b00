// The identities by which an instruction gives way to a simpler one. Arithmetic wraps.
#include <bit>

#include "cc/arm/optimiser/folder.hpp"

namespace subpixel::cc::arm {
namespace {

// As the processor does it, where a shift counts by its lowest byte.
std::optional<int64_t> worked_out(Opcode opcode, Operand a, Operand b) {
  const int64_t left = a.value;
  const int64_t right = b.value;
  const uint32_t count = std::min(b.bits() & 0xFF, 32U);
  switch (opcode) {
  case Opcode::add:
    return left + right;
  case Opcode::subtract:
    return left - right;
  case Opcode::multiply:
    return left * right;
  case Opcode::multiply_high:
    return left * right >> 32;
  case Opcode::multiply_high_unsigned:
    return signed_of(Word{a.bits()} * b.bits() >> 32);
  case Opcode::bit_and:
    return left & right;
  case Opcode::bit_or:
    return left | right;
  case Opcode::bit_xor:
    return left ^ right;
  case Opcode::shift_left:
    return signed_of(Word{a.bits()} << count);
  case Opcode::shift_right:
    return int64_t{a.bits()} >> count;
  case Opcode::shift_right_signed:
    return left >> count;
  default:
    return std::nullopt;
  }
}

} // namespace

std::optional<Operand> Folder::fold(Instruction& instruction) {
  const Opcode opcode = instruction.opcode;
  std::vector<Operand>& operands = instruction.operands;
  if (opcode == Opcode::move) {
    return operands[0];
  }
  if (opcode == Opcode::extend) {
    return fold_extension(operands[0], instruction.type);
  }
  if (opcode == Opcode::compare) {
    const std::optional<bool> truth = fold_test(instruction);
    const bool is_itself = instruction.condition == Condition::not_equal && operands[1].is(0) &&
                           range_of(operands[0]).is_within({0, 1});
    if (truth) {
      return constant(*truth ? 1 : 0);
    }
    return is_itself ? std::optional(operands[0]) : std::nullopt;
  }
  if (opcode < Opcode::add || opcode > Opcode::shift_right_signed) {
    return std::nullopt;
  }
  // A constant comes last, and equal sums are written alike.
  if (is_commutative(opcode) && operands[0].reg < operands[1].reg) {
    std::swap(operands[0], operands[1]);
  }
  const Operand a = operands[0];
  const Operand b = operands[1];
  if (const auto value =
          a.is_constant() && b.is_constant() ? worked_out(opcode, a, b) : std::nullopt) {
    return constant(*value);
  }
  switch (opcode) {
  case Opcode::add:
  case Opcode::subtract:
    return fold_sum(opcode, a, b);
  case Opcode::multiply:
    return fold_product(a, b);
  case Opcode::multiply_high:
  case Opcode::multiply_high_unsigned:
    return b.is(0) ? std::optional(b) : std::nullopt;
  case Opcode::bit_and:
  case Opcode::bit_or:
  case Opcode::bit_xor:
    return fold_bits(opcode, a, b);
  default:
    return is_shift(opcode) ? fold_shift(opcode, a, b) : fold_division(opcode, a, b);
  }
}

std::optional<Operand> Folder::fold_sum(Opcode opcode, Operand a, Operand b) {
  const Definition left = definition_of(a);
  const Definition right = definition_of(b);
  if (b.is(0)) {
    return a;
  }
  if (opcode == Opcode::subtract) {
    if (b.is_constant()) {
      return compute(Opcode::add, a, constant(-int64_t{b.value}));
    }
    if (left.opcode == Opcode::add && (left.a == b || left.b == b)) {
      return left.a == b ? left.b : left.a;
    }
    return a == b ? std::optional(constant(0)) : std::nullopt;
  }
  if (b.is_constant() && left.opcode == Opcode::add && left.b.is_constant()) {
    return compute(Opcode::add, left.a, constant(int64_t{left.b.value} + b.value));
  }
  if (right.opcode == Opcode::subtract && right.a.is(0)) {
    return compute(Opcode::subtract, a, right.b);
  }
  return std::nullopt;
}

std::optional<Operand> Folder::fold_product(Operand a, Operand b) {
  if (!b.is_constant()) {
    return std::nullopt;
  }
  const Definition left = definition_of(a);
  if (b.is(0)) {
    return b;
  }
  if (left.opcode == Opcode::multiply && left.b.is_constant()) {
    return compute(Opcode::multiply, left.a, constant(int64_t{left.b.value} * b.value));
  }
  if (std::has_single_bit(b.bits())) {
    return compute(Opcode::shift_left, a, constant(std::countr_zero(b.bits())));
  }
  return b.is(-1) ? std::optional(compute(Opcode::subtract, constant(0), a)) : std::nullopt;
}

std::optional<Operand> Folder::fold_bits(Opcode opcode, Operand a, Operand b) {
  if (a == b) {
    return opcode == Opcode::bit_xor ? constant(0) : a;
  }
  if (!b.is_constant()) {
    return std::nullopt;
  }
  if (b.is(0) || (b.is(-1) && opcode != Opcode::bit_xor)) {
    return (opcode == Opcode::bit_and) == b.is(0) ? b : a;
  }
  const Definition left = definition_of(a);
  if (left.opcode == opcode && left.b.is_constant()) {
    return compute(opcode, left.a, compute(opcode, left.b, b));
  }
  if (opcode != Opcode::bit_and) {
    return std::nullopt;
  }
  const int64_t low_ones = (int64_t{1} << std::countr_one(b.bits())) - 1;
  if (left.range.is_within({0, low_ones})) {
    return a;
  }
  if (left.opcode == Opcode::extend && b.bits() >> 8 * size_of(left.type) == 0) {
    return compute(opcode, left.a, b);
  }
  return std::nullopt;
}

std::optional<Operand> Folder::fold_shift(Opcode opcode, Operand a, Operand b) {
  if (a.is(0) || b.is(0)) {
    return a;
  }
  if (!b.is_constant()) {
    return std::nullopt;
  }
  if (b.bits() > 31) {
    return opcode == Opcode::shift_right_signed ? compute(opcode, a, constant(31)) : constant(0);
  }
  const Definition left = definition_of(a);
  if (left.opcode == opcode && left.b.is_constant()) {
    return compute(opcode, left.a, constant(left.b.value + b.value));
  }
  if (opcode == Opcode::shift_left && left.opcode == Opcode::extend &&
      b.value >= 32 - 8 * size_of(left.type)) {
    return compute(opcode, left.a, b);
  }
  return std::nullopt;
}

std::optional<Operand> Folder::fold_extension(Operand a, Scalar type) {
  if (size_of(type) >= 4 || range_of(a).is_within(range_of_type(type))) {
    return a;
  }
  if (a.is_constant()) {
    return constant(signed_of(wrapped(a.bits(), type)));
  }
  const Definition source = definition_of(a);
  if (source.opcode == Opcode::extend && size_of(source.type) >= size_of(type)) {
    return extend(source.a, type);
  }
  return std::nullopt;
}

} // namespace subpixel::cc::arm
