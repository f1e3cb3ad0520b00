// Promotions, conversions and casts.
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/constant_folder.hpp"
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

bool mixes_pointer_and_floating(const Type& one, const Type& other) {
  return (one.is_pointer() && is_floating_type(other.scalar)) ||
         (other.is_pointer() && is_floating_type(one.scalar));
}

// The address of a place that is reached from a null pointer, which is how offsetof is written.
std::optional<Word> offset_from_null(const Expression& node) {
  if (node.is(Expression::Kind::constant)) {
    constexpr Word first_memory = 0x02000000;
    return node.value < first_memory ? std::optional(node.value) : std::nullopt;
  }
  const bool is_step = node.is(Expression::Kind::pointer_step);
  if (!is_step && !node.is(Expression::Kind::member) && !node.is(Expression::Kind::dereference)) {
    return std::nullopt;
  }
  // A pointer that is read from such a place is not a constant.
  const Expression& inner = *node.operands[0];
  const bool is_read = !node.is(Expression::Kind::member) && is_lvalue(&inner);
  const std::optional<Word> base = is_read ? std::nullopt : offset_from_null(inner);
  if (!base || !is_step) {
    return base ? std::optional(*base + static_cast<Word>(node.amount)) : base;
  }
  const Expression* index = node.operands[1];
  index = index->is(Expression::Kind::checked_index) ? index->operands[0] : index;
  if (!index->is(Expression::Kind::constant) || node.operation != Operator::add) {
    return std::nullopt;
  }
  return wrapped(*base + index->value * static_cast<Word>(node.amount), Scalar::u32);
}

const Text& likely_slip(const Expression* node, const Type& wanted) {
  const Type& from = *node->type;
  // An element of an array is seldom meant as an address, where a plain variable may be.
  const bool is_element = node->is(Expression::Kind::dereference) && from.is_integer();
  if (wanted.is_pointer() && is_lvalue(node) &&
      (are_compatible(*wanted.inner, from) ||
       (wanted.inner->is(Type::Kind::void_type) && is_element))) {
    return message::needs_address;
  }
  if (from.is_pointer() && from.inner->is(Type::Kind::function) && !wanted.is_pointer()) {
    return wanted.scalar == Scalar::u32 ? message::needs_call_or_cast : message::needs_call;
  }
  if (from.is_pointer() && are_compatible(*from.inner, wanted)) {
    return message::needs_target;
  }
  if (wanted.is_pointer() && from.is_integer() && node->is(Expression::Kind::constant)) {
    return message::needs_cast;
  }
  return message::cannot_convert;
}

} // namespace

bool is_null(const Expression* node) {
  return node->is(Expression::Kind::constant) && node->type->is_integer() && node->value == 0;
}

Expression* Checker::report_error(SourceLocation location, const Text& message,
                                  MessageArguments details) {
  errors_.report(location, message, std::move(details));
  return make_constant(Scalar::i32, 0, location);
}

void Checker::warn(SourceLocation location, const Text& message, MessageArguments details) {
  if (is_harness_) {
    errors_.report(location, message, std::move(details));
  } else {
    errors_.warn(location, message, std::move(details));
  }
}

Expression* Checker::constant(const syntax::Expression& parsed) {
  const bool needed_constant = std::exchange(needs_constant_, true);
  Expression* node = folded(rvalue(parsed));
  needs_constant_ = needed_constant;
  if (!node->type->is_integer() || !node->is(Expression::Kind::constant)) {
    return report_error(node->location, message::not_constant);
  }
  return node;
}

Expression* Checker::folded(Expression* node) {
  const bool may_fold = node->type->is_number() && !node->is(Expression::Kind::constant);
  const std::optional<Word> value = may_fold ? ConstantFolder(errors_).number(*node) : std::nullopt;
  if (!value) {
    return node;
  }
  Expression* result = make(Expression::Kind::constant, node->type, node->location);
  result->value = *value;
  return result;
}

Expression* Checker::rvalue(const syntax::Expression& parsed) {
  return decayed(expression(parsed));
}

Expression* Checker::unevaluated(const syntax::Expression& parsed) {
  Uses* const uses = std::exchange(uses_, nullptr);
  Expression* node = expression(parsed);
  uses_ = uses;
  return node;
}

