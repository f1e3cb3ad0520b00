#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

bool is_shift(Operator operation) {
  return operation == Operator::shift_left || operation == Operator::shift_right;
}

bool needs_integers(Operator operation) {
  return operation >= Operator::remainder && operation <= Operator::bit_xor;
}

// What GCC makes of a constant that overflows: the low bits.
std::optional<Word> wrapped_result(Operator operation, Scalar type, Word left, Word right) {
  if (is_shift(operation) && signed_of(right) >= int64_t{8} * size_of(type)) {
    const bool keeps_sign = operation == Operator::shift_right && is_signed(type);
    return keeps_sign && signed_of(left) < 0 ? ~Word{0} : 0;
  }
  const Scalar bits = size_of(type) == 8 ? Scalar::u64 : Scalar::u32;
  const Outcome outcome = compute(operation, bits, wrapped(left, bits), wrapped(right, bits));
  const bool is_division = operation == Operator::divide || operation == Operator::remainder;
  if (outcome.undefined != Undefined::no || is_division) {
    return std::nullopt;
  }
  return wrapped(outcome.value, type);
}

} // namespace

Operator operator_spelled(std::string_view spelling) {
  auto operation = Operator::add;
  while (operation != Operator::negate && spelling_of(operation) != spelling) {
    operation = static_cast<Operator>(static_cast<int>(operation) + 1);
  }
  return operation;
}

Expression* Checker::prefix(const syntax::Expression& parsed) {
  const Token& sign = parsed.token;
  Expression* operand = expression(*parsed.operands[0]);
  if (sign.is("++") || sign.is("--")) {
    return update(sign, operand, make_constant(Scalar::i32, 1, sign.location));
  }
  if (sign.is("&")) {
    return address(sign, operand);
  }

  operand = decayed(operand);
  if (sign.is("*")) {
    return dereferenced(operand, sign);
  }
  if (sign.is("!")) {
    return operate(Operator::equal, as_condition(operand),
                   make_constant(Scalar::i32, 0, sign.location), sign.location);
  }
  if (sign.is("~") ? !operand->type->is_integer() : !operand->type->is_number()) {
    return report_error(sign.location, message::bad_operand,
                        {sign.text, operand->type->spelling()});
  }
  if (sign.is("+")) {
    return promoted(operand);
  }
  Expression* all_ones = make_constant(Scalar::i32, ~Word{0}, sign.location);
  return operate(sign.is("~") ? Operator::bit_xor : Operator::negate, operand, all_ones,
                 sign.location);
}

Expression* Checker::address(const Token& sign, Expression* operand) {
  if (!is_lvalue(operand) && !operand->is(Expression::Kind::function)) {
    return report_error(sign.location, message::not_an_lvalue, {sign.text});
  }
  if (operand->bit_field.width > 0) {
    return report_error(sign.location, message::bit_field_has_no_address, {sign.text});
  }
  const Expression* pointer =
      operand->is(Expression::Kind::dereference) ? operand->operands[0] : operand;
  if (pointer->is(Expression::Kind::pointer_step)) {
    pointer->operands[1]->allows_end = true;
  }
  return address_of(operand, types_.pointer_to(operand->type));
}

Expression* Checker::binary(const syntax::Expression& parsed) {
  const Token& sign = parsed.token;
  Expression* left = rvalue(*parsed.operands[0]);
  Expression* right = rvalue(*parsed.operands[1]);
  if (sign.is(",")) {
    return make(Expression::Kind::comma, right->type, sign.location, {left, right});
  }
  if (sign.is("&&") || sign.is("||")) {
    return logical(sign, as_condition(left), as_condition(right));
  }
  return arithmetic(sign, operator_spelled(sign.text), left, right);
}

Expression* Checker::logical(const Token& sign, Expression* left, Expression* right) {
  const Type* integer = types_.number(Scalar::i32);
  const bool is_or = sign.is("||");
  right = converted(converted(right, types_.number(Scalar::boolean)), integer);
  if (left->is(Expression::Kind::constant)) {
    return (left->value != 0) == is_or ? make_constant(Scalar::i32, is_or ? 1 : 0, sign.location)
                                       : right;
  }
  left = converted(left, types_.number(Scalar::boolean));
  return make(is_or ? Expression::Kind::logical_or : Expression::Kind::logical_and, integer,
              sign.location, {left, right});
}

