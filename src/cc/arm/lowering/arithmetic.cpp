// C's operators and conversions, in instructions of 32 bits and calls of libgcc.
#include <bit>

#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

Opcode opcode_of(Operator operation, bool has_sign) {
  switch (operation) {
  case Operator::add:
    return Opcode::add;
  case Operator::multiply:
    return Opcode::multiply;
  case Operator::divide:
    return has_sign ? Opcode::divide : Opcode::divide_unsigned;
  case Operator::remainder:
    return has_sign ? Opcode::remainder : Opcode::remainder_unsigned;
  case Operator::shift_left:
    return Opcode::shift_left;
  case Operator::shift_right:
    return has_sign ? Opcode::shift_right_signed : Opcode::shift_right;
  case Operator::bit_and:
    return Opcode::bit_and;
  case Operator::bit_or:
    return Opcode::bit_or;
  case Operator::bit_xor:
    return Opcode::bit_xor;
  default:
    return Opcode::subtract;
  }
}

// As in the names of libgcc's conversions, such as __aeabi_ui2f.
std::string letters_of(Scalar type) {
  if (is_floating_type(type)) {
    return type == Scalar::f32 ? "f" : "d";
  }
  return std::string(is_signed(type) ? "" : "u") + (is_wide(type) ? "l" : "i");
}

} // namespace

Condition condition_of(Operator comparison, Scalar type) {
  using enum Condition;
  const bool has_sign = is_signed(type);
  switch (comparison) {
  case Operator::less:
    return has_sign ? less : lower;
  case Operator::less_equal:
    return has_sign ? less_or_equal : lower_or_same;
  case Operator::greater:
    return has_sign ? greater : higher;
  case Operator::greater_equal:
    return has_sign ? greater_or_equal : higher_or_same;
  default:
    return comparison == Operator::equal ? equal : not_equal;
  }
}

Lowering::Value Lowering::constant_of(Word bits, Scalar type) {
  if (type == Scalar::f32) {
    bits = std::bit_cast<uint32_t>(static_cast<float>(double_of(bits)));
  }
  const int64_t value = signed_of(bits);
  return {constant(value), constant(value >> 32), value == static_cast<int32_t>(value)};
}

Lowering::Value Lowering::compute(Operator operation, Scalar type, Value a, Value b) {
  if (is_floating_type(type)) {
    return compute_floating(operation, type, a, b);
  }
  if (operation == Operator::negate) {
    return compute(Operator::subtract, type, {}, a);
  }
  if (is_wide(type)) {
    return compute_wide(operation, is_signed(type), a, b);
  }
  return {is_comparison(operation) ? compare(condition_of(operation, type), a.low, b.low)
                                   : operate(opcode_of(operation, is_signed(type)), a.low, b.low)};
}

Lowering::Value Lowering::compute_wide(Operator operation, bool has_sign, Value a, Value b) {
  const Opcode opcode = opcode_of(operation, has_sign);
  const auto on_both = [&](Opcode each) {
    return Value{operate(each, a.low, b.low), operate(each, a.high, b.high)};
  };
  if (operation == Operator::equal || operation == Operator::not_equal) {
    const Value differences = on_both(Opcode::bit_xor);
    const Operand any = operate(Opcode::bit_or, differences.low, differences.high);
    return {compare(condition_of(operation, Scalar::u32), any, constant(0))};
  }
  if (is_comparison(operation)) {
    // The low halves decide where the high ones are equal.
    const Value result = new_variable(Scalar::u32);
    const int by_high = routine_.new_block();
    const int by_low = routine_.new_block();
    const int end = routine_.new_block();
    branch(Condition::equal, a.high, b.high, by_low, by_high);
    begin(by_low);
    assign(result, compute(operation, Scalar::u32, a, b), Scalar::u32);
    jump(end);
    begin(by_high);
    assign(result, compute(operation, has_sign ? Scalar::i32 : Scalar::u32, {a.high}, {b.high}),
           Scalar::u32);
    begin(end);
    return copy_of(result, Scalar::u32);
  }
  if (is_shift(opcode)) {
    return shift_wide(operation, has_sign, a, b.low);
  }
  if (operation == Operator::divide || operation == Operator::remainder) {
    return call_helper(has_sign ? "__aeabi_ldivmod" : "__aeabi_uldivmod",
                       {a.low, a.high, b.low, b.high}, true, operation == Operator::divide ? 0 : 2);
  }
  if (opcode == Opcode::multiply) {
    const Operand low = operate(opcode, a.low, b.low);
    if (a.is_short && b.is_short) {
      return {low, operate(Opcode::multiply_high, a.low, b.low)};
    }
    const Operand one = operate(opcode, a.low, b.high);
    const Operand across = operate(Opcode::add, one, operate(opcode, a.high, b.low));
    return {low,
            operate(Opcode::add, across, operate(Opcode::multiply_high_unsigned, a.low, b.low))};
  }
  Value result = on_both(opcode);
  if (opcode == Opcode::add) {
    result.high = operate(opcode, result.high, compare(Condition::lower, result.low, a.low));
  } else if (opcode == Opcode::subtract) {
    result.high = operate(opcode, result.high, compare(Condition::lower, a.low, b.low));
  }
  return result;
}

