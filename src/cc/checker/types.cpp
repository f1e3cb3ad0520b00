#include "cc/checker/types.hpp"

#include <algorithm>

#include "base/text.hpp"

#include "cc/limits.hpp"

namespace subpixel::cc {
namespace {

std::string number_spelling(const Type& type) {
  if (type.scalar == Scalar::u8 && !type.is_plain_char) {
    return "unsigned char";
  }
  if (type.is_long && type.is_integer()) {
    return type.scalar == Scalar::i32 ? "long" : "unsigned long";
  }
  return (type.is_long ? "long " : "") + std::string(spelling_of(type.scalar));
}

} // namespace

int Member::size() const {
  return bit_width > 0 ? (first_bit + bit_width + 7) / 8 : type->size();
}

bool Type::is_complete() const {
  if (is(Kind::record)) {
    return record->is_complete;
  }
  return is_scalar() || (is(Kind::array) && !is_open);
}

int Type::size() const {
  switch (kind) {
  case Kind::number:
  case Kind::pointer:
    return size_of(scalar);
  case Kind::array:
    return length * inner->size();
  case Kind::record:
    return record->size;
  default:
    return 0;
  }
}

int Type::most_in_memory() const {
  return limits::object_bytes / std::max(1, size());
}

int Type::alignment() const {
  if (given_alignment > 0) {
    return given_alignment;
  }
  if (is(Kind::array)) {
    return inner->alignment();
  }
  return is(Kind::record) ? record->alignment : std::max(1, size());
}

std::string Type::spelling() const {
  const std::string qualifier = is_const ? "const " : "";
  if (!alias.empty()) {
    return qualifier + alias;
  }
  switch (kind) {
  case Kind::void_type:
    return qualifier + "void";
  case Kind::number:
    return qualifier + (enumeration != nullptr ? enumeration->spelling : number_spelling(*this));
  case Kind::pointer:
    return inner->spelling() + (inner->is_pointer() ? "*" : " *");
  case Kind::array: {
    std::string text = inner->spelling();
    const std::string count = is_open || is_variable ? "" : std::to_string(length);
    return text.insert(std::min(text.find('['), text.size()), "[" + count + "]");
  }
  case Kind::record:
    return qualifier + record->spelling;
  case Kind::function:
    break;
  }
  std::string list;
  for (const Type* parameter : parameters) {
    append_to_list(list, parameter->spelling());
  }
  return inner->spelling() + " (" + list + (is_variadic ? ", ...)" : ")");
}

Scalar promotion_of(Scalar type) {
  return std::max(type, Scalar::i32);
}

// Scalar lists the types in the order in which C prefers them.
Scalar common_scalar(Scalar one, Scalar other) {
  return promotion_of(std::max(one, other));
}

std::vector<const Member*> members_leading_to(const Record& record, const std::string& name) {
  std::vector<const Member*> path;
  if (!record.is_complete || !record.index.contains(name)) {
    return path;
  }
  for (const Record* inner = &record; path.empty() || path.back()->name.empty();
       inner = path.back()->type->record) {
    path.push_back(&inner->members[inner->index.find(name)->second]);
  }
  return path;
}

std::string path_into(const Type& type, int offset, const Type* wanted) {
  if (wanted != nullptr && offset == 0 && are_compatible(type, *wanted)) {
    return "";
  }
  if (type.is(Type::Kind::array)) {
    const int size = std::max(1, type.inner->size());
    return "[" + std::to_string(offset / size) + "]" +
           path_into(*type.inner, offset % size, wanted);
  }
  if (type.is(Type::Kind::record)) {
    for (const Member& member : type.record->members) {
      if (offset >= member.offset && offset < member.offset + member.size()) {
        const std::string step = member.name.empty() ? "" : "." + member.name;
        return step + path_into(*member.type, offset - member.offset, wanted);
      }
    }
  }
  return "";
}

bool is_padding(const Type& type, int offset) {
  const Record* record = element_of(type).record;
  if (record == nullptr || record->is_union || record->size == 0) {
    return false;
  }
  offset %= record->size;
  const auto after = std::ranges::upper_bound(record->members, offset, {}, &Member::offset);
  if (after == record->members.begin()) {
    return true;
  }
  const Member& member = after[-1];
  const int within = offset - member.offset;
  return within >= member.size() || is_padding(*member.type, within);
}

const Type& element_of(const Type& type) {
  const Type* element = &type;
  while (element->is(Type::Kind::array)) {
    element = element->inner;
  }
  return *element;
}

Types::Types() {
  types_.emplace_back();
  for (size_t scalar = 0; scalar < numbers_.size(); scalar++) {
    numbers_[scalar] = add({.kind = Type::Kind::number, .scalar = static_cast<Scalar>(scalar)});
  }
  plain_char_ = add({.kind = Type::Kind::number, .scalar = Scalar::u8, .is_plain_char = true});
}

const Type* Types::number(Scalar scalar, bool is_long) {
  return is_long ? add({.kind = Type::Kind::number, .scalar = scalar, .is_long = true})
                 : number(scalar);
}

const Type* Types::promoted_argument(const Type* type) const {
  if (!type->is_number()) {
    return type;
  }
  return number(is_floating_type(type->scalar) ? Scalar::f64 : promotion_of(type->scalar));
}

const Type* Types::pointer_to(const Type* inner) {
  if (inner->pointer == nullptr) {
    inner->pointer = add({.kind = Type::Kind::pointer,
                          .scalar = Scalar::pointer,
                          .inner = inner,
                          .weight = inner->weight + 1});
  }
  return inner->pointer;
}

const Type* Types::array_of(const Type* inner, int length) {
  const int weight = inner->weight + (inner->record != nullptr ? inner->record->weight : 0) + 1;
  return add({.kind = Type::Kind::array, .inner = inner, .length = length, .weight = weight});
}

const Type* Types::qualified(const Type* type, bool is_const, bool is_volatile, bool is_unaligned) {
  if (!is_const && !is_volatile && !is_unaligned) {
    return type;
  }
  Type copy = *type;
  if (type->is(Type::Kind::array)) {
    copy.inner = qualified(type->inner, is_const, is_volatile, is_unaligned);
  } else {
    copy.is_const = copy.is_const || is_const;
    copy.is_volatile = copy.is_volatile || is_volatile;
    copy.is_unaligned = copy.is_unaligned || is_unaligned;
  }
  return add(std::move(copy));
}

const Type* Types::unqualified(const Type* type) {
  if (!type->is_const && !type->is_volatile && !type->is_unaligned) {
    return type;
  }
  Type copy = *type;
  copy.is_const = copy.is_volatile = copy.is_unaligned = false;
  return add(std::move(copy));
}

const Type* Types::add(Type type) {
  type.pointer = nullptr;
  return &types_.emplace_back(std::move(type));
}

} // namespace subpixel::cc
