#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

Operator operator_spelled(std::string_view spelling) {
  auto operation = Operator::add;
  while (operation != Operator::negate && spelling_of(operation) != spelling) {
    operation = static_cast<Operator>(static_cast<int>(operation) + 1);
  }
  return operation;
}

bool is_shift(Operator operation) {
  return operation == Operator::shift_left || operation == Operator::shift_right;
}

bool needs_integers(Operator operation) {
  return operation >= Operator::remainder && operation <= Operator::bit_xor;
}

} // namespace

Expression* Checker::prefix(const syntax::Expression& parsed) {
  const Token& sign = parsed.token;
  Expression* operand = expression(*parsed.operands[0]);
  if (sign.is("++") || sign.is("--")) {
    return update(sign, operand, make_constant(Scalar::i32, 1, sign.location));
  }
  if (sign.is("&")) {
    if (!is_lvalue(operand) && !operand->is(Expression::Kind::function)) {
      return report_error(sign.location, message::not_an_lvalue, {sign.text});
    }
    const Expression* pointer =
        operand->is(Expression::Kind::dereference) ? operand->operands[0] : operand;
    if (pointer->is(Expression::Kind::pointer_step)) {
      pointer->operands[1]->allows_end = true;
    }
    return address_of(operand, types_.pointer_to(operand->type));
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
    return pointer_arithmetic(sign, operation, left, right);
  }
  if (needs_integers(operation) && !(left->type->is_integer() && right->type->is_integer())) {
    const Text& general = sign.is("^") ? message::not_a_power : message::needs_integers;
    return report_error(sign.location,
                        operation == Operator::remainder ? message::needs_fmod : general,
                        {sign.text, left->type->spelling(), right->type->spelling()});
  }
  return operate(operation, left, right, sign.location);
}

// What has no result in C is not folded, so that it stops the program only if it is reached.
Expression* Checker::operate(Operator operation, Expression* left, Expression* right,
                             SourceLocation location) {
  const Scalar type = is_shift(operation) ? promotion_of(left->type->scalar)
                                          : common_scalar(left->type->scalar, right->type->scalar);
  if (type != Scalar::pointer) {
    left = converted(left, types_.number(type));
    right = is_shift(operation) ? promoted(right) : converted(right, types_.number(type));
  }
  const Scalar result = is_comparison(operation) ? Scalar::i32 : type;
  if (left->is(Expression::Kind::constant) && right->is(Expression::Kind::constant)) {
    const Outcome outcome = compute(operation, type, left->value, right->value);
    if (outcome.undefined == Undefined::no) {
      return make_constant(result, outcome.value, location);
    }
  }
  Expression* node = make(Expression::Kind::binary, types_.number(result), location, {left, right});
  node->operation = operation;
  node->working_type = type;
  return node;
}

Expression* Checker::pointer_arithmetic(const Token& sign, Operator operation, Expression* left,
                                        Expression* right) {
  if (operation == Operator::add && left->type->is_integer()) {
    std::swap(left, right);
  }
  const Type& type = *left->type;
  const Type& other = *right->type;
  if (is_comparison(operation) && common_type(left, right) != nullptr && type.is_scalar()) {
    return operate(operation, left, right, sign.location);
  }

  const bool is_step = (operation == Operator::add || operation == Operator::subtract) &&
                       type.is_pointer() && other.is_integer();
  const bool is_difference =
      operation == Operator::subtract && type.is_pointer() && are_compatible(type, other);
  if (!is_step && !is_difference) {
    return report_error(sign.location, message::bad_operands,
                        {sign.text, type.spelling(), other.spelling()});
  }
  Expression* node = is_step
                         ? make(Expression::Kind::pointer_step, &type, sign.location, {left, right})
                         : make(Expression::Kind::pointer_difference, types_.number(Scalar::i32),
                                sign.location, {left, right});
  // GCC steps a void * by bytes.
  node->amount =
      type.inner->is(Type::Kind::void_type) ? 1 : sized(type.inner, sign.location)->size();
  node->operation = operation;
  node->working_type = Scalar::pointer;
  return node;
}

// Null where there is none.
const Type* Checker::common_type(Expression* one, Expression* other) {
  const Type* a = one->type;
  const Type* b = other->type;
  if (a->is_number() && b->is_number()) {
    return types_.number(common_scalar(a->scalar, b->scalar));
  }
  if (a->is_pointer() &&
      (is_null(other) || (b->is_pointer() && b->inner->is(Type::Kind::void_type)))) {
    return a;
  }
  if (b->is_pointer() &&
      (is_null(one) || (a->is_pointer() && a->inner->is(Type::Kind::void_type)))) {
    return b;
  }
  return are_compatible(*a, *b) ? a : nullptr;
}

Expression* Checker::conditional(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Expression* test = as_condition(rvalue(*parsed.operands[0]));
  Expression* if_true = rvalue(*parsed.operands[1]);
  Expression* if_false = rvalue(*parsed.operands[2]);
  const Type* type = common_type(if_true, if_false);
  if (type == nullptr) {
    return report_error(location, message::bad_operands,
                        {"? :", if_true->type->spelling(), if_false->type->spelling()});
  }
  if (type->is_scalar()) {
    if_true = converted(if_true, type);
    if_false = converted(if_false, type);
    if (test->is(Expression::Kind::constant)) {
      return test->value != 0 ? if_true : if_false;
    }
  }
  return make(Expression::Kind::conditional, type, location, {test, if_true, if_false});
}

Expression* Checker::assignment(const syntax::Expression& parsed) {
  const Token& sign = parsed.token;
  Expression* target = expression(*parsed.operands[0]);
  Expression* value = rvalue(*parsed.operands[1]);
  if (!sign.is("=")) {
    return update(sign, target, value);
  }
  if (!is_assignable(target, sign)) {
    return value;
  }
  return make(Expression::Kind::assignment, target->type, sign.location,
              {target, as_if_assigned(value, target->type)});
}

// It is typed as the plain operation would be, and keeps that operation's right operand.
Expression* Checker::update(const Token& sign, Expression* target, Expression* amount) {
  if (!is_assignable(target, sign)) {
    return amount;
  }
  const Operator operation = operator_spelled(sign.text.substr(0, sign.text.size() - 1));
  if (!amount->type->is_number() && target->type->is_scalar()) {
    return report_error(sign.location, message::bad_operands,
                        {sign.text, target->type->spelling(), amount->type->spelling()});
  }
  Expression* node = arithmetic(sign, operation, target, amount);
  if (!errors_.any()) {
    node->kind = Expression::Kind::update;
    node->type = target->type;
    node->operands[0] = target;
  }
  return node;
}

bool Checker::is_assignable(const Expression* target, const Token& sign) {
  const Type& type = *target->type;
  if (type.is(Type::Kind::array)) {
    report_error(sign.location, message::assigns_to_array);
  } else if (!is_lvalue(target) || type.size() == 0) {
    report_error(sign.location, sign.is("=") ? message::assigns_to_value : message::not_an_lvalue,
                 {sign.text});
  } else if (type.is_const || (type.record != nullptr && type.record->has_const_member)) {
    report_error(sign.location, message::assigns_to_const, {sign.text});
  }
  return !errors_.any();
}

} // namespace subpixel::cc
