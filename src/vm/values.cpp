#include "vm/values.hpp"

#include <set>
#include <utility>

#include "base/number_text.hpp"
#include "cc/lexer/characters.hpp"
#include "kernels/fixed.hpp"

namespace subpixel::vm {
namespace {

constexpr std::string_view not_set = "?";

// "384 → 1.5".
std::string fix_text(int32_t raw) {
  return std::to_string(raw) + " → " + format_number(fix_to_decimal(raw));
}

int count_from(Word pointer, const Type& element, const Region& region) {
  return static_cast<int>(region.address + region.size - address_of(pointer)) / element.size();
}

// As a case's {3, 1, 2} is. With no name to show, it is known by its elements.
bool is_unnamed_array(const Region& region, const Type& element) {
  const Variable* whole = region.kind == Region::Kind::variable ? region.variable : nullptr;
  return whole != nullptr && whole->name.empty() && whole->type->is(Type::Kind::array) &&
         whole->type->inner->size() == element.size();
}

// Writes one variable's value. A long one is cut short.
class ValueWriter {
public:
  explicit ValueWriter(const Machine& machine)
      : machine_(machine), objects_(machine.objects()), memory_(machine.memory()) {}

  std::string at(Word pointer, const Type& type) {
    const uint32_t start = address_of(pointer);
    if (!can_read(pointer, type.size())) {
      return std::string(not_set);
    }
    if (type.is_scalar()) {
      room_--;
      return memory_.is_set(start, type.size()) ? scalar(memory_.load(start, type.scalar), type)
                                                : std::string(not_set);
    }
    if (type.is(Type::Kind::array) && is_plain_char(*type.inner)) {
      if (const std::optional<std::string> text = string_at(pointer)) {
        return *text;
      }
    }
    return "{" + parts(pointer, type) + "}";
  }

  std::string scalar(Word value, const Type& type) {
    if (type.is_pointer()) {
      return pointer(value, *type.inner);
    }
    if (type.alias == "fix" && type.scalar == Scalar::i32) {
      shows_fix = true;
      return fix_text(static_cast<int32_t>(value));
    }
    if (type.scalar == Scalar::boolean) {
      return value != 0 ? "true" : "false";
    }
    std::string number = text_of(value, type.scalar);
    if (is_plain_char(type) && value >= ' ' && value <= '~') {
      return number + " '" + static_cast<char>(value) + "'";
    }
    for (size_t i = 0; type.enumeration != nullptr && i < type.enumeration->values.size(); i++) {
      if (const auto& [name, named] = type.enumeration->values[i]; named == value) {
        return number.append(" ").append(name);
      }
    }
    // Masks and colours.
    if ((type.scalar == Scalar::u16 || type.scalar == Scalar::u32) && value > 9) {
      return number + " " + format_hex(static_cast<uint32_t>(value), value > 0xFFFF ? 8 : 4);
    }
    return number;
  }

  std::string bit_field(Word start, const Member& member) {
    room_--;
    const std::optional<Word> bits = bit_field_at(memory_, start, member);
    return bits ? scalar(*bits, *member.type) : std::string(not_set);
  }

  [[nodiscard]] bool can_read(Word pointer, int size) const {
    return Memory::has(address_of(pointer)) &&
           objects_.allows(pointer, static_cast<uint32_t>(size), false);
  }

  void follow_no_pointer() {
    has_followed_ = true;
  }

  bool shows_fix = false;
  bool is_cut_short = false;

private:
  static bool is_plain_char(const Type& type) {
    return type.is_number() && type.scalar == Scalar::u8 && type.alias.empty() &&
           type.enumeration == nullptr;
  }

  std::string parts(Word pointer, const Type& type) {
    const int count =
        type.record != nullptr ? static_cast<int>(type.record->members.size()) : type.length;
    std::string list;
    for (int i = 0; i < count; i++) {
      if (room_ <= 0) {
        is_cut_short = true;
        append_to_list(list, "…");
        break;
      }
      if (type.record == nullptr) {
        append_to_list(list,
                       at(pointer + static_cast<Word>(i) * static_cast<Word>(type.inner->size()),
                          *type.inner));
        continue;
      }
      const Member& member = type.record->members[static_cast<size_t>(i)];
      const std::string label = member.name.empty() ? "" : member.name + ": ";
      const Word start = moved(pointer, member.offset);
      if (member.bit_width == 0) {
        append_to_list(list, label + at(start, *member.type));
      } else if (!member.name.empty()) {
        append_to_list(list, label + bit_field(start, member));
      }
    }
    return list;
  }

