// From a type as it is written to the type itself.
#include <algorithm>
#include <ranges>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/limits.hpp"

namespace subpixel::cc {
namespace {

// On the GBA an enum is the smallest type that holds its values.
Scalar smallest_holding(int64_t least, int64_t most) {
  constexpr Scalar choices[] = {Scalar::u8,  Scalar::i8,  Scalar::u16,
                                Scalar::i16, Scalar::u32, Scalar::i32};
  for (const Scalar type : choices) {
    if (signed_of(wrapped(least, type)) == least && signed_of(wrapped(most, type)) == most) {
      return type;
    }
  }
  return Scalar::i64;
}

bool holds_const(const Type& type) {
  return type.is_const || (type.is(Type::Kind::array) && holds_const(*type.inner)) ||
         (type.record != nullptr && type.record->has_const_member);
}

} // namespace

std::vector<const Member*> members_leading_to(const Record& record, const std::string& name) {
  for (const Member& member : record.members) {
    if (member.name == name) {
      return {&member};
    }
    if (member.name.empty() && member.type->record != nullptr) {
      std::vector<const Member*> path = members_leading_to(*member.type->record, name);
      if (!path.empty()) {
        path.insert(path.begin(), &member);
        return path;
      }
    }
  }
  return {};
}

const Type* Checker::type_of(const TypeName& parsed) {
  if (const auto found = resolved_.find(&parsed); found != resolved_.end()) {
    return found->second;
  }
  const SourceLocation location = parsed.name.location;
  if (++depth_ > 2 * limits::nesting) {
    errors_.report_nesting(location);
  }
  const Type* type = errors_.any() ? types_.number(Scalar::i32) : unqualified_type_of(parsed);
  depth_--;
  if (type->weight > limits::nesting) {
    errors_.report_nesting(location);
    type = types_.number(Scalar::i32);
  }
  return resolved_[&parsed] = types_.qualified(type, parsed.is_const, parsed.is_volatile);
}

const Type* Checker::unqualified_type_of(const TypeName& parsed) {
  switch (parsed.kind) {
  case TypeName::Kind::void_type:
    return types_.void_type();
  case TypeName::Kind::number:
    return types_.number(parsed.scalar);
  case TypeName::Kind::record:
    return record_type(parsed);
  case TypeName::Kind::enumeration:
    return enumeration_type(parsed);
  case TypeName::Kind::pointer:
    return types_.pointer_to(type_of(*parsed.inner));
  case TypeName::Kind::array:
    return array_type(parsed);
  case TypeName::Kind::function:
    return function_type(parsed);
  case TypeName::Kind::typedef_name:
    break;
  }
  const Symbol* symbol = find(parsed.name.text);
  return symbol != nullptr && symbol->alias != nullptr ? symbol->alias
                                                       : report_undeclared(parsed.name)->type;
}

const Type* Checker::array_type(const TypeName& parsed) {
  const Type* element = sized(type_of(*parsed.inner), parsed.name.location);
  if (parsed.length == nullptr) {
    return types_.array_of(element, 0);
  }
  const Expression* length = constant(*parsed.length, &message::variable_length);
  return checked_array(element, signed_of(length->value), length->location);
}

const Type* Checker::checked_array(const Type* element, int64_t length, SourceLocation location) {
  if (length < 1) {
    report_error(location, message::bad_length, {std::to_string(length)});
  } else if (length > element->most_in_memory()) {
    report_error(location, message::too_much_memory, {std::to_string(limits::memory_bytes)});
  }
  return types_.array_of(element, errors_.any() ? 1 : static_cast<int>(length));
}

const Type* Checker::function_type(const TypeName& parsed) {
  Type type{.kind = Type::Kind::function,
            .is_variadic = parsed.is_variadic,
            .has_prototype = parsed.has_list,
            .inner = type_of(*parsed.inner)};
  if (type.inner->is(Type::Kind::array) || type.inner->is(Type::Kind::function)) {
    type.inner =
        report_error(parsed.name.location, message::cannot_return, {type.inner->spelling()})->type;
  }
  type.weight += type.inner->weight;
  for (const Declaration& parameter : parsed.list) {
    // An array is passed as a pointer, so its length, which may name a parameter, is not needed.
    const bool is_array = parameter.type->kind == TypeName::Kind::array;
    const Type* passed = type_of(is_array ? *parameter.type->inner : *parameter.type);
    if (is_array || passed->is(Type::Kind::function)) {
      passed = types_.pointer_to(passed);
    } else if (passed->is(Type::Kind::array)) {
      passed = types_.pointer_to(passed->inner);
    }
    type.parameters.push_back(passed);
    type.weight += passed->weight;
  }
  return types_.add(std::move(type));
}

// A definition looks in its own scope alone.
const Checker::Tag* Checker::find_tag(const TypeName& parsed) const {
  for (const Scope& scope : std::views::reverse(scopes_)) {
    const auto found = scope.tags.find(parsed.name.text);
    if (found != scope.tags.end() && !parsed.name.text.empty()) {
      return &found->second;
    }
    if (parsed.has_list) {
      break;
    }
  }
  return nullptr;
}

const Type* Checker::record_type(const TypeName& parsed) {
  const std::string word = parsed.is_union ? "union" : "struct";
  const Token& name = parsed.name;
  const Tag* known = find_tag(parsed);
  if (known != nullptr &&
      (known->record == nullptr || known->record->is_union != parsed.is_union)) {
    return report_error(name.location, message::wrong_tag, {name.text, word})->type;
  }
  if (known == nullptr) {
    Record& fresh = types_.records.emplace_back(
        Record{name.text.empty() ? word : word + " " + name.text, parsed.is_union});
    const Type* type = types_.add({.kind = Type::Kind::record, .record = &fresh});
    known = &(scopes_.back().tags[name.text] = {type, &fresh});
  }
  const auto [type, record] = *known;
  if (!parsed.has_list) {
    return type;
  }
  if (record->size != 0 || record->is_being_defined) {
    return report_error(name.location, message::repeated_member, {record->spelling})->type;
  }

  record->is_being_defined = true;
  int end = 0;
  for (const Declaration& member : parsed.list) {
    add_member(*record, member, end);
  }
  if (end == 0) {
    return report_error(name.location, message::empty_record)->type;
  }
  record->size = aligned(end, record->alignment);
  return type;
}

void Checker::add_member(Record& record, const Declaration& parsed, int& end) {
  const Token& name = parsed.name;
  const Type* type = type_of(*parsed.type);
  if (type->is(Type::Kind::array) && type->length == 0) {
    report_error(name.location, message::unsupported_flexible_array);
  }
  const bool is_anonymous =
      parsed.type->kind == TypeName::Kind::record && parsed.type->name.text.empty();
  if (name.text.empty() && !is_anonymous) {
    return;
  }
  if (!name.text.empty() && !members_leading_to(record, name.text).empty()) {
    report_error(name.location, message::repeated_member, {name.text});
  }
  type = sized(type, name.location);
  const int offset = record.is_union ? 0 : aligned(end, type->alignment());
  const int weight = type->weight + (type->record != nullptr ? type->record->weight : 0);
  if (offset + type->size() > limits::memory_bytes) {
    report_error(name.location, message::too_much_memory, {std::to_string(limits::memory_bytes)});
  } else if (weight > limits::nesting) {
    errors_.report_nesting(name.location);
  }
  if (errors_.any()) {
    return;
  }
  record.members.push_back({name.text, type, offset});
  record.alignment = std::max(record.alignment, type->alignment());
  record.weight = std::max(record.weight, weight);
  record.has_const_member = record.has_const_member || holds_const(*type);
  end = std::max(end, offset + type->size());
}

const Type* Checker::enumeration_type(const TypeName& parsed) {
  const Token& name = parsed.name;
  const Tag* known = find_tag(parsed);
  if (!parsed.has_list) {
    return known != nullptr && known->record == nullptr
               ? known->type
               : report_error(name.location, message::wrong_tag, {name.text, "enum"})->type;
  }
  if (known != nullptr) {
    return report_error(name.location, message::repeated_member, {name.text})->type;
  }

  Enumeration& enumeration = types_.enumerations.emplace_back(
      Enumeration{name.text.empty() ? "enum" : "enum " + name.text});
  Word next = 0;
  int64_t least = 0;
  int64_t most = 0;
  for (const Declaration& enumerator : parsed.list) {
    if (enumerator.initializer != nullptr) {
      next = constant(*enumerator.initializer->value)->value;
    }
    least = std::min(least, signed_of(next));
    most = std::max(most, signed_of(next));
    const Scalar type =
        next == wrapped(next, Scalar::i32) ? Scalar::i32 : smallest_holding(least, most);
    add(enumerator.name, {.enumerator = make_constant(type, next, enumerator.name.location)});
    enumeration.values.emplace_back(enumerator.name.text, next++);
  }
  const Type* type = types_.add({.kind = Type::Kind::number,
                                 .scalar = smallest_holding(least, most),
                                 .enumeration = &enumeration});
  scopes_.back().tags[name.text] = {type};
  return type;
}

const Type* Checker::sized(const Type* type, SourceLocation location) {
  return type->size() > 0 ? type
                          : report_error(location, message::has_no_size, {type->spelling()})->type;
}

} // namespace subpixel::cc
