// The ?: operator, and the type that its branches have in common.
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

} // namespace subpixel::cc
