// Literals, elements, members and calls.
#include <algorithm>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/literals.hpp"
#include "cc/limits.hpp"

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
    return size(parsed);
  case syntax::Expression::Kind::compound_literal:
    return compound_literal(parsed);
  case syntax::Expression::Kind::postfix:
    break;
  }
  Expression* step =
      update(token, expression(*parsed.operands[0]), make_constant(Scalar::i32, 1, token.location));
  step->gives_old_value = true;
  return step;
}

Expression* Checker::literal(const Token& token) {
  const Literal read = token.kind == Token::Kind::number ? number_value(token, errors_)
                                                         : character_value(token, errors_);
  return make_constant(read.type, read.value, token.location);
}

Expression* Checker::string(const syntax::Expression& parsed) {
  std::string bytes;
  for (const syntax::Expression* piece : parsed.operands) {
    bytes += string_value(piece->token, errors_);
  }
  return string_constant(std::move(bytes), parsed.token.location);
}

Expression* Checker::string_constant(std::string bytes, SourceLocation location) {
  bytes += '\0';
  const Type* type = checked_array(types_.number(Scalar::u8), std::ssize(bytes), location);
  Expression* node = make(Expression::Kind::variable, type, location);
  node->variable = &program_.variables.emplace_back(
      Variable{.type = type, .location = location, .is_static = true, .bytes = std::move(bytes), .is_string = true});
  return node;
}

Expression* Checker::compound_literal(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  const bool is_static = function_ == nullptr;
  Variable& variable = program_.variables.emplace_back(Variable{.type = type_of(*parsed.type),
                                                                .location = location,
                                                                .is_static = is_static,
                                                                .is_address_taken = true});
  initialize(variable, *parsed.initializer);
  Expression* node =
      make(is_static ? Expression::Kind::variable : Expression::Kind::compound_literal,
           variable.type, location);
  node->variable = &variable;
  return node;
}

Expression* Checker::dereferenced(Expression* pointer, const Token& sign) {
  const Type* type = pointer->type;
  if (!type->is_pointer() || type->inner->is(Type::Kind::void_type)) {
    return report_error(sign.location, message::bad_operand,
                        {sign.is("[") ? "[ ]" : "*", type->spelling()});
  }
  return make(Expression::Kind::dereference, type->inner, sign.location, {pointer});
}

Expression* Checker::element(const syntax::Expression& parsed) {
  const Token& sign = parsed.token;
  Expression* whole = expression(*parsed.operands[0]);
  Expression* index = expression(*parsed.operands[1]);
  if (whole->type->is_integer() && index->type->inner != nullptr) {
    std::swap(whole, index);
  }
  const int length = whole->type->length;
  whole = decayed(whole);
  index = decayed(index);
  if (!whole->type->is_pointer()) {
    return dereferenced(whole, sign);
  }
  if (!index->type->is_integer()) {
    return report_error(index->location, message::bad_index, {index->type->spelling()});
  }
  // The machine knows only whole objects. A row, or an array in a struct, is checked here.
  if (length > 0) {
    index = make(Expression::Kind::checked_index, index->type, sign.location, {index});
    index->amount = length;
    index->name = whole->name;
  }
  Expression* result = dereferenced(pointer_arithmetic(sign, Operator::add, whole, index), sign);
  result->name = whole->name + "[…]";
  return result;
}

Expression* Checker::member(const syntax::Expression& parsed) {
  const Token& name = parsed.token;
  const bool is_arrow = parsed.kind == syntax::Expression::Kind::arrow;
  Expression* whole = rvalue(*parsed.operands[0]);
  const std::string spelled = whole->name + (is_arrow ? "->" : ".") + name.text;
  const bool points_to_record = whole->type->is_pointer() && whole->type->inner->record != nullptr;
  if (is_arrow ? whole->type->record != nullptr : points_to_record) {
    return report_error(name.location, is_arrow ? message::needs_dot : message::needs_arrow,
                        {name.text});
  }
  if (points_to_record) {
    whole = dereferenced(whole, name);
  }

  const Record* record = whole->type->record;
  const auto path = record != nullptr && record->size > 0 ? members_leading_to(*record, name.text)
                                                          : std::vector<const Member*>{};
  if (path.empty()) {
    return report_error(name.location, message::no_member, {whole->type->spelling(), name.text});
  }
  const Type* type =
      types_.qualified(path.back()->type, whole->type->is_const, whole->type->is_volatile);
  Expression* node = make(Expression::Kind::member, type, name.location, {whole});
  for (const Member* step : path) {
    node->amount += step->offset;
  }
  node->name = spelled;
  return node;
}

Expression* Checker::size(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  const Type* type =
      parsed.type != nullptr ? type_of(*parsed.type) : expression(*parsed.operands[0])->type;
  return make_constant(Scalar::u32, static_cast<Word>(sized(type, location)->size()), location);
}

Expression* Checker::call(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Expression* callee = rvalue(*parsed.operands[0]);
  const Type* type = callee->type->inner;
  if (type == nullptr || !type->is(Type::Kind::function)) {
    return report_error(location, message::not_a_function, {callee->type->spelling()});
  }
  const size_t wanted = type->parameters.size();
  const size_t given = parsed.operands.size() - 1;
  if (given < wanted || (given > wanted && !type->is_variadic)) {
    return report_error(location, message::argument_count,
                        {parsed.token.text, std::to_string(wanted), std::to_string(given)});
  }

  std::vector<Expression*> operands{callee};
  for (size_t i = 0; i < given; i++) {
    Expression* argument = rvalue(*parsed.operands[i + 1]);
    const Type* passed = argument->type;
    if (i < wanted) {
      passed = type->parameters[i];
    } else if (passed->is(Type::Kind::record)) {
      report_error(argument->location, message::bad_extra_argument, {passed->spelling()});
    } else if (passed->is_number()) {
      passed = types_.number(is_floating_type(passed->scalar) ? Scalar::f64
                                                              : promotion_of(passed->scalar));
    }
    operands.push_back(as_if_assigned(argument, passed));
  }
  const Type* result =
      type->inner->is(Type::Kind::void_type) ? type->inner : sized(type->inner, location);
  return make(Expression::Kind::call, result, location, std::move(operands));
}

} // namespace subpixel::cc
