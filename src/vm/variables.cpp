#include "vm/variables.hpp"

#include <algorithm>
#include <utility>

#include "base/number_text.hpp"
#include "cc/lexer/characters.hpp"
#include "kernels/fixed.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_calls = 6;
constexpr size_t most_variables = 100;
constexpr std::string_view not_set = "?";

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

  bool shows_fix = false;

private:
  [[nodiscard]] bool can_read(Word pointer, int size) const {
    return Memory::has(address_of(pointer)) &&
           objects_.allows(pointer, static_cast<uint32_t>(size), false);
  }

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

  std::string bit_field(Word start, const Member& member) {
    room_--;
    Word bits = 0;
    for (int bit = 0; bit < member.bit_width; bit++) {
      const int place = member.first_bit + bit;
      const uint32_t byte = address_of(start) + static_cast<uint32_t>(place / 8);
      if (!memory_.is_set(byte, 1)) {
        return std::string(not_set);
      }
      bits |= (memory_.read(byte, 1) >> place % 8 & 1) << bit;
    }
    const int unused_bits = is_signed(member.type->scalar) ? 64 - member.bit_width : 0;
    return scalar(static_cast<Word>(signed_of(bits << unused_bits) >> unused_bits), *member.type);
  }

  // From malloc, or of variable length: as many as fit from here on.
  std::string elements(Word pointer, const Type& element, const Region& region) {
    const uint32_t bytes = region.address + region.size - address_of(pointer);
    const int count = static_cast<int>(bytes) / element.size();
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
    // Only the first pointer is followed, since a list may go round in a circle.
    if (region == nullptr || region->kind == Region::Kind::area || target.size() == 0 ||
        std::exchange(has_followed_, true)) {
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
    return "&" + whole.name + path_into(*whole.type, offset, &target) + ": " + at(value, target);
  }

  const Machine& machine_;
  const Objects& objects_;
  const Memory& memory_;
  int room_ = 24;
  bool has_followed_ = false;
};

bridge::ShownVariable shown(const Variable& variable, std::string value, bool is_fix) {
  return {variable.name, variable.type->spelling(), std::move(value), is_fix};
}

Word global_address(const Machine& machine, const Variable& variable) {
  const std::vector<Global>& globals = machine.program().globals;
  const auto found = std::ranges::find(globals, &variable, &Global::variable);
  return found == globals.end()
             ? 0
             : machine.objects().pointer_to_region(first_global_object +
                                                   static_cast<size_t>(found - globals.begin()));
}

bridge::ShownVariable shown_local(const Machine& machine, const Machine::Frame& frame,
                                  const Local& local) {
  const Variable& variable = *local.variable;
  ValueWriter writer(machine);
  std::string value(not_set);
  if (variable.is_static) {
    value = writer.at(global_address(machine, variable), *variable.type);
  } else if (variable.is_in_memory()) {
    const size_t region = frame.mark + static_cast<size_t>(local.object);
    value = writer.at(machine.objects().pointer_to_region(region), *variable.type);
  } else if (local.flag < 0 || machine.slot(frame, local.flag) != 0) {
    value = writer.scalar(machine.slot(frame, local.slot), *variable.type);
  }
  return shown(variable, value, writer.shows_fix);
}

bridge::CallVariables variables_of_call(const Machine& machine, const Machine::Frame& frame,
                                        int instruction) {
  const Program& program = machine.program();
  const SourceLocation place = program.debug_info[static_cast<size_t>(instruction)].location;
  bridge::CallVariables call{.function = frame.routine->function->name, .variables = {}};
  if (!place.is_hidden()) {
    call.file = program.files[static_cast<size_t>(place.file)];
    call.line = place.line;
  }
  size_t count = 0;
  for (const Local& local : frame.routine->locals) {
    if (instruction >= local.from && instruction < local.to && count++ < most_variables) {
      call.variables.add(shown_local(machine, frame, local));
    }
  }
  return call;
}

bridge::CallVariables globals_of(const Machine& machine) {
  bridge::CallVariables call{.function = "", .variables = {}};
  size_t count = 0;
  for (const Global& global : machine.program().globals) {
    const Variable& variable = *global.variable;
    if (variable.is_global && !variable.location.is_hidden() && count++ < most_variables) {
      ValueWriter writer(machine);
      const std::string value = writer.at(global_address(machine, variable), *variable.type);
      call.variables.add(shown(variable, value, writer.shows_fix));
    }
  }
  return call;
}

} // namespace

bridge::List<bridge::CallVariables> variables_of(const Machine& machine) {
  bridge::List<bridge::CallVariables> calls;
  const std::span<const Machine::Frame> frames = machine.frames();
  int instruction = machine.next_instruction();
  for (size_t count = 0, i = frames.size(); i-- > 0; instruction = frames[i].call) {
    const Function* function = frames[i].routine->function;
    // main is always worth seeing.
    if (function != nullptr && !function->location.is_hidden() &&
        (count++ < most_calls || i == 1)) {
      calls.add(variables_of_call(machine, frames[i], instruction));
    }
  }
  calls.add(globals_of(machine));
  return calls;
}

std::string fix_text(int32_t raw) {
  return std::to_string(raw) + " → " + format_number(fix_to_decimal(raw));
}

} // namespace subpixel::vm
