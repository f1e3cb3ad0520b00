#include "cc/arithmetic.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "base/number_text.hpp"

namespace subpixel::cc {
namespace {

template <typename Number> bool compare(Operator operation, Number left, Number right) {
  switch (operation) {
  case Operator::less:
    return left < right;
  case Operator::less_equal:
    return left <= right;
  case Operator::greater:
    return left > right;
  case Operator::greater_equal:
    return left >= right;
  case Operator::equal:
    return left == right;
  default:
    return left != right;
  }
}

bool compare_words(Operator operation, Scalar type, Word left, Word right) {
  if (is_floating_type(type)) {
    return compare(operation, double_of(left), double_of(right));
  }
  if (is_signed(type)) {
    return compare(operation, signed_of(left), signed_of(right));
  }
  return compare(operation, wrapped(left, type), wrapped(right, type));
}

Word rounded_to(Scalar type, double value) {
  return word_of_double(type == Scalar::f32 ? static_cast<float>(value) : value);
}

// A double has so many more bits than a float that rounding its result gives the float's own.
// Dividing by zero gives infinity or NaN, as IEEE 754 and GCC have it.
double compute_floating(Operator operation, double left, double right) {
  switch (operation) {
  case Operator::add:
    return left + right;
  case Operator::subtract:
    return left - right;
  case Operator::multiply:
    return left * right;
  case Operator::divide:
    return left / right;
  default:
    return -left;
  }
}

// As in GCC, a negative number shifts like any other, and a 1 may be shifted into the sign.
Outcome shift(Operator operation, Scalar type, Word value, Word count) {
  const auto width = static_cast<Word>(size_of(type)) * 8;
  if (count >= width) {
    return {.undefined = Undefined::shift_count};
  }
  if (operation == Operator::shift_right) {
    return {is_signed(type) ? static_cast<Word>(signed_of(value) >> count) : value >> count};
  }
  const bool loses_bits = static_cast<Word>(std::bit_width(value)) + count > width;
  if (is_signed(type) && signed_of(value) > 0 && loses_bits) {
    return {.undefined = Undefined::overflow};
  }
  return {wrapped(value << count, type)};
}

// Returns whether the result overflowed the type. A divisor is not 0.
template <typename Integer>
bool compute_integer(Operator operation, Integer left, Integer right, Integer& result) {
  switch (operation) {
  case Operator::add:
    return __builtin_add_overflow(left, right, &result);
  case Operator::subtract:
    return __builtin_sub_overflow(left, right, &result);
  case Operator::multiply:
    return __builtin_mul_overflow(left, right, &result);
  case Operator::negate:
    return __builtin_sub_overflow(Integer{0}, left, &result);
  default:
    break;
  }
  const bool by_minus_one = std::is_signed_v<Integer> && right == static_cast<Integer>(-1);
  if (by_minus_one && __builtin_sub_overflow(Integer{0}, left, &result)) {
    return true;
  }
  result = operation == Operator::divide ? left / right : left % right;
  return false;
}

template <typename Integer> Outcome compute_as(Operator operation, Word left, Word right) {
  Integer result = 0;
  const bool overflows =
      compute_integer(operation, static_cast<Integer>(left), static_cast<Integer>(right), result);
  const bool is_undefined = overflows && std::is_signed_v<Integer>;
  return {static_cast<Word>(result), is_undefined ? Undefined::overflow : Undefined::no};
}

Outcome integer_from_floating(double value, Scalar to) {
  const double whole = std::trunc(value);
  const double end = std::ldexp(1.0, 8 * size_of(to) - (is_signed(to) ? 1 : 0));
  const bool fits = whole < end && whole >= (is_signed(to) ? -end : 0);
  if (!fits) {
    return {.undefined = Undefined::does_not_fit};
  }
  return {whole < 0 ? static_cast<Word>(static_cast<int64_t>(whole)) : static_cast<Word>(whole)};
}

template <typename Real> Word floating_from_integer(Word value, Scalar from) {
  return word_of_double(is_signed(from) ? static_cast<Real>(signed_of(value))
                                        : static_cast<Real>(value));
}

std::string floating_text(double value, Scalar type) {
  if (std::isnan(value)) {
    return "nan";
  }
  std::array<char, 32> text{};
  for (int digits = 6; digits <= 17; digits++) {
    static_cast<void>(std::snprintf(text.data(), text.size(), "%.*g", digits, value));
    if (rounded_to(type, std::strtod(text.data(), nullptr)) == word_of_double(value)) {
      break;
    }
  }
  return text.data();
}

} // namespace

Outcome compute(Operator operation, Scalar type, Word left, Word right) {
  if (is_comparison(operation)) {
    return {compare_words(operation, type, left, right) ? 1U : 0U};
  }
  if (is_floating_type(type)) {
    return {rounded_to(type, compute_floating(operation, double_of(left), double_of(right)))};
  }
  switch (operation) {
  case Operator::bit_and:
    return {left & right};
  case Operator::bit_or:
    return {left | right};
  case Operator::bit_xor:
    return {left ^ right};
  case Operator::shift_left:
  case Operator::shift_right:
    return shift(operation, type, left, right);
  default:
    break;
  }
  if ((operation == Operator::divide || operation == Operator::remainder) && right == 0) {
    return {.undefined = Undefined::division_by_zero};
  }
  switch (type) {
  case Scalar::i32:
    return compute_as<int32_t>(operation, left, right);
  case Scalar::u32:
    return compute_as<uint32_t>(operation, left, right);
  case Scalar::i64:
    return compute_as<int64_t>(operation, left, right);
  default:
    return compute_as<uint64_t>(operation, left, right);
  }
}

Outcome convert(Word value, Scalar from, Scalar to) {
  if (to == Scalar::boolean) {
    return compute(Operator::not_equal, from, value, 0);
  }
  if (is_floating_type(from)) {
    return is_floating_type(to) ? Outcome{rounded_to(to, double_of(value))}
                                : integer_from_floating(double_of(value), to);
  }
  if (is_floating_type(to)) {
    return {to == Scalar::f32 ? floating_from_integer<float>(value, from)
                              : floating_from_integer<double>(value, from)};
  }
  // GCC takes an address for a signed number when it widens one.
  return {wrapped(from == Scalar::pointer ? wrapped(value, Scalar::i32) : value, to)};
}

std::string_view spelling_of(Operator operation) {
  constexpr std::array spellings{"+", "-", "*",  "/", "%",  "<<", ">>", "&", "|",
                                 "^", "<", "<=", ">", ">=", "==", "!=", "-"};
  return spellings[static_cast<size_t>(operation)];
}

std::string_view spelling_of(Scalar type) {
  constexpr std::array spellings{
      "bool",      "signed char",        "char",  "short",  "unsigned short", "int", "unsigned int",
      "long long", "unsigned long long", "float", "double", "void *"};
  return spellings[static_cast<size_t>(type)];
}

std::string text_of(Word value, Scalar type) {
  if (is_floating_type(type)) {
    return floating_text(double_of(value), type);
  }
  if (type == Scalar::pointer) {
    return format_hex(static_cast<uint32_t>(value), 8);
  }
  return is_signed(type) ? std::to_string(signed_of(value)) : std::to_string(value);
}

} // namespace subpixel::cc
