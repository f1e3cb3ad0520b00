// The ways into an object: *, [], . and ->.
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/checker/record_layout.hpp"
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
    return report_error(name.location,
                        nearest.empty() ? message::no_member : message::misspelled_member,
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

} // namespace subpixel::cc
