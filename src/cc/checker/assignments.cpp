// The two loosest kinds of operator: ?: and the assignments.
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

bool is_void_pointer(const Type& type) {
  return type.is_pointer() && type.inner->is(Type::Kind::void_type);
}

// 0 or NULL.
bool is_null_pointer(const Expression* node) {
  return is_null(node) ||
         (is_void_pointer(*node->type) && node->is(Expression::Kind::constant) && node->value == 0);
}

} // namespace

// Null where there is none.
const Type* Checker::common_type(Expression* one, Expression* other) {
  const Type* a = one->type;
  const Type* b = other->type;
  if (a->is_number() && b->is_number()) {
    return arithmetic_type(*a, *b);
  }
  if (a->is_pointer() && is_null_pointer(other)) {
    return a;
  }
  if (b->is_pointer() && is_null_pointer(one)) {
    return b;
  }
  if (a->is_pointer() && b->is_pointer() && (is_void_pointer(*a) || is_void_pointer(*b))) {
    return is_void_pointer(*a) ? a : b;
  }
  return are_compatible(*a, *b) ? a : nullptr;
}

// Null after an error.
const Type* Checker::type_of_branches(Expression* one, Expression* other, SourceLocation location) {
  const Type* a = one->type;
  const Type* b = other->type;
  if (a->is(Type::Kind::void_type) || b->is(Type::Kind::void_type)) {
    return types_.void_type();
  }
  if (const Type* type = common_type(one, other)) {
    const bool are_pointers = a->is_pointer() && b->is_pointer();
    return are_pointers
               ? types_.pointer_to(types_.qualified(type->inner,
                                                    a->inner->is_const || b->inner->is_const,
                                                    a->inner->is_volatile || b->inner->is_volatile))
               : types_.unqualified(type);
  }
  const MessageArguments details{"? :", a->spelling(), b->spelling()};
  if (!(a->is_pointer() || a->is_integer()) || !(b->is_pointer() || b->is_integer())) {
    report_error(location, message::bad_operands, details);
    return nullptr;
  }
  warn(location, message::mixed_operands, details);
  if (a->is_pointer() && b->is_pointer()) {
    return types_.pointer_to(types_.void_type());
  }
  return a->is_pointer() ? a : b;
}

Expression* Checker::conditional(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Expression* test = rvalue(*parsed.operands[0]);
  Expression* if_true = test;
  if (parsed.operands.size() == 3) {
    if_true = rvalue(*parsed.operands[1]);
  } else if (!test->is(Expression::Kind::constant) && test->type->is_scalar() && open_ != nullptr) {
    // a ?: b works a out once.
    if_true = variable_node(new_temporary(types_.unqualified(test->type), location), location);
    test = make_assignment(if_true, test);
  }
  test = as_condition(test);
  Expression* if_false = rvalue(*parsed.operands.back());
  const Type* type = type_of_branches(if_true, if_false, location);
  if (type == nullptr) {
    return test;
  }
  if (type->record == nullptr) {
    if_true = converted(if_true, type);
    if_false = converted(if_false, type);
  }
  if (type->is_scalar() && test->is(Expression::Kind::constant)) {
    return test->value != 0 ? if_true : if_false;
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
  return promoted_bit_field(make(Expression::Kind::assignment, target->type, sign.location,
                                 {target, as_if_assigned(value, target->type)}),
                            *target);
}

// It is typed as the plain operation would be, and keeps that operation's right operand.
Expression* Checker::update(const Token& sign, Expression* target, Expression* amount,
                            bool gives_old_value) {
  if (!is_assignable(target, sign)) {
    return amount;
  }
  const Operator operation =
      operator_spelled(std::string_view(sign.text).substr(0, sign.text.size() - 1));
  // An address that is added to a number is taken for one, as GCC takes it.
  if (amount->type->is_pointer() && target->type->is_integer() && operation == Operator::add &&
      amount->type->inner->size() <= 1) {
    amount = as_if_assigned(amount, types_.number(Scalar::u32));
  }
  if (!amount->type->is_number() && target->type->is_scalar()) {
    return report_error(sign.location, message::bad_operands,
                        {sign.text, target->type->spelling(), amount->type->spelling()});
  }
  Expression* node = arithmetic(sign, operation, promoted_bit_field(target, *target), amount);
  if (errors_.any()) {
    return node;
  }
  node->kind = Expression::Kind::update;
  node->type = target->type;
  node->operands[0] = target;
  node->gives_old_value = gives_old_value;
  return promoted_bit_field(node, *target);
}

bool Checker::is_assignable(const Expression* target, const Token& sign) {
  const Type& type = *target->type;
  if (type.is(Type::Kind::array)) {
    report_error(sign.location, message::assigns_to_array);
  } else if (!is_lvalue(target) || !type.is_complete()) {
    report_error(sign.location, sign.is("=") ? message::assigns_to_value : message::not_an_lvalue,
                 {sign.text});
  } else if (type.is_const || (type.record != nullptr && type.record->has_const_member)) {
    report_error(sign.location, message::assigns_to_const, {sign.text});
  }
  return !errors_.any();
}

} // namespace subpixel::cc