Lowering::Value Lowering::shift_wide(Operator operation, bool has_sign, Value a, Operand count) {
  const Opcode opcode = opcode_of(operation, has_sign);
  const bool goes_left = opcode == Opcode::shift_left;
  if (!count.is_constant()) {
    const char* right = has_sign ? "__aeabi_lasr" : "__aeabi_llsr";
    return call_helper(goes_left ? "__aeabi_llsl" : right, {a.low, a.high, count}, true);
  }
  const int by = count.value & 63;
  // The half that bits leave, and the half that they go into.
  const Operand from = goes_left ? a.low : a.high;
  const Operand into = goes_left ? a.high : a.low;
  Operand emptied = constant(0);
  Operand filled = operate(opcode, from, constant(by % 32));
  if (by < 32) {
    const Opcode onward = goes_left ? Opcode::shift_left : Opcode::shift_right;
    const Opcode back = goes_left ? Opcode::shift_right : Opcode::shift_left;
    const Operand crossing = operate(back, from, constant(32 - by));
    emptied = filled;
    filled = operate(Opcode::bit_or, operate(onward, into, constant(by)), crossing);
  } else if (opcode == Opcode::shift_right_signed) {
    emptied = operate(opcode, from, constant(31));
  }
  return goes_left ? Value{emptied, filled} : Value{filled, emptied};
}

Lowering::Value Lowering::compute_floating(Operator operation, Scalar type, Value a, Value b) {
  if (operation == Operator::negate) {
    Operand& with_sign = is_wide(type) ? a.high : a.low;
    with_sign = operate(Opcode::bit_xor, with_sign, constant(INT32_MIN));
    return a;
  }
  // Dividing by a power of two is exactly multiplying by its reciprocal, which is quicker.
  constexpr uint32_t fraction = 0x007FFFFF;
  constexpr uint32_t twice_the_bias = 254U << 23;
  if (operation == Operator::divide && type == Scalar::f32 && b.low.is_constant() &&
      (b.low.bits() & fraction) == 0 && b.low.value > 0 && b.low.bits() < twice_the_bias) {
    return compute_floating(Operator::multiply, type, a, {constant(twice_the_bias - b.low.bits())});
  }
  constexpr const char* arithmetic[] = {"add", "sub", "mul", "div"};
  constexpr const char* comparisons[] = {"cmplt", "cmple", "cmpgt", "cmpge", "cmpeq", "cmpeq"};
  const auto index = static_cast<size_t>(operation);
  const char* name = is_comparison(operation)
                         ? comparisons[index - static_cast<size_t>(Operator::less)]
                         : arithmetic[index % 4];
  const Value result = call_helper("__aeabi_" + letters_of(type) + name,
                                   is_wide(type) ? std::vector{a.low, a.high, b.low, b.high}
                                                 : std::vector{a.low, b.low},
                                   is_wide(type) && !is_comparison(operation));
  if (operation == Operator::not_equal) {
    return {compare(Condition::equal, result.low, constant(0))};
  }
  return result;
}

Lowering::Value Lowering::convert(Value value, Scalar from, Scalar to) {
  if (from == to) {
    return value;
  }
  if (to == Scalar::boolean) {
    return compute(Operator::not_equal, from, value, {});
  }
  if (is_floating_type(from) || is_floating_type(to)) {
    const std::string name =
        "__aeabi_" + letters_of(from) + "2" + letters_of(to) + (is_floating_type(to) ? "" : "z");
    Value result = call_helper(
        name, is_wide(from) ? std::vector{value.low, value.high} : std::vector{value.low},
        is_wide(to));
    result.low = extend(result.low, to);
    return result;
  }
  if (!is_wide(to)) {
    return {extend(value.low, to)};
  }
  if (is_wide(from)) {
    return value;
  }
  if (is_signed(from)) {
    return {value.low, operate(Opcode::shift_right_signed, value.low, constant(31)), true};
  }
  return {value.low, constant(0), size_of(from) < 4};
}

} // namespace subpixel::cc::arm
