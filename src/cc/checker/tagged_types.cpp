// Structs, unions and enums.
#include <algorithm>
#include <ranges>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/checker/record_layout.hpp"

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
  return least < 0 ? Scalar::i64 : Scalar::u64;
}

bool holds_const(const Type& type) {
  const Type& element = element_of(type);
  return element.is_const || (element.record != nullptr && element.record->has_const_member);
}

// An int and a long count as one, since `fix` may be either.
bool is_same_member(const Member& one, const Member& other) {
  const bool are_numbers = one.type->is(Type::Kind::number) && other.type->is(Type::Kind::number);
  return one.name == other.name && one.offset == other.offset && one.bit_width == other.bit_width &&
         (are_numbers ? one.type->scalar == other.type->scalar
                      : are_compatible(*one.type, *other.type));
}

// Returns a name that the record has already, or nothing.
std::string add_to_index(Record& record, const Member& member) {
  const size_t at = record.members.size();
  if (!member.name.empty()) {
    return record.index.emplace(member.name, at).second ? "" : member.name;
  }
  for (const auto& [name, inner] : member.type->record->index) {
    if (!record.index.emplace(name, at).second) {
      return name;
    }
  }
  return "";
}

} // namespace

const Tag* Checker::find_tag(const TypeName& parsed, bool is_own_scope_only) {
  const std::string& name = parsed.name.text;
  if (name.empty()) {
    return nullptr;
  }
  for (const Scope& scope : std::views::reverse(scopes_)) {
    if (const auto found = scope.tags.find(name); found != scope.tags.end()) {
      return &found->second;
    }
    if (is_own_scope_only) {
      return nullptr;
    }
  }
  return context_.library != nullptr ? context_.library->provide_tag(name) : nullptr;
}

// Declares it if it is new.
const Tag& Checker::record_tag(const TypeName& parsed, bool is_own_scope_only) {
  const std::string word = parsed.is_union ? "union" : "struct";
  const Token& name = parsed.name;
  if (const Tag* known = find_tag(parsed, is_own_scope_only)) {
    if (known->record != nullptr && known->record->is_union == parsed.is_union) {
      return *known;
    }
    report_error(name.location, message::wrong_tag, {name.text, word});
  }
  Record& fresh = types_.records.emplace_back(
      Record{name.text.empty() ? word : word + " " + name.text, parsed.is_union});
  fresh.unit = file_;
  const Type* type = types_.add({.kind = Type::Kind::record, .record = &fresh});
  return scopes_.back().tags[name.text] = {type, &fresh, name.location};
}

const Type* Checker::record_type(const TypeName& parsed) {
  const SourceLocation location = parsed.name.location;
  const auto [type, record, earlier] = record_tag(parsed, parsed.has_list);
  if (!parsed.has_list) {
    return type;
  }
  if (record->is_being_defined) {
    if (!context_.may_repeat_records || !record->is_complete || !repeats(*record, parsed)) {
      report_repeated({Token::Kind::name, record->spelling, location}, earlier);
    }
    return type;
  }
  scopes_.back().tags[parsed.name.text].location = location;
  define_record(*record, parsed);
  return type;
}

bool Checker::repeats(const Record& record, const TypeName& parsed) {
  Record again{record.spelling, record.is_union};
  define_record(again, parsed);
  return std::ranges::equal(record.members, again.members, is_same_member);
}

void Checker::define_record(Record& record, const TypeName& parsed) {
  record.is_being_defined = true;
  const Attributes attributes = attributes_of(parsed.attributes);
  RecordLayout layout(record, {attributes.is_packed, attributes.alignment}, parsed.packing);
  for (const Declaration& member : parsed.list) {
    if (member.body != nullptr) {
      assertion(*member.body);
    } else if (!errors_.any()) {
      add_member(record, member, layout);
    }
  }
  record.size = errors_.any() ? 0 : aligned(static_cast<int>(layout.end()), record.alignment);
  record.is_complete = !errors_.any();
}

