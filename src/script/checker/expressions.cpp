// Literals, elements, members and calls.
#include <algorithm>

#include "script/checker/checker.hpp"
#include "script/checker/messages.hpp"
#include "script/lexer/literals.hpp"
#include "script/limits.hpp"

namespace subpixel::script {

Node* Checker::expression(const Expression& written) {
  if (++depth_ > 2 * limits::nesting) {
    faults_.report_nesting(written.token.place);
  }
  Node* node = faults_.any() ? make_constant(Scalar::i32, 0, {}) : expression_by_form(written);
  depth_--;
  return node;
}

Node* Checker::expression_by_form(const Expression& written) {
  const Token& token = written.token;
  switch (written.form) {
  case Expression::Form::name:
    return named(token);
  case Expression::Form::literal:
    return literal(token);
  case Expression::Form::strings:
    return string(written);
  case Expression::Form::prefix:
    return prefix(written);
  case Expression::Form::binary:
    return binary(written);
  case Expression::Form::assignment:
    return assignment(written);
  case Expression::Form::conditional:
    return conditional(written);
  case Expression::Form::index:
    return element(written);
  case Expression::Form::member:
  case Expression::Form::arrow:
    return member(written);
  case Expression::Form::call:
    return call(written);
  case Expression::Form::cast:
    return cast(written);
  case Expression::Form::size_of:
    return size(written);
  case Expression::Form::compound_literal:
    return compound_literal(written);
  case Expression::Form::postfix:
    break;
  }
  Node* step =
      update(token, expression(*written.operands[0]), make_constant(Scalar::i32, 1, token.place));
  step->gives_old_value = true;
  return step;
}

Node* Checker::literal(const Token& token) {
  const Literal read = token.kind == Token::Kind::number ? number_value(token, faults_)
                                                         : character_value(token, faults_);
  return make_constant(read.type, read.value, token.place);
}

Node* Checker::string(const Expression& written) {
  std::string bytes;
  for (const Expression* piece : written.operands) {
    bytes += string_value(piece->token, faults_);
  }
  return string_constant(std::move(bytes), written.token.place);
}

Node* Checker::string_constant(std::string bytes, Place place) {
  bytes += '\0';
  const Type* type = checked_array(types_.number(Scalar::u8), std::ssize(bytes), place);
  Node* node = make(Node::Form::variable, type, place);
  node->variable = &program_.variables.emplace_back(
      Variable{.type = type, .place = place, .is_static = true, .bytes = std::move(bytes)});
  return node;
}

Node* Checker::compound_literal(const Expression& written) {
  const Place place = written.token.place;
  const bool is_static = function_ == nullptr;
  Variable& variable = program_.variables.emplace_back(Variable{.type = type_of(*written.type),
                                                                .place = place,
                                                                .is_static = is_static,
                                                                .is_addressed = true});
  initialize(variable, *written.initializer);
  Node* node = make(is_static ? Node::Form::variable : Node::Form::literal, variable.type, place);
  node->variable = &variable;
  return node;
}

Node* Checker::dereferenced(Node* pointer, const Token& sign) {
  const Type* type = pointer->type;
  if (!type->is_pointer() || type->inner->is(Type::Kind::nothing)) {
    return refuse(sign.place, message::bad_operand, {sign.is("[") ? "[ ]" : "*", type->spelling()});
  }
  return make(Node::Form::dereference, type->inner, sign.place, {pointer});
}

Node* Checker::element(const Expression& written) {
  const Token& sign = written.token;
  Node* whole = expression(*written.operands[0]);
  Node* index = expression(*written.operands[1]);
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
    return refuse(index->place, message::bad_index, {index->type->spelling()});
  }
  // The machine knows only whole objects. A row, or an array in a struct, is checked here.
  if (length > 0) {
    index = make(Node::Form::checked_index, index->type, sign.place, {index});
    index->amount = length;
    index->name = whole->name;
  }
  Node* result = dereferenced(pointer_arithmetic(sign, Operator::add, whole, index), sign);
  result->name = whole->name + "[…]";
  return result;
}

Node* Checker::member(const Expression& written) {
  const Token& name = written.token;
  const bool is_arrow = written.form == Expression::Form::arrow;
  Node* whole = value_of(*written.operands[0]);
  const std::string spelled = whole->name + (is_arrow ? "->" : ".") + name.text;
  const bool points_to_record = whole->type->is_pointer() && whole->type->inner->record != nullptr;
  if (is_arrow ? whole->type->record != nullptr : points_to_record) {
    return refuse(name.place, is_arrow ? message::needs_dot : message::needs_arrow, {name.text});
  }
  if (points_to_record) {
    whole = dereferenced(whole, name);
  }

  const Record* record = whole->type->record;
  const auto path = record != nullptr && record->size > 0 ? members_leading_to(*record, name.text)
                                                          : std::vector<const Member*>{};
  if (path.empty()) {
    return refuse(name.place, message::no_member, {whole->type->spelling(), name.text});
  }
  const Type* type =
      types_.qualified(path.back()->type, whole->type->is_const, whole->type->is_volatile);
  Node* node = make(Node::Form::member, type, name.place, {whole});
  for (const Member* step : path) {
    node->amount += step->offset;
  }
  node->name = spelled;
  return node;
}

Node* Checker::size(const Expression& written) {
  const Place place = written.token.place;
  const Type* type =
      written.type != nullptr ? type_of(*written.type) : expression(*written.operands[0])->type;
  return make_constant(Scalar::u32, static_cast<Word>(sized(type, place)->size()), place);
}

Node* Checker::call(const Expression& written) {
  const Place place = written.token.place;
  Node* callee = value_of(*written.operands[0]);
  const Type* type = callee->type->inner;
  if (type == nullptr || !type->is(Type::Kind::function)) {
    return refuse(place, message::not_a_function, {callee->type->spelling()});
  }
  const size_t wanted = type->parameters.size();
  const size_t given = written.operands.size() - 1;
  if (given < wanted || (given > wanted && !type->is_variadic)) {
    return refuse(place, message::argument_count,
                  {written.token.text, std::to_string(wanted), std::to_string(given)});
  }

  std::vector<Node*> operands{callee};
  for (size_t i = 0; i < given; i++) {
    Node* argument = value_of(*written.operands[i + 1]);
    const Type* passed = argument->type;
    if (i < wanted) {
      passed = type->parameters[i];
    } else if (passed->is(Type::Kind::record)) {
      refuse(argument->place, message::bad_extra_argument, {passed->spelling()});
    } else if (passed->is_number()) {
      passed = types_.number(is_real(passed->scalar) ? Scalar::f64 : promotion_of(passed->scalar));
    }
    operands.push_back(as_if_assigned(argument, passed));
  }
  const Type* result =
      type->inner->is(Type::Kind::nothing) ? type->inner : sized(type->inner, place);
  return make(Node::Form::call, result, place, std::move(operands));
}

} // namespace subpixel::script