  // From malloc, or of variable length: as many as fit from here on.
  std::string elements(Word pointer, const Type& element, const Region& region) {
    const int count = count_from(pointer, element, region);
    if (count <= 1) {
      return at(pointer, element);
    }
    return "{" + parts(pointer, {.kind = Type::Kind::array, .inner = &element, .length = count}) +
           "}";
  }

  // Empty unless it reads as text.
  [[nodiscard]] std::optional<std::string> string_at(Word pointer) const {
    constexpr size_t longest = 60;
    std::string text;
    for (; text.size() < longest; pointer++) {
      const uint32_t start = address_of(pointer);
      if (!can_read(pointer, 1) || !memory_.is_set(start, 1)) {
        return std::nullopt;
      }
      const Word byte = memory_.load(start, Scalar::u8);
      if (byte == 0) {
        return text.empty() ? std::nullopt : std::optional('"' + valid_utf8(text) + '"');
      }
      if (byte < ' ' && byte != '\n') {
        return std::nullopt;
      }
      text += byte == '\n' ? "\\n" : std::string{static_cast<char>(byte)};
    }
    return '"' + valid_utf8(text) + "…";
  }

  std::string pointer(Word value, const Type& target) {
    const auto where = static_cast<uint32_t>(value);
    const size_t routine = (where - address::functions) / 4;
    if (where == 0) {
      return "NULL";
    }
    if (routine + 1 < machine_.program().routines.size()) {
      return machine_.program().routines[routine].function->name;
    }
    const Region* region = objects_.region_of(value);
    if (region == nullptr || region->kind == Region::Kind::area || target.size() == 0) {
      return text_of(value, Scalar::pointer);
    }
    // Only the first pointer is followed, since a list may go round in a circle.
    if (std::exchange(has_followed_, true)) {
      is_cut_short = is_cut_short || target.is(Type::Kind::record);
      return text_of(value, Scalar::pointer);
    }
    const std::optional<std::string> text = is_plain_char(target) ? string_at(value) : std::nullopt;
    const auto offset = static_cast<int>(where - region->address);
    if (text || !region->contains(where)) {
      return text.value_or(text_of(value, Scalar::pointer));
    }
    if (region->kind != Region::Kind::variable) {
      return text_of(value, Scalar::pointer) + ": " + elements(value, target, *region);
    }
    const Variable& whole = *region->variable;
    if (is_unnamed_array(*region, target)) {
      const bool is_one_number = target.is_scalar() && count_from(value, target, *region) <= 1;
      return is_one_number ? "{" + at(value, target) + "}" : elements(value, target, *region);
    }
    if (whole.name.empty() && target.is(Type::Kind::record)) {
      return at(value, target);
    }
    return "&" + whole.name + path_into(*whole.type, offset, &target) + ": " + at(value, target);
  }

  const Machine& machine_;
  const Objects& objects_;
  const Memory& memory_;
  int room_ = 24;
  bool has_followed_ = false;
};

// The member that points to another struct of the same kind: the one called next, or the first.
const Member* link_of(const Type& node) {
  const Member* link = nullptr;
  for (size_t i = 0; node.is(Type::Kind::record) && i < node.record->members.size(); i++) {
    const Member& member = node.record->members[i];
    const bool is_link = member.type->is_pointer() && member.type->inner->record == node.record;
    if (is_link && (link == nullptr || member.name == "next")) {
      link = &member;
    }
  }
  return link;
}

// Takes a value apart, down to the parts that are short enough for a line.
class LineWriter {
public:
  explicit LineWriter(const Machine& machine) : machine_(machine) {}

