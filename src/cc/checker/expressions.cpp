// Sends each kind of expression to its rule, and has those that ask only about a type.
#include <algorithm>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

Expression* Checker::expression(const syntax::Expression& parsed) {
  if (++depth_ > 2 * limits::nesting) {
    errors_.report_nesting(parsed.token.location);
  }
  Expression* node = errors_.any() ? make_constant(Scalar::i32, 0, {}) : expression_by_kind(parsed);
  depth_--;
  return node;
}

Expression* Checker::expression_by_kind(const syntax::Expression& parsed) {
  const Token& token = parsed.token;
  switch (parsed.kind) {
  case syntax::Expression::Kind::name:
    return named(token);
  case syntax::Expression::Kind::literal:
    return literal(token);
  case syntax::Expression::Kind::strings:
    return string(parsed);
  case syntax::Expression::Kind::prefix:
    return prefix(parsed);
  case syntax::Expression::Kind::binary:
    return binary(parsed);
  case syntax::Expression::Kind::assignment:
    return assignment(parsed);
  case syntax::Expression::Kind::conditional:
    return conditional(parsed);
  case syntax::Expression::Kind::index:
    return element(parsed);
  case syntax::Expression::Kind::member:
  case syntax::Expression::Kind::arrow:
    return member(parsed);
  case syntax::Expression::Kind::call:
    return call(parsed);
  case syntax::Expression::Kind::cast:
    return cast(parsed);
  case syntax::Expression::Kind::size_of:
  case syntax::Expression::Kind::align_of:
    return measure(parsed);
  case syntax::Expression::Kind::compound_literal:
    return compound_literal(parsed);
  case syntax::Expression::Kind::statements:
    return statement_expression(parsed);
  case syntax::Expression::Kind::generic:
    return generic_selection(parsed);
  case syntax::Expression::Kind::label_address:
    return label_address(token);
  case syntax::Expression::Kind::next_argument:
    return next_argument(parsed);
  case syntax::Expression::Kind::same_types: {
    const Type* first = type_of(*parsed.types[0]);
    return make_constant(Scalar::i32, are_same(*first, *type_of(*parsed.types[1])) ? 1 : 0,
                         token.location);
  }
  case syntax::Expression::Kind::postfix:
    break;
  }
  return update(token, expression(*parsed.operands[0]),
                make_constant(Scalar::i32, 1, token.location), true);
}

Expression* Checker::measure(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  const size_t outer_sizes = sizes_.size();
  const Expression* operand = parsed.type == nullptr ? unevaluated(*parsed.operands[0]) : nullptr;
  const Type* type = operand != nullptr ? operand->type : type_of(*parsed.type);
  if (operand != nullptr && operand->bit_field.width > 0) {
    return report_error(location, message::bit_field_has_no_address, {"sizeof"});
  }
  if (parsed.kind == syntax::Expression::Kind::size_of) {
    return after_sizes(outer_sizes, size_of_type(type, location));
  }
  sizes_.resize(outer_sizes);
  const Variable* variable = operand != nullptr ? operand->variable : nullptr;
  const int alignment = std::max(element_of(*type).is_unaligned ? 1 : type->alignment(),
                                 variable != nullptr ? variable->least_alignment : 1);
  return make_constant(Scalar::u32, static_cast<Word>(alignment), location);
}

Expression* Checker::generic_selection(const syntax::Expression& parsed) {
  const Type* type = unevaluated(*parsed.operands[0])->type;
  if (type->is(Type::Kind::array) || type->is(Type::Kind::function)) {
    type = types_.pointer_to(type->is(Type::Kind::array) ? type->inner : type);
  }
  const syntax::Expression* chosen = nullptr;
  for (size_t i = 0; i < parsed.types.size(); i++) {
    const Type* wanted = parsed.types[i] != nullptr ? type_of(*parsed.types[i]) : nullptr;
    const bool matches =
        wanted != nullptr && !wanted->is_const && !wanted->is_volatile && are_same(*wanted, *type);
    chosen = matches || (wanted == nullptr && chosen == nullptr) ? parsed.operands[i + 1] : chosen;
  }
  return chosen != nullptr
             ? expression(*chosen)
             : report_error(parsed.token.location, message::no_generic_match, {type->spelling()});
}

} // namespace subpixel::cc
