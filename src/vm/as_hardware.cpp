#include "vm/as_hardware.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel::vm {
namespace {

Word largest(Scalar type) {
  return ~Word{0} >> (64 - 8 * size_of(type) + (is_signed(type) ? 1 : 0));
}

// libgcc gives the number furthest from 0 that has the dividend's sign.
Word divided_by_zero(Scalar type, Word dividend) {
  if (dividend == 0) {
    return 0;
  }
  return is_signed(type) && signed_of(dividend) < 0 ? ~largest(type) : largest(type);
}

} // namespace

Word compute_as_hardware(Operator operation, Scalar type, Word left, Word right) {
  // The processor takes a shift's count from its low byte.
  const Word count = right & 0xFF;
  switch (operation) {
  case Operator::add:
    return wrapped(left + right, type);
  case Operator::subtract:
    return wrapped(left - right, type);
  case Operator::multiply:
    return wrapped(left * right, type);
  case Operator::divide:
    return right == 0 ? divided_by_zero(type, left) : left;
  case Operator::shift_left:
    return count < 64 ? wrapped(left << count, type) : 0;
  case Operator::shift_right:
    if (is_signed(type)) {
      return static_cast<Word>(signed_of(left) >> std::min<Word>(count, 63));
    }
    return count < 64 ? left >> count : 0;
  case Operator::negate:
    return left;
  default:
    return 0;
  }
}

// It stops at the ends of an int, or of a wider type, and a narrower one takes the low bits.
Word convert_as_hardware(Word value, Scalar to) {
  const Scalar as_int = is_signed(to) ? Scalar::i32 : Scalar::u32;
  const Scalar wide = size_of(to) == 8 ? to : as_int;
  const double number = double_of(value);
  // libgcc makes a long long by way of an unsigned one.
  if (to == Scalar::i64) {
    const Word size = convert_as_hardware(word_of_double(std::fabs(number)), Scalar::u64);
    return number < 0 ? 0 - size : size;
  }
  Outcome outcome = convert(value, Scalar::f64, wide);
  if (outcome.undefined != Undefined::no && !std::isnan(number)) {
    const Word least = is_signed(wide) ? ~largest(wide) : 0;
    outcome.value = number > 0 ? largest(wide) : least;
  }
  return wrapped(outcome.value, to);
}

Word misaligned_as_hardware(Word bits, uint32_t at, int size) {
  const auto turn = static_cast<int>(8 * (at % static_cast<uint32_t>(size)));
  return size == 8 ? bits : std::rotr(static_cast<uint32_t>(bits), turn);
}

} // namespace subpixel::vm