  void add(const std::string& path, Word pointer, const Type& type) {
    const ValueText whole = short_text_of(machine_, {&type, pointer});
    const bool has_large_elements = type.is(Type::Kind::array) && !type.inner->is_scalar();
    if (type.is_scalar() || (!whole.is_cut_short && !has_large_elements)) {
      add_line(path, whole.text);
    } else if (type.record == nullptr) {
      add_elements(path, pointer, *type.inner, type.length);
    } else {
      add_members(path, pointer, *type.record);
    }
  }

  void add_elements(const std::string& path, Word pointer, const Type& element, int count) {
    for (int i = 0; i < count && room_ >= 0; i++) {
      add(path + "[" + std::to_string(i) + "]",
          pointer + static_cast<Word>(i) * static_cast<Word>(element.size()), element);
    }
  }

  // A linked list, up to its end or to where it has come round.
  void add_nodes(Word pointer, const Type& node, const Member& link) {
    std::set<uint32_t> seen;
    while (room_ >= 0 && address_of(pointer) != 0 && seen.insert(address_of(pointer)).second) {
      ValueWriter writer(machine_);
      writer.follow_no_pointer();
      add_line(text_of(pointer, Scalar::pointer), writer.at(pointer, node));
      const Word next = moved(pointer, link.offset);
      if (!writer.can_read(next, 4) || !machine_.memory().is_set(address_of(next), 4)) {
        break;
      }
      pointer = machine_.memory().load(address_of(next), Scalar::pointer);
    }
  }

  std::string text;

private:
  void add_members(const std::string& path, Word pointer, const Record& record) {
    for (const Member& member : record.members) {
      const std::string inner = member.name.empty() ? path : path + "." + member.name;
      const Word start = moved(pointer, member.offset);
      if (member.bit_width == 0) {
        add(inner, start, *member.type);
      } else if (!member.name.empty()) {
        add_line(inner, ValueWriter(machine_).bit_field(start, member));
      }
    }
  }

  void add_line(const std::string& path, const std::string& value) {
    if (room_ >= 0) {
      text += room_-- > 0 ? path + "  " + value + "\n" : "…\n";
    }
  }

  const Machine& machine_;
  int room_ = 1024;
};

} // namespace

std::optional<Word> bit_field_at(const Memory& memory, Word start, const Member& member) {
  Word bits = 0;
  for (int bit = 0; bit < member.bit_width; bit++) {
    const int place = member.first_bit + bit;
    const uint32_t byte = address_of(start) + static_cast<uint32_t>(place / 8);
    if (!memory.is_set(byte, 1)) {
      return std::nullopt;
    }
    bits |= (memory.read(byte, 1) >> place % 8 & 1) << bit;
  }
  const int unused_bits = is_signed(member.type->scalar) ? 64 - member.bit_width : 0;
  return static_cast<Word>(signed_of(bits << unused_bits) >> unused_bits);
}

ValueText short_text_of(const Machine& machine, const StoredValue& value) {
  ValueWriter writer(machine);
  std::string text(not_set);
  if (value.pointer) {
    text = writer.at(*value.pointer, *value.type);
  } else if (value.bits) {
    text = writer.scalar(*value.bits, *value.type);
  }
  return {std::move(text), writer.shows_fix, writer.is_cut_short};
}

std::string lines_of(const Machine& machine, const StoredValue& value) {
  LineWriter writer(machine);
  const Word pointer = value.pointer.value_or(0);
  if (!short_text_of(machine, value).is_cut_short) {
    return "";
  }
  if (!value.type->is_pointer()) {
    writer.add("", pointer, *value.type);
    return writer.text;
  }
  // It was cut short, so it points into an object.
  const Word target =
      value.bits ? *value.bits : machine.memory().load(address_of(pointer), Scalar::pointer);
  const Type& element = *value.type->inner;
  if (const Member* link = link_of(element)) {
    writer.add_nodes(target, element, *link);
    return writer.text;
  }
  const Region& region = *machine.objects().region_of(target);
  const bool is_variable =
      region.kind == Region::Kind::variable && !is_unnamed_array(region, element);
  writer.add_elements("", target, element, is_variable ? 1 : count_from(target, element, region));
  return writer.text;
}

} // namespace subpixel::vm
