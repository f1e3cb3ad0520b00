#include "cc/checker/types.hpp"

#include <algorithm>

#include "base/text.hpp"

#include "cc/limits.hpp"

namespace subpixel::cc {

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
  return limits::memory_bytes / std::max(1, size());
}

int Type::alignment() const {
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
    return qualifier +
           (enumeration != nullptr ? enumeration->spelling : std::string(spelling_of(scalar)));
  case Kind::pointer:
    return inner->spelling() + (inner->is_pointer() ? "*" : " *");
  case Kind::array: {
    std::string text = inner->spelling();
    return text.insert(std::min(text.find('['), text.size()), "[" + std::to_string(length) + "]");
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
  return inner->spelling() + " (" + list + ")";
}

bool are_compatible(const Type& one, const Type& other) {
  if (one.kind != other.kind || one.scalar != other.scalar || one.record != other.record) {
    return false;
  }
  const bool lengths_agree = one.length == other.length || one.length == 0 || other.length == 0;
  const auto pair_is_compatible = [](const Type* a, const Type* b) {
    return are_compatible(*a, *b);
  };
  return lengths_agree && one.is_variadic == other.is_variadic &&
         (one.inner == nullptr || are_compatible(*one.inner, *other.inner)) &&
         std::ranges::equal(one.parameters, other.parameters, pair_is_compatible);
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
      if (offset >= member.offset && offset < member.offset + member.type->size()) {
        const std::string step = member.name.empty() ? "" : "." + member.name;
        return step + path_into(*member.type, offset - member.offset, wanted);
      }
    }
  }
  return "";
}

bool is_padding(const Type& type, int offset) {
  const Record* record = element_of(type).record;
  if (record == nullptr || record->is_union) {
    return false;
  }
  offset %= record->size;
  const Member& member = std::ranges::upper_bound(record->members, offset, {}, &Member::offset)[-1];
  const int within = offset - member.offset;
  return within >= member.type->size() || is_padding(*member.type, within);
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
  for (int scalar = 0; scalar < static_cast<int>(Scalar::pointer); scalar++) {
    types_.push_back({.kind = Type::Kind::number, .scalar = static_cast<Scalar>(scalar)});
  }
}

const Type* Types::pointer_to(const Type* inner) {
  return add({.kind = Type::Kind::pointer,
              .scalar = Scalar::pointer,
              .inner = inner,
              .weight = inner->weight + 1});
}

const Type* Types::array_of(const Type* inner, int length) {
  const int weight = inner->weight + (inner->record != nullptr ? inner->record->weight : 0) + 1;
  return add({.kind = Type::Kind::array, .inner = inner, .length = length, .weight = weight});
}

const Type* Types::qualified(const Type* type, bool is_const, bool is_volatile) {
  if (!is_const && !is_volatile) {
    return type;
  }
  if (type->is(Type::Kind::array)) {
    return array_of(qualified(type->inner, is_const, is_volatile), type->length);
  }
  Type copy = *type;
  copy.is_const = copy.is_const || is_const;
  copy.is_volatile = copy.is_volatile || is_volatile;
  return add(std::move(copy));
}

const Type* Types::add(Type type) {
  return &types_.emplace_back(std::move(type));
}

} // namespace subpixel::cc
