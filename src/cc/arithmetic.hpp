// C's arithmetic at the GBA's sizes. The type checker folds constants with the same functions that
// the machine runs.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace subpixel::cc {

enum class Scalar : uint8_t { boolean, i8, u8, i16, u16, i32, u32, i64, u64, f32, f64, pointer };

// Any scalar. An integer is extended to 64 bits by its own sign, and a float is held as a double.
// A pointer has its address in the low half, and in the high half the object that it came from.
using Word = uint64_t;

enum class Operator : uint8_t {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  negate, // of the left operand alone
};

// Why C gives an operation no result.
enum class Undefined : uint8_t { no, overflow, division_by_zero, shift_count, does_not_fit };

struct Outcome {
  Word value = 0;
  Undefined undefined = Undefined::no;
};

[[nodiscard]] constexpr bool is_floating_type(Scalar type) {
  return type == Scalar::f32 || type == Scalar::f64;
}

[[nodiscard]] constexpr bool is_signed(Scalar type) {
  return type == Scalar::i8 || type == Scalar::i16 || type == Scalar::i32 || type == Scalar::i64;
}

[[nodiscard]] constexpr bool is_comparison(Operator operation) {
  return operation >= Operator::less && operation <= Operator::not_equal;
}

[[nodiscard]] constexpr int size_of(Scalar type) {
  constexpr int sizes[] = {1, 1, 1, 2, 2, 4, 4, 8, 8, 4, 8, 4};
  return sizes[static_cast<size_t>(type)];
}

[[nodiscard]] constexpr Word word_of_double(double value) {
  return std::bit_cast<Word>(value);
}

[[nodiscard]] constexpr double double_of(Word word) {
  return std::bit_cast<double>(word);
}

[[nodiscard]] constexpr int64_t signed_of(Word word) {
  return static_cast<int64_t>(word);
}

// Keeps the low bits that an integer type has.
[[nodiscard]] constexpr Word wrapped(Word bits, Scalar type) {
  const int spare = 64 - 8 * size_of(type);
  return is_signed(type) ? static_cast<Word>(signed_of(bits << spare) >> spare)
                         : (bits << spare) >> spare;
}

// `type` is that of both operands after promotion, or for a shift that of the left one.
[[nodiscard]] Outcome compute(Operator operation, Scalar type, Word left, Word right);
[[nodiscard]] Outcome convert(Word value, Scalar from, Scalar to);

[[nodiscard]] std::string_view spelling_of(Operator operation);
[[nodiscard]] std::string_view spelling_of(Scalar type);
// As few digits as identify the value.
[[nodiscard]] std::string text_of(Word value, Scalar type);

} // namespace subpixel::cc