Expression* Checker::decayed(Expression* node) {
  const Type* type = node->type;
  if (type->is(Type::Kind::array)) {
    return address_of(node, types_.pointer_to(type->inner));
  }
  if (type->is(Type::Kind::function)) {
    return address_of(node, types_.pointer_to(type));
  }
  // Nothing is read through a void *.
  if (type->is(Type::Kind::void_type) && node->is(Expression::Kind::dereference)) {
    return converted(node->operands[0], type);
  }
  if (type->is(Type::Kind::record) && !type->is_complete()) {
    return report_error(node->location, message::members_unknown, {type->record->spelling});
  }
  if (node->is(Expression::Kind::variable) && node->variable->constant) {
    return converted(make_constant(type->scalar, *node->variable->constant, node->location), type);
  }
  return promoted_bit_field(node, *node);
}

// One that an int can hold is an int, whatever its own type.
Expression* Checker::promoted_bit_field(Expression* value, const Expression& member) {
  const int width = member.bit_field.width;
  if (width == 0 || width > 32) {
    return value;
  }
  const bool fits_int = width < 32 || is_signed(member.type->scalar);
  return converted(value, types_.number(fits_int ? Scalar::i32 : Scalar::u32));
}

Expression* Checker::address_of(Expression* node, const Type* type) {
  if (node->variable != nullptr) {
    node->variable->is_address_taken = true;
  }
  const std::optional<Word> offset = offset_from_null(*node);
  Expression* address = offset ? make(Expression::Kind::constant, type, node->location)
                               : make(Expression::Kind::address, type, node->location, {node});
  address->value = offset.value_or(0);
  address->name = node->name;
  return address;
}

Expression* Checker::promoted(Expression* node) {
  const Type& type = *node->type;
  return type.is_number() ? converted(node, arithmetic_type(type, type)) : node;
}

// GCC only warns where a pointer is mixed with an integer, or with another kind of pointer.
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
  const MessageArguments details{from.spelling(), type->spelling()};
  if (!from.is_scalar() || !type->is_scalar() || mixes_pointer_and_floating(from, *type)) {
    return report_error(node->location, likely_slip(node, *type), details);
  }
  warn(node->location, likely_slip(node, *type), details);
  return converted(node, type);
}

// An integer, which is 0 for false.
Expression* Checker::as_condition(Expression* node) {
  if (!node->type->is_scalar()) {
    return report_error(node->location, message::not_a_condition, {node->type->spelling()});
  }
  const Function* function =
      node->is(Expression::Kind::address) ? node->operands[0]->function : nullptr;
  if (function != nullptr && !function->is_weak) {
    warn(node->location, message::function_as_test, {function->name});
  }
  return node->type->is_integer() ? node : converted(node, types_.number(Scalar::boolean));
}

Expression* Checker::cast(const syntax::Expression& parsed) {
  const size_t outer_sizes = sizes_.size();
  const Type* type = types_.unqualified(type_of(*parsed.type));
  Expression* node = rvalue(*parsed.operands[0]);
  const Type& from = *node->type;
  if (type->record != nullptr && type->record == from.record) {
    return make_comma(make_constant(Scalar::i32, 0, node->location), node);
  }
  if (Expression* whole = cast_to_union(node, type)) {
    return whole;
  }
  if (!type->is(Type::Kind::void_type) &&
      (!from.is_scalar() || !type->is_scalar() || mixes_pointer_and_floating(from, *type))) {
    return report_error(parsed.token.location, message::cannot_cast,
                        {from.spelling(), type->spelling()});
  }
  return after_sizes(outer_sizes, converted(node, type));
}

// Null unless the type is a union with a member of the value's type.
Expression* Checker::cast_to_union(Expression* value, const Type* type) {
  if (type->record == nullptr || !type->record->is_union || !type->is_complete() ||
      open_ == nullptr) {
    return nullptr;
  }
  for (const Member& member : type->record->members) {
    if (member.bit_width == 0 && are_compatible(*member.type, *value->type)) {
      Expression* whole = make(Expression::Kind::compound_literal, type, value->location);
      whole->variable = &new_variable("", type, value->location);
      whole->variable->initial_values = {{0, value, member.size()}};
      return whole;
    }
  }
  return nullptr;
}

} // namespace subpixel::cc