void Checker::add_member(Record& record, const Declaration& parsed, RecordLayout& layout) {
  const Token& name = parsed.name;
  const Type* type = with_mode(type_of(*parsed.type), parsed);
  const bool is_anonymous =
      parsed.type->kind == TypeName::Kind::record && parsed.type->name.text.empty();
  if (name.text.empty() && !is_anonymous && parsed.bit_width == nullptr) {
    return;
  }
  if (type->is_variable) {
    report_error(name.location, message::variable_length);
  } else if (!record.members.empty() && record.members.back().type->is_open) {
    report_error(name.location, message::flexible_array_not_last, {record.members.back().name});
  }
  type = type->is_open ? type : sized(type, name.location);
  const Attributes attributes = attributes_of(parsed.attributes);
  const RecordLayout::Request request{attributes.is_packed, attributes.alignment};
  const int width = parsed.bit_width != nullptr ? bit_width_of(parsed, type) : 0;
  if (errors_.any()) {
    return;
  }
  Member member = parsed.bit_width != nullptr ? layout.place_bit_field(type, width, request)
                                              : layout.place(type, request);
  member.name = name.text;
  const int weight = type->weight + (type->record != nullptr ? type->record->weight : 0);
  if (layout.end() > limits::object_bytes) {
    report_error(name.location, message::too_much_memory, {std::to_string(limits::object_bytes)});
  } else if (weight > limits::type_weight) {
    errors_.report_nesting(name.location);
  }
  if (errors_.any() || (name.text.empty() && parsed.bit_width != nullptr)) {
    return;
  }
  if (const std::string repeated = add_to_index(record, member); !repeated.empty()) {
    report_error(name.location, message::repeated_member, {repeated});
  }
  record.members.push_back(std::move(member));
  record.weight = std::max(record.weight, weight);
  record.has_const_member = record.has_const_member || holds_const(*type);
}

int Checker::bit_width_of(const Declaration& parsed, const Type* type) {
  const Expression* width = constant(*parsed.bit_width);
  const Word most = type->scalar == Scalar::boolean ? 1 : static_cast<Word>(type->size()) * 8;
  if (!type->is_integer()) {
    report_error(parsed.name.location, message::bad_bit_field_type, {type->spelling()});
  } else if (width->value > most || (width->value == 0 && !parsed.name.text.empty())) {
    report_error(width->location, message::bad_bit_width, {type->spelling(), std::to_string(most)});
  }
  return static_cast<int>(width->value);
}

const Type* Checker::enumeration_type(const TypeName& parsed) {
  const Token& name = parsed.name;
  if (!parsed.has_list) {
    return earlier_enumeration(parsed);
  }
  if (const Tag* known = find_tag(parsed, true)) {
    report_repeated({Token::Kind::name, "enum " + name.text, name.location}, known->location);
    return known->type;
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
  scopes_.back().tags[name.text] = {type, nullptr, name.location};
  return type;
}

// GCC lets `typedef enum State State;` stand above the enum. Its size depends on its values, so
// those are read early.
const Type* Checker::earlier_enumeration(const TypeName& parsed) {
  const Tag* known = find_tag(parsed, false);
  if (known == nullptr && items_ != nullptr && scopes_.size() == 1) {
    if (!own_index_) {
      own_index_.emplace(*items_);
    }
    const auto later = own_index_->tags.find(parsed.name.text);
    if (later != own_index_->tags.end() && later->second->kind == TypeName::Kind::enumeration) {
      type_of(*later->second);
      known = find_tag(parsed, false);
    }
  }
  if (known != nullptr && known->record != nullptr) {
    return report_error(parsed.name.location, message::wrong_tag, {parsed.name.text, "enum"})->type;
  }
  if (known != nullptr) {
    return known->type;
  }
  // One that is only named has no size, as a struct would have none. No tag has a space in it.
  const std::string spelling = "enum " + parsed.name.text;
  Tag& tag = scopes_.front().tags[spelling];
  if (tag.type == nullptr) {
    tag.record = &types_.records.emplace_back(Record{.spelling = spelling, .unit = file_});
    tag.type = types_.add({.kind = Type::Kind::record, .record = tag.record});
  }
  return tag.type;
}

} // namespace subpixel::cc
