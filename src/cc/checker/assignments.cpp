// The assignments, with ++ and --.
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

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
