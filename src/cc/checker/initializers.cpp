// Flattens an initialiser, with its braces or without them, into values at offsets.
#include <algorithm>
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/limits.hpp"

namespace subpixel::cc {
namespace {

bool is_known_at_start(const Expression* node);

bool has_fixed_address(const Expression* location) {
  switch (location->kind) {
  case Expression::Kind::function:
    return true;
  case Expression::Kind::variable:
    return location->variable->is_static;
  case Expression::Kind::member:
    return has_fixed_address(location->operands[0]);
  case Expression::Kind::dereference:
    return is_known_at_start(location->operands[0]);
  default:
    return false;
  }
}

bool is_known_at_start(const Expression* node) {
  switch (node->kind) {
  case Expression::Kind::address:
    return has_fixed_address(node->operands[0]);
  case Expression::Kind::variable:
    // A string, or a constant that has been filled already.
    return node->variable->is_static && (node->variable->name.empty() || node->type->is_const);
  case Expression::Kind::constant:
  case Expression::Kind::conversion:
  case Expression::Kind::binary:
  case Expression::Kind::conditional:
  case Expression::Kind::pointer_step:
  case Expression::Kind::checked_index:
    return std::ranges::all_of(node->operands, is_known_at_start);
  default:
    return false;
  }
}

bool is_string_for(const Type& type, const Expression* value) {
  return type.is(Type::Kind::array) && type.inner->is_integer() && type.inner->size() == 1 &&
         value->is(Expression::Kind::variable) && value->variable->is_string;
}

// If not, the value is for its first element or member.
bool takes_whole(const Type& type, const Expression* value) {
  return type.is_scalar() || is_string_for(type, value) ||
         (type.record != nullptr && type.record == value->type->record);
}

int room_in(const Type& type) {
  if (type.is(Type::Kind::array)) {
    return type.length > 0 ? type.length : type.inner->most_in_memory();
  }
  return type.record != nullptr ? static_cast<int>(type.record->members.size()) : 1;
}

} // namespace

void Checker::initialize(Variable& variable, const syntax::Initializer& parsed) {
  const Type* type = variable.type;
  const bool is_open = type->is(Type::Kind::array) && type->length == 0;
  if (!is_open) {
    sized(type, variable.location);
  }
  if (errors_.any()) {
    return;
  }
  variable.is_being_initialized = true;
  const int length = fill(variable, {type}, parsed);
  variable.is_being_initialized = false;
  variable.has_initializer = true;
  if (is_open) {
    variable.type = checked_array(type->inner, length, parsed.location);
  }

  const std::vector<InitialValue>& initial_values = variable.initial_values;
  if (type->is_const && type->is_number() && initial_values.size() == 1 &&
      initial_values[0].value->is(Expression::Kind::constant)) {
    variable.constant = initial_values[0].value->value;
  }
}

int Checker::fill(Variable& variable, Cursor whole, const syntax::Initializer& parsed) {
  if (parsed.value != nullptr) {
    return fill_with_value(variable, whole, expression(*parsed.value));
  }
  // A string may have braces round it.
  const syntax::Initializer* only = parsed.items.size() == 1 ? parsed.items[0] : nullptr;
  if (only != nullptr && only->value != nullptr &&
      only->value->kind == syntax::Expression::Kind::strings) {
    if (Expression* text = string(*only->value); is_string_for(*whole.type, text)) {
      return fill_with_value(variable, whole, text);
    }
  }
  depth_++;
  const int length = fill_from_list(variable, whole, parsed);
  depth_--;
  return length;
}

int Checker::fill_from_list(Variable& variable, Cursor whole, const syntax::Initializer& list) {
  // The last is the innermost array or struct that has been entered without braces.
  std::vector<Cursor> path{whole};
  const auto is_full = [&path] { return path.back().index >= room_in(*path.back().type); };
  const auto advance = [&path] {
    Cursor& inner = path.back();
    const bool is_union = inner.type->record != nullptr && inner.type->record->is_union;
    inner.index = is_union ? room_in(*inner.type) : inner.index + 1;
  };

  int length = 0;
  for (const syntax::Initializer* item : list.items) {
    designate(path, *item);
    if (is_full()) {
      report_error(item->location, message::too_many_initializers, {whole.type->spelling()});
    }
    if (errors_.any()) {
      break;
    }
    length = std::max(length, path.front().index + 1);
    if (item->value == nullptr) {
      fill(variable, path.back().current(), *item);
    } else {
      Expression* value = expression(*item->value);
      while (!takes_whole(*path.back().current().type, value)) {
        path.push_back(path.back().current());
      }
      fill_with_value(variable, path.back().current(), value);
    }
    for (advance(); path.size() > 1 && is_full(); advance()) {
      path.pop_back();
    }
  }
  return length;
}

Checker::Cursor Checker::Cursor::current() const {
  if (type->is(Type::Kind::array)) {
    return {type->inner, offset + index * type->inner->size()};
  }
  if (type->record == nullptr) {
    return {type, offset};
  }
  const Member& member = type->record->members[static_cast<size_t>(index)];
  return {member.type, offset + member.offset};
}

int Checker::fill_with_value(Variable& variable, Cursor target, Expression* value) {
  const Type* type = target.type;
  int size = type->size();
  if (is_string_for(*type, value)) {
    // An array that is just long enough goes without the final 0.
    if (size > 0 && value->type->length > size + 1) {
      report_error(value->location, message::too_many_initializers, {type->spelling()});
    }
    size = size > 0 ? std::min(size, value->type->length) : value->type->length;
  } else if (type->is(Type::Kind::array)) {
    report_error(value->location, message::needs_braces);
  } else {
    value = as_if_assigned(decayed(value), type);
  }
  if (variable.is_static && !is_known_at_start(value)) {
    report_error(value->location, message::not_static);
  }
  variable.initial_values.push_back({target.offset, value, size});
  return size;
}

void Checker::designate(std::vector<Cursor>& path, const syntax::Initializer& item) {
  for (const syntax::Initializer::Designator& designator : item.designators) {
    if (&designator == item.designators.data()) {
      path.resize(1);
    } else {
      path.push_back(path.back().current());
    }
    const Type& type = *path.back().type;
    bool is_found = false;
    if (designator.index != nullptr && type.is(Type::Kind::array)) {
      const Word index = constant(*designator.index)->value;
      is_found = std::cmp_less(index, room_in(type));
      if (type.length == 0) {
        checked_array(type.inner, signed_of(index + 1), item.location);
      }
      path.back().index = static_cast<int>(index);
    } else if (designator.index == nullptr && type.record != nullptr) {
      for (const Member* member : members_leading_to(*type.record, designator.member.text)) {
        if (std::exchange(is_found, true)) {
          path.push_back(path.back().current());
        }
        path.back().index = static_cast<int>(member - path.back().type->record->members.data());
      }
    }
    if (!is_found) {
      report_error(item.location, message::bad_designator, {type.spelling()});
      return;
    }
  }
}

} // namespace subpixel::cc
