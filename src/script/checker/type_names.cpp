// From a type as it is written to the type itself.
#include <algorithm>
#include <ranges>

#include "script/checker/checker.hpp"
#include "script/checker/messages.hpp"
#include "script/limits.hpp"

namespace subpixel::script {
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

const Type* Checker::type_of(const TypeName& written) {
  if (const auto found = resolved_.find(&written); found != resolved_.end()) {
    return found->second;
  }
  const Place place = written.name.place;
  if (++depth_ > 2 * limits::nesting) {
    faults_.report_nesting(place);
  }
  const Type* type = faults_.any() ? types_.number(Scalar::i32) : unqualified_type_of(written);
  depth_--;
  if (type->weight > limits::nesting) {
    faults_.report_nesting(place);
    type = types_.number(Scalar::i32);
  }
  return resolved_[&written] = types_.qualified(type, written.is_const, written.is_volatile);
}

const Type* Checker::unqualified_type_of(const TypeName& written) {
  switch (written.form) {
  case TypeName::Form::nothing:
    return types_.nothing();
  case TypeName::Form::number:
    return types_.number(written.scalar);
  case TypeName::Form::record:
    return record_type(written);
  case TypeName::Form::enumeration:
    return enumeration_type(written);
  case TypeName::Form::pointer:
    return types_.pointer_to(type_of(*written.inner));
  case TypeName::Form::array:
    return array_type(written);
  case TypeName::Form::function:
    return function_type(written);
  case TypeName::Form::alias:
    break;
  }
  const Symbol* symbol = find(written.name.text);
  return symbol != nullptr && symbol->alias != nullptr ? symbol->alias
                                                       : refuse_undeclared(written.name)->type;
}

const Type* Checker::array_type(const TypeName& written) {
  const Type* element = sized(type_of(*written.inner), written.name.place);
  if (written.length == nullptr) {
    return types_.array_of(element, 0);
  }
  const Node* length = constant(*written.length, &message::variable_length);
  return checked_array(element, signed_of(length->value), length->place);
}

const Type* Checker::checked_array(const Type* element, int64_t length, Place place) {
  if (length < 1) {
    refuse(place, message::bad_length, {std::to_string(length)});
  } else if (length > element->most_in_memory()) {
    refuse(place, message::too_much_memory, {std::to_string(limits::memory_bytes)});
  }
  return types_.array_of(element, faults_.any() ? 1 : static_cast<int>(length));
}

const Type* Checker::function_type(const TypeName& written) {
  Type type{.kind = Type::Kind::function,
            .is_variadic = written.is_variadic,
            .has_prototype = written.has_list,
            .inner = type_of(*written.inner)};
  if (type.inner->is(Type::Kind::array) || type.inner->is(Type::Kind::function)) {
    type.inner = refuse(written.name.place, message::cannot_return, {type.inner->spelling()})->type;
  }
  type.weight += type.inner->weight;
  for (const Declaration& parameter : written.list) {
    // An array is passed as a pointer, so its length, which may name a parameter, is not needed.
    const bool is_array = parameter.type->form == TypeName::Form::array;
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
const Checker::Tag* Checker::find_tag(const TypeName& written) const {
  for (const Scope& scope : std::views::reverse(scopes_)) {
    const auto found = scope.tags.find(written.name.text);
    if (found != scope.tags.end() && !written.name.text.empty()) {
      return &found->second;
    }
    if (written.has_list) {
      break;
    }
  }
  return nullptr;
}

const Type* Checker::record_type(const TypeName& written) {
  const std::string word = written.is_union ? "union" : "struct";
  const Token& name = written.name;
  const Tag* known = find_tag(written);
  if (known != nullptr &&
      (known->record == nullptr || known->record->is_union != written.is_union)) {
    return refuse(name.place, message::wrong_tag, {name.text, word})->type;
  }
  if (known == nullptr) {
    Record& fresh = types_.records.emplace_back(
        Record{name.text.empty() ? word : word + " " + name.text, written.is_union});
    const Type* type = types_.add({.kind = Type::Kind::record, .record = &fresh});
    known = &(scopes_.back().tags[name.text] = {type, &fresh});
  }
  const auto [type, record] = *known;
  if (!written.has_list) {
    return type;
  }
  if (record->size != 0 || record->is_being_defined) {
    return refuse(name.place, message::repeated_member, {record->spelling})->type;
  }

  record->is_being_defined = true;
  int end = 0;
  for (const Declaration& member : written.list) {
    add_member(*record, member, end);
  }
  if (end == 0) {
    return refuse(name.place, message::empty_record)->type;
  }
  record->size = aligned(end, record->alignment);
  return type;
}

void Checker::add_member(Record& record, const Declaration& written, int& end) {
  const Token& name = written.name;
  const Type* type = type_of(*written.type);
  if (type->is(Type::Kind::array) && type->length == 0) {
    refuse(name.place, message::unsupported_flexible_array);
  }
  const bool is_anonymous =
      written.type->form == TypeName::Form::record && written.type->name.text.empty();
  if (name.text.empty() && !is_anonymous) {
    return;
  }
  if (!name.text.empty() && !members_leading_to(record, name.text).empty()) {
    refuse(name.place, message::repeated_member, {name.text});
  }
  type = sized(type, name.place);
  const int offset = record.is_union ? 0 : aligned(end, type->alignment());
  const int weight = type->weight + (type->record != nullptr ? type->record->weight : 0);
  if (offset + type->size() > limits::memory_bytes) {
    refuse(name.place, message::too_much_memory, {std::to_string(limits::memory_bytes)});
  } else if (weight > limits::nesting) {
    faults_.report_nesting(name.place);
  }
  if (faults_.any()) {
    return;
  }
  record.members.push_back({name.text, type, offset});
  record.alignment = std::max(record.alignment, type->alignment());
  record.weight = std::max(record.weight, weight);
  record.has_const_member = record.has_const_member || holds_const(*type);
  end = std::max(end, offset + type->size());
}

const Type* Checker::enumeration_type(const TypeName& written) {
  const Token& name = written.name;
  const Tag* known = find_tag(written);
  if (!written.has_list) {
    return known != nullptr && known->record == nullptr
               ? known->type
               : refuse(name.place, message::wrong_tag, {name.text, "enum"})->type;
  }
  if (known != nullptr) {
    return refuse(name.place, message::repeated_member, {name.text})->type;
  }

  Enumeration& enumeration = types_.enumerations.emplace_back(
      Enumeration{name.text.empty() ? "enum" : "enum " + name.text});
  Word next = 0;
  int64_t least = 0;
  int64_t most = 0;
  for (const Declaration& enumerator : written.list) {
    if (enumerator.initializer != nullptr) {
      next = constant(*enumerator.initializer->value)->value;
    }
    least = std::min(least, signed_of(next));
    most = std::max(most, signed_of(next));
    const Scalar type =
        next == wrapped(next, Scalar::i32) ? Scalar::i32 : smallest_holding(least, most);
    add(enumerator.name, {.enumerator = make_constant(type, next, enumerator.name.place)});
    enumeration.values.emplace_back(enumerator.name.text, next++);
  }
  const Type* type = types_.add({.kind = Type::Kind::number,
                                 .scalar = smallest_holding(least, most),
                                 .enumeration = &enumeration});
  scopes_.back().tags[name.text] = {type};
  return type;
}

const Type* Checker::sized(const Type* type, Place place) {
  return type->size() > 0 ? type : refuse(place, message::has_no_size, {type->spelling()})->type;
}

} // namespace subpixel::script
