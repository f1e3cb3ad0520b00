// Literals, elements, members and sizes.
#include <algorithm>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/checker/record_layout.hpp"
#include "cc/lexer/literals.hpp"
#include "cc/lexer/spelling.hpp"

namespace subpixel::cc {
namespace {

// Before C had flexible arrays, a struct ended in an array of 1 and was given more room.
bool is_struct_hack(const Expression& array) {
  if (!array.is(Expression::Kind::member) || array.type->length != 1) {
    return false;
  }
  const Expression& whole = *array.operands[0];
  return whole.is(Expression::Kind::dereference) &&
         whole.type->record->members.back().offset == array.amount;
}

std::string nearest_member(const Record& record, const std::string& name) {
  for (const auto& [known, index] : record.index) {
    if (is_near(known, name)) {
      return known;
    }
  }
  return "";
}

} // namespace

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

Expression* Checker::literal(const Token& token) {
  const Literal read = token.kind == Token::Kind::number ? number_value(token, errors_)
                                                         : character_value(token, errors_);
  Expression* node = make_constant(read.type, read.value, token.location);
  node->type = types_.number(read.type, read.is_long);
  return node;
}

Expression* Checker::string(const syntax::Expression& parsed) {
  Tokens pieces;
  for (const syntax::Expression* piece : parsed.operands) {
    pieces.push_back(piece->token);
  }
  StringLiteral text = string_value(pieces, errors_);
  return string_constant(std::move(text.bytes), parsed.token.location, text.element);
}

Expression* Checker::string_constant(std::string bytes, SourceLocation location, Scalar element) {
  const int size = size_of(element);
  bytes.append(static_cast<size_t>(size), '\0');
  const Type* type = checked_array(size == 1 ? types_.plain_char() : types_.number(element),
                                   std::ssize(bytes) / size, location);
  Variable& variable = new_variable("", type, location);
  variable.is_static = variable.is_string = true;
  variable.bytes = std::move(bytes);
  return variable_node(variable, location);
}

Expression* Checker::compound_literal(const syntax::Expression& parsed) {
  const SourceLocation location = parsed.token.location;
  Variable& variable = new_variable("", type_of(*parsed.type), location);
  variable.is_static = open_ == nullptr || needs_constant_;
  variable.is_address_taken = true;
  initialize(variable, *parsed.initializer);
  Expression* node = variable_node(variable, location);
  node->kind = variable.is_static ? Expression::Kind::variable : Expression::Kind::compound_literal;
  return node;
}

Expression* Checker::dereferenced(Expression* pointer, const Token& sign) {
  const Type* type = pointer->type;
  if (!type->is_pointer()) {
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
  const int length = is_struct_hack(*whole) ? 0 : whole->type->length;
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
  if (record != nullptr && !record->is_complete) {
    return report_error(name.location, message::members_unknown, {record->spelling});
  }
  const auto path =
      record != nullptr ? members_leading_to(*record, name.text) : std::vector<const Member*>{};
  if (path.empty()) {
    const std::string nearest = record != nullptr ? nearest_member(*record, name.text) : "";
    return report_error(name.location, nearest.empty() ? message::no_member : message::misspelled_member,
                        {whole->type->spelling(), name.text, nearest});
  }
  Expression* node = make(Expression::Kind::member, whole->type, name.location, {whole});
  for (const Member* step : path) {
    const Type& outer = *node->type;
    const MemberAccess access = access_to(*step, outer);
    node->type =
        types_.qualified(step->type, outer.is_const, outer.is_volatile, access.is_unaligned);
    node->amount += access.offset;
    node->bit_field = access.bit_field;
  }
  node->name = spelled;
  return node;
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
