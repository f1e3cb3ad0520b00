// Promotions, conversions and casts.
#include <algorithm>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

// As GCC does, this lets a char * pass for a signed char *, and a const be dropped.
bool point_to_compatible(const Type& one, const Type& other) {
  const Type& a = *one.inner;
  const Type& b = *other.inner;
  const bool differ_in_sign = a.is_integer() && b.is_integer() && a.size() == b.size();
  return a.is(Type::Kind::void_type) || b.is(Type::Kind::void_type) || differ_in_sign ||
         are_compatible(a, b);
}

} // namespace

Scalar promotion_of(Scalar type) {
  return std::max(type, Scalar::i32);
}

// Scalar lists the types in the order in which C prefers them.
Scalar common_scalar(Scalar one, Scalar other) {
  return promotion_of(std::max(one, other));
}

bool is_null(const Expression* node) {
  return node->is(Expression::Kind::constant) && node->type->is_integer() && node->value == 0;
}

bool is_lvalue(const Expression* node) {
  if (node->is(Expression::Kind::member)) {
    return is_lvalue(node->operands[0]);
  }
  return node->is(Expression::Kind::variable) || node->is(Expression::Kind::dereference) ||
         node->is(Expression::Kind::compound_literal);
}

Expression* Checker::make(Expression::Kind kind, const Type* type, SourceLocation location,
                          std::vector<Expression*> operands) {
  return &program_.expressions.emplace_back(Expression{kind, type, location, std::move(operands)});
}

Expression* Checker::make_constant(Scalar type, Word value, SourceLocation location) {
  Expression* node = make(Expression::Kind::constant, types_.number(type), location);
  node->value = value;
  return node;
}

Expression* Checker::report_error(SourceLocation location, const Text& message,
                                  MessageArguments details) {
  errors_.report(location, message, std::move(details));
  return make_constant(Scalar::i32, 0, location);
}

Expression* Checker::constant(const syntax::Expression& parsed, const Text* otherwise) {
  Expression* node = rvalue(parsed);
  if (!node->type->is_integer()) {
    return report_error(node->location, message::not_constant);
  }
  if (!node->is(Expression::Kind::constant)) {
    return report_error(node->location, otherwise != nullptr ? *otherwise : message::not_constant);
  }
  return node;
}

Expression* Checker::rvalue(const syntax::Expression& parsed) {
  return decayed(expression(parsed));
}

Expression* Checker::decayed(Expression* node) {
  const Type* type = node->type;
  if (type->is(Type::Kind::array)) {
    return address_of(node, types_.pointer_to(type->inner));
  }
  if (type->is(Type::Kind::function)) {
    return address_of(node, types_.pointer_to(type));
  }
  if (type->is(Type::Kind::record) && type->size() == 0) {
    return report_error(node->location, message::has_no_size, {type->spelling()});
  }
  if (node->is(Expression::Kind::variable) && node->variable->constant) {
    return make_constant(type->scalar, *node->variable->constant, node->location);
  }
  return node;
}

Expression* Checker::address_of(Expression* node, const Type* type) {
  if (node->variable != nullptr) {
    node->variable->is_address_taken = true;
  }
  // This makes offsetof a constant.
  Word offset = 0;
  const Expression* whole = node;
  for (; whole->is(Expression::Kind::member); whole = whole->operands[0]) {
    offset += static_cast<Word>(whole->amount);
  }
  const bool is_null_based = whole->is(Expression::Kind::dereference) &&
                             whole->operands[0]->is(Expression::Kind::constant) &&
                             whole->operands[0]->value == 0;
  Expression* address = is_null_based
                            ? make(Expression::Kind::constant, type, node->location)
                            : make(Expression::Kind::address, type, node->location, {node});
  address->value = offset;
  address->name = node->name;
  return address;
}

// The result is never a place, even where the type is the same.
Expression* Checker::converted(Expression* node, const Type* type) {
  if (node->is(Expression::Kind::constant) && type->is_scalar()) {
    const Outcome outcome = convert(node->value, node->type->scalar, type->scalar);
    if (outcome.undefined == Undefined::no) {
      Expression* folded = make(Expression::Kind::constant, type, node->location);
      folded->value = outcome.value;
      return folded;
    }
  }
  Expression* result = make(Expression::Kind::conversion, type, node->location, {node});
  result->name = node->name;
  return result;
}

Expression* Checker::promoted(Expression* node) {
  return node->type->is_number() ? converted(node, types_.number(promotion_of(node->type->scalar)))
                                 : node;
}

Expression* Checker::as_if_assigned(Expression* node, const Type* type) {
  const Type& from = *node->type;
  if (from.is(Type::Kind::void_type)) {
    return report_error(node->location, message::has_no_value);
  }
  if (type->is(Type::Kind::record) && are_compatible(from, *type)) {
    return node;
  }
  const bool takes_pointer = type->is_pointer()
                                 ? from.is_pointer() && point_to_compatible(from, *type)
                                 : type->scalar == Scalar::boolean;
  if ((from.is_number() && type->is_number()) || (from.is_pointer() && takes_pointer) ||
      (type->is_pointer() && is_null(node))) {
    return converted(node, type);
  }

  const Text* message = &message::cannot_convert;
  if (type->is_pointer() && are_compatible(*type->inner, from) && is_lvalue(node)) {
    message = &message::needs_address;
  } else if (from.is_pointer() && from.inner->is(Type::Kind::function) && !type->is_pointer()) {
    message = &message::needs_call;
  } else if (from.is_pointer() && are_compatible(*from.inner, *type)) {
    message = &message::needs_target;
  } else if (type->is_pointer() && from.is_integer() && node->is(Expression::Kind::constant)) {
    message = &message::needs_cast;
  }
  return report_error(node->location, *message, {from.spelling(), type->spelling()});
}

// An integer, which is 0 for false.
Expression* Checker::as_condition(Expression* node) {
  if (!node->type->is_scalar()) {
    return report_error(node->location, message::not_a_condition, {node->type->spelling()});
  }
  return node->type->is_integer() ? node : converted(node, types_.number(Scalar::boolean));
}

Expression* Checker::cast(const syntax::Expression& parsed) {
  const Type* type = type_of(*parsed.type);
  Expression* node = rvalue(*parsed.operands[0]);
  const Type& from = *node->type;
  const bool mixes_pointer_and_floating = (from.is_pointer() && is_floating_type(type->scalar)) ||
                                          (type->is_pointer() && is_floating_type(from.scalar));
  if (!type->is(Type::Kind::void_type) &&
      (!from.is_scalar() || !type->is_scalar() || mixes_pointer_and_floating)) {
    return report_error(parsed.token.location, message::cannot_cast,
                        {from.spelling(), type->spelling()});
  }
  return converted(node, type);
}

} // namespace subpixel::cc
