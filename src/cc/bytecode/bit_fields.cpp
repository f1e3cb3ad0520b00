// Reading and writing a bit-field, one unit of memory at a time.
#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {
namespace {

Scalar unsigned_of_size(int size) {
  constexpr Scalar types[] = {Scalar::u8, Scalar::u16, Scalar::u32, Scalar::u64};
  return types[std::countr_zero(static_cast<unsigned>(size))];
}

Scalar working_type(BitField field) {
  return field.unit_size == 8 || field.first_bit + field.width > 32 ? Scalar::u64 : Scalar::u32;
}

Word low_bits(int count) {
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

} // namespace

int Generator::compute(Operator operation, Scalar type, int left, int right,
                       SourceLocation location) {
  return produce({.op = Op::compute, .b = left, .c = right, .type = type, .operation = operation},
                 location);
}

int Generator::compute_constant(Operator operation, Scalar type, int left, Word right,
                                SourceLocation location) {
  return produce(
      {.op = Op::compute_constant, .b = left, .value = right, .type = type, .operation = operation},
      location);
}

// To the right if the count is negative.
int Generator::shifted(int slot, Scalar type, int count, SourceLocation location) {
  return count == 0 ? slot
                    : compute_constant(count > 0 ? Operator::shift_left : Operator::shift_right,
                                       type, slot, static_cast<Word>(std::abs(count)), location);
}

// The value of a field of `type` that holds the low bits of the slot.
int Generator::bit_field_value(int bits, BitField field, Scalar type, SourceLocation location) {
  const Scalar work = working_type(field);
  bits = compute_constant(Operator::bit_and, work, bits, low_bits(field.width), location);
  if (is_signed(type)) {
    const Word sign = Word{1} << (field.width - 1);
    bits = compute_constant(Operator::bit_xor, work, bits, sign, location);
    bits = compute_constant(Operator::subtract, work, bits, sign, location);
  }
  return converted(bits, work, type, location);
}

int Generator::load_unit(Target field, int at, SourceLocation location) {
  return produce({.op = Op::load,
                  .b = offset(field.pointer, at, location),
                  .type = unsigned_of_size(field.bit_field.unit_size),
                  .access = Access::bit_field},
                 location);
}

int Generator::read_bit_field(Target from, Scalar type, SourceLocation location) {
  const BitField field = from.bit_field;
  const Scalar work = working_type(field);
  int bits = 0;
  for (int at = 0; at * 8 < field.first_bit + field.width; at += field.unit_size) {
    const int part =
        shifted(load_unit(from, at, location), work, at * 8 - field.first_bit, location);
    bits = at == 0 ? part : compute(Operator::bit_or, work, bits, part, location);
  }
  return bit_field_value(bits, field, type, location);
}

int Generator::write_bit_field(Target to, int slot, Scalar type, SourceLocation location) {
  const BitField field = to.bit_field;
  const Scalar work = working_type(field);
  const Word whole_unit = low_bits(field.unit_size * 8);
  const int bits = converted(slot, type, work, location);
  for (int at = 0; at * 8 < field.first_bit + field.width; at += field.unit_size) {
    const int shift = field.first_bit - at * 8;
    const Word ones = low_bits(field.width);
    const Word mask = (shift >= 0 ? ones << shift : ones >> -shift) & whole_unit;
    int unit = compute_constant(Operator::bit_and, work, shifted(bits, work, shift, location), mask,
                                location);
    if (mask != whole_unit) {
      const int others = compute_constant(Operator::bit_and, work, load_unit(to, at, location),
                                          ~mask & whole_unit, location);
      unit = compute(Operator::bit_or, work, others, unit, location);
    }
    emit({.op = Op::store,
          .a = offset(to.pointer, at, location),
          .b = unit,
          .type = unsigned_of_size(field.unit_size),
          .access = Access::bit_field},
         location);
  }
  return to.is_result_used ? bit_field_value(bits, field, type, location) : bits;
}

} // namespace subpixel::cc