Expression* Checker::arithmetic(const Token& sign, Operator operation, Expression* left,
                                Expression* right) {
  if (left->type->is(Type::Kind::void_type) || right->type->is(Type::Kind::void_type)) {
    return report_error(sign.location, message::has_no_value);
  }
  if (!left->type->is_number() || !right->type->is_number()) {
    return is_comparison(operation) ? pointer_comparison(sign, operation, left, right)
                                    : pointer_arithmetic(sign, operation, left, right);
  }
  if (needs_integers(operation) && !(left->type->is_integer() && right->type->is_integer())) {
    const Text& general = sign.is("^") ? message::not_a_power : message::needs_integers;
    return report_error(sign.location,
                        operation == Operator::remainder ? message::needs_fmod : general,
                        {sign.text, left->type->spelling(), right->type->spelling()});
  }
  return operate(operation, left, right, sign.location);
}

const Type* Checker::arithmetic_type(const Type& one, const Type& other) {
  const Scalar scalar = common_scalar(one.scalar, other.scalar);
  const auto makes_long = [scalar](const Type& type) {
    return type.is_long && type.size() == size_of(scalar) &&
           is_floating_type(type.scalar) == is_floating_type(scalar);
  };
  return types_.number(scalar, makes_long(one) || makes_long(other));
}

// What has no result in C is not folded, so that it stops the program only if it is reached.
Expression* Checker::operate(Operator operation, Expression* left, Expression* right,
                             SourceLocation location) {
  const Type* type = left->type;
  if (!type->is_pointer()) {
    type = arithmetic_type(*type, is_shift(operation) ? *type : *right->type);
    left = converted(left, type);
    right = is_shift(operation) ? promoted(right) : converted(right, type);
  }
  Expression* node = make(Expression::Kind::constant,
                          is_comparison(operation) ? types_.number(Scalar::i32) : type, location);
  if (left->is(Expression::Kind::constant) && right->is(Expression::Kind::constant)) {
    const Outcome outcome = compute(operation, type->scalar, left->value, right->value);
    if (outcome.undefined == Undefined::no) {
      node->value = outcome.value;
      return node;
    }
    const auto value = wrapped_result(operation, type->scalar, left->value, right->value);
    if (needs_constant_ && value) {
      warn(location, message::constant_overflows,
           {type->spelling(), cc::text_of(*value, type->scalar)});
      node->value = *value;
      return node;
    }
  }
  node->kind = Expression::Kind::binary;
  node->operands = {left, right};
  node->operation = operation;
  node->working_type = type->scalar;
  return node;
}

Expression* Checker::pointer_comparison(const Token& sign, Operator operation, Expression* left,
                                        Expression* right) {
  const Type& type = *left->type;
  const Type& other = *right->type;
  if (!(type.is_pointer() || type.is_integer()) || !(other.is_pointer() || other.is_integer())) {
    return report_error(sign.location, message::bad_operands,
                        {sign.text, type.spelling(), other.spelling()});
  }
  if (common_type(left, right) == nullptr) {
    warn(sign.location, message::mixed_operands, {sign.text, type.spelling(), other.spelling()});
  }
  return operate(operation, type.is_pointer() ? left : converted(left, &other),
                 other.is_pointer() ? right : converted(right, &type), sign.location);
}

Expression* Checker::pointer_arithmetic(const Token& sign, Operator operation, Expression* left,
                                        Expression* right) {
  const SourceLocation location = sign.location;
  if (operation == Operator::add && left->type->is_integer()) {
    std::swap(left, right);
  }
  const Type& type = *left->type;
  const Type& other = *right->type;
  const bool is_step = (operation == Operator::add || operation == Operator::subtract) &&
                       type.is_pointer() && other.is_integer();
  const bool is_difference =
      operation == Operator::subtract && type.is_pointer() && are_compatible(type, other);
  Expression* size = is_step || is_difference ? size_of_type(type.inner, location) : nullptr;
  const bool is_fixed = size != nullptr && size->is(Expression::Kind::constant);
  if (size == nullptr || (is_difference && is_fixed && size->value == 0)) {
    return report_error(location, message::bad_operands,
                        {sign.text, type.spelling(), other.spelling()});
  }
  // Over rows of variable length, the pointer goes by bytes.
  const Type* integer = types_.number(Scalar::i32);
  if (is_step && !is_fixed) {
    right =
        operate(Operator::multiply, converted(right, integer), converted(size, integer), location);
  }
  Expression* node =
      is_step
          ? make(Expression::Kind::pointer_step, types_.unqualified(&type), location, {left, right})
          : make(Expression::Kind::pointer_difference, integer, location, {left, right});
  node->amount = is_fixed ? static_cast<int>(size->value) : 1;
  node->operation = operation;
  node->working_type = Scalar::pointer;
  return is_step || is_fixed ? node
                             : operate(Operator::divide, node, converted(size, integer), location);
}

} // namespace subpixel::cc
