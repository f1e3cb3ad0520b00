#include "vm/leaves.hpp"

#include <algorithm>
#include <utility>

#include "base/number_text.hpp"
#include "cc/lexer/characters.hpp"

namespace subpixel::vm {
namespace {

// Of pointers that lead to more pointers, as in a list.
constexpr int most_followed = 200;
constexpr size_t most_visits = 1000;
constexpr int longest_text = 10'000;

std::string escaped(char byte) {
  if (byte == '\0') {
    return std::string(Leaf::nul);
  }
  if (byte == '\n') {
    return "\\n";
  }
  const auto code = static_cast<uint8_t>(byte);
  return code < ' ' ? "\\" + format_hex(code, 2).substr(1) : std::string{byte};
}

} // namespace

Reading LeafReader::read(const std::string& name, const StoredValue& value) {
  reading_ = {.name = name};
  if (value.pointer) {
    const bool is_array = value.type->is(Type::Kind::array);
    visits_.push_back({machine_.objects().region_of(*value.pointer), address_of(*value.pointer),
                       is_array ? name : "&" + name});
    add_object(name, *value.pointer, *value.type);
  } else if (value.bits) {
    add_scalar(name, *value.bits, *value.type);
  } else {
    add(name, std::string(Leaf::unset), *value.type);
  }
  return std::move(reading_);
}

void LeafReader::add(const std::string& path, std::string value, const Type& type) {
  reading_.leaves.push_back({path, std::move(value), &type, std::exchange(reading_.ending, "")});
}

void LeafReader::add_object(const std::string& path, Word pointer, const Type& type) {
  const uint32_t at = address_of(pointer);
  if (type.record != nullptr) {
    add_members(path + ".", pointer, *type.record);
  } else if (!type.is_scalar()) {
    add_elements(path, pointer, *type.inner, type.length);
  } else if (machine_.memory().is_set(at, type.size())) {
    add_scalar(path, machine_.memory().load(at, type.scalar), type);
  } else {
    add(path, std::string(Leaf::unset), type);
  }
}

void LeafReader::add_scalar(const std::string& path, Word value, const Type& type) {
  if (!type.is_pointer()) {
    add(path, text_of(value, type.scalar), type);
  } else if (std::optional<std::string> name = name_of_target(value, *type.inner)) {
    add(path, std::move(*name), type);
  } else {
    if (!type.inner->is_plain_char) {
      add(path, "", type);
    }
    depth_++;
    add_target(path, value, *type.inner);
    depth_--;
  }
}

void LeafReader::add_members(const std::string& prefix, Word pointer, const Record& record) {
  reading_.ending += "{";
  for (const Member& member : record.members) {
    if (reading_.leaves.size() >= most_leaves || (member.bit_width > 0 && member.name.empty())) {
      continue;
    }
    reading_.ending += reading_.ending.ends_with('{') ? "" : ", ";
    const Word start = moved(pointer, member.offset);
    if (member.name.empty()) {
      add_members(prefix, start, *member.type->record);
      continue;
    }
    reading_.ending += member.name + ": ";
    if (member.bit_width == 0) {
      add_object(prefix + member.name, start, *member.type);
    } else {
      const std::optional<Word> bits = bit_field_at(machine_.memory(), start, member);
      add(prefix + member.name,
          bits ? text_of(*bits, member.type->scalar) : std::string(Leaf::unset), *member.type);
    }
  }
  reading_.ending += "}";
}

void LeafReader::add_elements(const std::string& path, Word pointer, const Type& element,
                              int count) {
  if (element.is_plain_char && chars_ == Chars::as_text) {
    add(path, text_at(pointer, count), element);
    return;
  }
  reading_.ending += "{";
  for (int i = 0; i < count && element.size() > 0 && reading_.leaves.size() < most_leaves; i++) {
    reading_.ending += i == 0 ? "" : ", ";
    const int offset = i * element.size();
    add_object(path + "[" + std::to_string(i) + "]", moved(pointer, offset), element);
  }
  reading_.ending += "}";
}

// The machine knows where each object ends, and so how many elements a pointer leads to.
void LeafReader::add_target(const std::string& path, Word pointer, const Type& target) {
  const Region* region = machine_.objects().region_of(pointer);
  const uint32_t at = address_of(pointer);
  // Whether two equal texts are one object is the compiler's choice.
  if (!target.is_plain_char) {
    visits_.push_back({region, at, path});
  }
  const int count = static_cast<int>(region->address + region->size - at) / target.size();
  if (count == 1 && target.record != nullptr) {
    add_members(path + "->", pointer, *target.record);
  } else {
    add_elements(path, pointer, target, count);
  }
}

// None if the pointer is to be followed.
std::optional<std::string> LeafReader::name_of_target(Word pointer, const Type& target) const {
  const uint32_t at = address_of(pointer);
  if (at == 0) {
    return "NULL";
  }
  const std::vector<CompiledFunction>& routines = machine_.program().routines;
  if (const size_t routine = (at - address::functions) / 4; routine + 1 < routines.size()) {
    return routines[routine].function->name;
  }
  const Region* region = machine_.objects().region_of(pointer);
  if (region == nullptr) {
    return std::string(Leaf::unset);
  }
  if (region->kind == Region::Kind::freed_block) {
    return "free()";
  }
  if (region->kind == Region::Kind::area) {
    return format_hex(at, 8);
  }
  const auto visit = std::ranges::find(visits_, region, &Visit::region);
  if (visit != visits_.end() && !target.is_plain_char) {
    const int steps = static_cast<int>(at - visit->address) / std::max(1, target.size());
    return steps == 0 ? visit->name : visit->name + " + " + std::to_string(steps);
  }
  const bool is_readable =
      target.size() > 0 && region->contains(at, static_cast<uint32_t>(target.size()));
  if (is_readable && depth_ < most_followed && visits_.size() < most_visits) {
    return std::nullopt;
  }
  return "…";
}

// In quotation marks, and with "…" after them if it has no 0 at its end.
std::string LeafReader::text_at(Word pointer, int size) const {
  std::string bytes;
  for (uint32_t at = address_of(pointer);
       std::ssize(bytes) < std::min(size, longest_text) && machine_.memory().is_set(at, 1); at++) {
    bytes += static_cast<char>(machine_.memory().read(at, 1));
  }
  if (bytes.empty()) {
    return std::string(Leaf::unset);
  }
  const bool is_ended = bytes.back() == '\0';
  bytes.resize(bytes.find_last_not_of('\0') + 1);
  std::string text = "\"";
  for (const char byte : bytes) {
    text += escaped(byte);
  }
  return valid_utf8(text) + (is_ended ? "\"" : "\"…");
}

} // namespace subpixel::vm
