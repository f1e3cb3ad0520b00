#include "cc/checker/constant_folder.hpp"

#include <bit>
#include <cmath>

#include "cc/checker/messages.hpp"
#include "cc/lexer/token.hpp"
#include "runtime/builtins.hpp"

namespace subpixel::cc {
namespace {

// Besides those of math.h that the machine has built in.
constexpr std::string_view pure_functions =
    " abs labs llabs strlen strcmp strncmp memcmp lround lroundf llround llroundf lrint lrintf "
    "ldexp ldexpf scalbn scalbnf exp2 exp2f exp10 exp10f log2 log2f log10 log10f log1p expm1 fmin "
    "fminf fmax fmaxf fdim hypot hypotf copysign copysignf nearbyint asinh acosh atanh ";

const Function* library_function_in(const Expression& call) {
  const Function* function = callee_of(call);
  return function != nullptr && (function->is_library || !function->is_defined) ? function
                                                                                : nullptr;
}

const Builtin* maths_function_named(const std::string& name) {
  const int index = builtin_named(name);
  const Builtin* builtin = index >= 0 ? &builtins()[static_cast<size_t>(index)] : nullptr;
  return builtin != nullptr && builtin->kind == BuiltinKind::maths ? builtin : nullptr;
}

Word nearest_that_fits(double value, Scalar type) {
  const int value_bits = 8 * size_of(type) - (is_signed(type) ? 1 : 0);
  const Word most = ~Word{0} >> (64 - value_bits);
  if (value > 0) {
    return most;
  }
  return is_signed(type) && !std::isnan(value) ? ~most : 0;
}

} // namespace

bool is_pure_call(const Expression& call) {
  const Function* function = library_function_in(call);
  return function != nullptr &&
         (maths_function_named(function->name) != nullptr ||
          is_among(function->name, pure_functions) || function->name.starts_with("__builtin_"));
}

std::optional<int> counted_bits(std::string_view name, Word value) {
  const int width = name.ends_with("ll") ? 64 : 32;
  value = width == 64 ? value : wrapped(value, Scalar::u32);
  name = name.substr(0, name.find_last_not_of('l') + 1);
  if (name == "popcount" || name == "parity") {
    return name == "parity" ? std::popcount(value) % 2 : std::popcount(value);
  }
  if (name == "ffs") {
    return value != 0 ? std::countr_zero(value) + 1 : 0;
  }
  if (value != 0 && (name == "clz" || name == "ctz")) {
    return name == "clz" ? std::countl_zero(value) - (64 - width) : std::countr_zero(value);
  }
  return std::nullopt;
}

std::optional<Word> ConstantFolder::number(const Expression& node) {
  const std::optional<Value> found = value(node);
  return found && found->base == nullptr ? std::optional(found->number) : std::nullopt;
}

std::optional<ConstantFolder::Value> ConstantFolder::value(const Expression& node) {
  switch (node.kind) {
  case Expression::Kind::constant:
    return Value{node.value};
  case Expression::Kind::address:
    return address(*node.operands[0]);
  case Expression::Kind::checked_index:
    return value(*node.operands[0]);
  case Expression::Kind::conversion:
    return conversion(node);
  case Expression::Kind::binary:
  case Expression::Kind::pointer_step:
  case Expression::Kind::pointer_difference:
    return binary(node);
  case Expression::Kind::logical_and:
  case Expression::Kind::logical_or:
  case Expression::Kind::conditional:
    return choice(node);
  case Expression::Kind::call: {
    const std::optional<Word> result = call(node);
    return result ? std::optional(Value{*result}) : std::nullopt;
  }
  default:
    return std::nullopt;
  }
}

std::optional<ConstantFolder::Value> ConstantFolder::address(const Expression& place) {
  if (place.is(Expression::Kind::variable) && place.variable->is_static) {
    return Value{0, place.variable};
  }
  if (place.is(Expression::Kind::dereference)) {
    return value(*place.operands[0]);
  }
  const std::optional<Value> whole =
      place.is(Expression::Kind::member) ? address(*place.operands[0]) : std::nullopt;
  if (!whole) {
    return std::nullopt;
  }
  return Value{whole->number + static_cast<Word>(place.amount), whole->base};
}

std::optional<ConstantFolder::Value> ConstantFolder::conversion(const Expression& node) {
  const Expression& operand = *node.operands[0];
  const Scalar type = node.type->scalar;
  const std::optional<Value> from = node.type->is_scalar() ? value(operand) : std::nullopt;
  if (!from || from->base != nullptr) {
    return size_of(type) == 4 && !is_floating_type(type) ? from : std::nullopt;
  }
  const Outcome outcome = convert(from->number, operand.type->scalar, type);
  if (outcome.undefined == Undefined::no) {
    return Value{outcome.value};
  }
  const Word nearest = nearest_that_fits(double_of(from->number), type);
  errors_.warn(node.location, message::constant_is_clamped,
               {node.type->spelling(), text_of(nearest, type)});
  return Value{nearest};
}

std::optional<ConstantFolder::Value> ConstantFolder::binary(const Expression& node) {
  const std::optional<Value> left = value(*node.operands[0]);
  const std::optional<Value> right = left ? value(*node.operands[1]) : std::nullopt;
  if (!left || !right) {
    return std::nullopt;
  }
  if (node.is(Expression::Kind::pointer_step) && right->base == nullptr) {
    const Word bytes = right->number * static_cast<Word>(node.amount);
    const Word at = node.operation == Operator::add ? left->number + bytes : left->number - bytes;
    return Value{wrapped(at, Scalar::u32), left->base};
  }
  if (left->base != right->base ||
      (left->base != nullptr && node.operation != Operator::subtract)) {
    return std::nullopt;
  }
  if (node.is(Expression::Kind::pointer_difference)) {
    const int64_t bytes = signed_of(wrapped(left->number - right->number, Scalar::i32));
    return Value{static_cast<Word>(bytes / node.amount)};
  }
  const Outcome outcome = compute(node.operation, node.working_type, left->number, right->number);
  return outcome.undefined == Undefined::no ? std::optional(Value{outcome.value}) : std::nullopt;
}

std::optional<ConstantFolder::Value> ConstantFolder::choice(const Expression& node) {
  const std::optional<Word> test = number(*node.operands[0]);
  if (!test || !node.type->is_scalar()) {
    return std::nullopt;
  }
  if (node.is(Expression::Kind::conditional)) {
    return value(*node.operands[*test != 0 ? 1 : 2]);
  }
  const bool is_settled = (*test != 0) == node.is(Expression::Kind::logical_or);
  return is_settled ? Value{*test} : value(*node.operands[1]);
}

std::optional<Word> ConstantFolder::call(const Expression& node) {
  const Function* function = library_function_in(node);
  const size_t count = node.operands.size() - 1;
  if (function == nullptr || count == 0 || count > 2 || !node.type->is_number()) {
    return std::nullopt;
  }
  const std::optional<Value> first = value(*node.operands[1]);
  if (first && first->base != nullptr && first->base->is_string && function->name == "strlen") {
    const size_t end = first->base->bytes.find('\0', static_cast<uint32_t>(first->number));
    return end != std::string::npos ? std::optional(end - first->number) : std::nullopt;
  }
  if (!first || first->base != nullptr) {
    return std::nullopt;
  }
  const Scalar type = node.type->scalar;
  if (is_among(function->name, " abs labs llabs ") && node.type->is_integer()) {
    return wrapped(signed_of(first->number) < 0 ? 0 - first->number : first->number, type);
  }
  const Builtin* maths = maths_function_named(function->name);
  const std::optional<Word> second = count == 2 ? number(*node.operands[2]) : Word{0};
  if (maths == nullptr || !second || !is_floating_type(type) ||
      !is_floating_type(node.operands[1]->type->scalar) ||
      (count == 2) != (maths->of_two != nullptr)) {
    return std::nullopt;
  }
  const double x = double_of(first->number);
  const double result = count == 2 ? maths->of_two(x, double_of(*second)) : maths->of_one(x);
  return convert(word_of_double(result), Scalar::f64, type).value;
}

} // namespace subpixel::cc
