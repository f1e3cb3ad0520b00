// The GBA cannot divide, so a division by a constant becomes a multiplication by its reciprocal.
// The method is Granlund and Montgomery's. Any other division is left for libgcc.
#include <bit>

#include "cc/arm/optimiser/folder.hpp"

namespace subpixel::cc::arm {

std::optional<Operand> Folder::fold_division(Opcode opcode, Operand a, Operand b) {
  if (!b.is_constant() || b.is(0) || b.is(INT32_MIN)) {
    return std::nullopt;
  }
  const bool is_remainder = opcode == Opcode::remainder || opcode == Opcode::remainder_unsigned;
  const bool has_sign = (opcode == Opcode::divide || opcode == Opcode::remainder) &&
                        (range_of(a).least < 0 || b.value < 0);
  if (is_remainder && !has_sign && std::has_single_bit(b.bits())) {
    return compute(Opcode::bit_and, a, constant(b.value - 1));
  }
  const Operand whole = has_sign ? quotient(a, b.value) : unsigned_quotient(a, b.bits());
  return is_remainder ? compute(Opcode::subtract, a, compute(Opcode::multiply, whole, b)) : whole;
}

Operand Folder::quotient(Operand a, int32_t divisor) {
  if (divisor < 0) {
    return compute(Opcode::subtract, constant(0), quotient(a, -divisor));
  }
  const int bits = 32 - std::countl_zero(static_cast<uint32_t>(divisor) - 1);
  const Operand sign = compute(Opcode::shift_right_signed, a, constant(31));
  if (std::has_single_bit(static_cast<uint32_t>(divisor))) {
    // A shift rounds down, and C rounds toward zero.
    const Operand nudge = compute(Opcode::shift_right, bits == 1 ? a : sign, constant(32 - bits));
    return compute(Opcode::shift_right_signed, compute(Opcode::add, a, nudge), constant(bits));
  }
  const int64_t factor = (int64_t{1} << (31 + bits)) / divisor + 1;
  const Operand high = compute(Opcode::add, compute(Opcode::multiply_high, a, constant(factor)), a);
  return compute(Opcode::subtract, compute(Opcode::shift_right_signed, high, constant(bits - 1)),
                 sign);
}

Operand Folder::unsigned_quotient(Operand a, uint32_t divisor) {
  const int bits = 32 - std::countl_zero(divisor - 1);
  if (std::has_single_bit(divisor)) {
    return compute(Opcode::shift_right, a, constant(bits));
  }
  // A small number needs only the low half of the product.
  constexpr int small_bits = 15;
  if (range_of(a).is_within({0, (1 << small_bits) - 1}) && bits <= small_bits) {
    const int64_t factor = (int64_t{1} << (small_bits + bits)) / divisor + 1;
    return compute(Opcode::shift_right, compute(Opcode::multiply, a, constant(factor)),
                   constant(small_bits + bits));
  }
  const Word factor = (((Word{1} << bits) - divisor) << 32) / divisor + 1;
  const Operand high = compute(Opcode::multiply_high_unsigned, a, constant(signed_of(factor)));
  const Operand half =
      compute(Opcode::shift_right, compute(Opcode::subtract, a, high), constant(1));
  return compute(Opcode::shift_right, compute(Opcode::add, high, half), constant(bits - 1));
}

} // namespace subpixel::cc::arm
