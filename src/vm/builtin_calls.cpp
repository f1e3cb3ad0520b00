// What the built-in functions do.
#include "cc/lexer/characters.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

// In instructions' worth of time.
constexpr int fuel_for_maths = 8;
constexpr int fuel_for_printing = 100;

bool overlap(Word one, size_t one_size, Word other, size_t other_size) {
  const uint64_t first = address_of(one);
  const uint64_t second = address_of(other);
  return first < second + other_size && second < first + one_size;
}

// Which of a printing function's arguments is the format.
size_t format_position(BuiltinKind kind) {
  if (kind == BuiltinKind::print || kind == BuiltinKind::print_list) {
    return 0;
  }
  return kind == BuiltinKind::print_into || kind == BuiltinKind::print_list_into ? 1 : 2;
}

bool takes_list(BuiltinKind kind) {
  return kind == BuiltinKind::print_list || kind == BuiltinKind::print_list_into ||
         kind == BuiltinKind::print_list_at_most;
}

} // namespace

Word Machine::call_builtin(const CompiledFunction& routine, const CallSite& site,
                           const Word* arguments) {
  const Builtin& builtin = builtins()[static_cast<size_t>(routine.builtin)];
  const auto number = [arguments](size_t index) { return static_cast<uint32_t>(arguments[index]); };
  if (builtin.kind != BuiltinKind::maths) {
    wait_detector_.note_change();
  }
  switch (builtin.kind) {
  case BuiltinKind::maths: {
    fuel_ -= fuel_for_maths;
    const double x = double_of(arguments[0]);
    const double y =
        builtin.of_one != nullptr ? builtin.of_one(x) : builtin.of_two(x, double_of(arguments[1]));
    return convert(word_of_double(y), Scalar::f64, routine.function->type->inner->scalar).value;
  }
  case BuiltinKind::print:
  case BuiltinKind::print_list:
    return print(formatted(builtin, site, arguments).text);
  case BuiltinKind::print_into:
  case BuiltinKind::print_list_into:
    return print_into(builtin, arguments[0], SIZE_MAX, formatted(builtin, site, arguments));
  case BuiltinKind::print_at_most:
  case BuiltinKind::print_list_at_most:
    return print_into(builtin, arguments[0], number(1), formatted(builtin, site, arguments));
  case BuiltinKind::print_line:
    return print(read_string(arguments[0]) + '\n');
  case BuiltinKind::print_character:
    print(std::string(1, static_cast<char>(arguments[0])));
    return wrapped(arguments[0], Scalar::u8);
  case BuiltinKind::copy:
  case BuiltinKind::move:
    return copy(builtin, arguments);
  case BuiltinKind::fill:
    set_order(builtin, number(2));
    fill_bytes(arguments[0], static_cast<uint8_t>(arguments[1]), number(2));
    order_ = {};
    return arguments[0];
  case BuiltinKind::allocate:
    return allocate(number(0), 8);
  case BuiltinKind::allocate_cleared:
    return allocate_cleared(Word{number(0)} * number(1));
  case BuiltinKind::allocate_aligned:
    return allocate(number(1), number(0));
  case BuiltinKind::reallocate:
    return reallocate(arguments[0], number(1));
  case BuiltinKind::free:
    free(arguments[0]);
    break;
  case BuiltinKind::stack_allocate:
    return allocate_on_stack(number(0), arguments[1]);
  case BuiltinKind::stack_save:
    return objects_.mark();
  case BuiltinKind::stack_restore:
    restore_stack(number(0));
    break;
  case BuiltinKind::bios_call:
    bios_registers_ = {number(1), number(2), number(3), number(4)};
    call_bios(static_cast<int>(number(0)));
    break;
  case BuiltinKind::bios_register:
    return bios_registers_[number(0) % bios_registers_.size()];
  case BuiltinKind::exit:
    state_ = State::finished;
    break;
  case BuiltinKind::abort:
    fail(message::aborted);
    break;
  case BuiltinKind::assertion_failed:
    fail(message::assertion_failed, {valid_utf8(read_string(arguments[0], 200))});
    break;
  case BuiltinKind::input:
    return word_of_double(number(0) < inputs.size() ? inputs[number(0)] : 0);
  case BuiltinKind::result:
    results.push_back(double_of(arguments[0]));
    break;
  case BuiltinKind::observe:
    if (const Function* caller = frames_.back().routine->function;
        observer && caller != nullptr && caller->is_harness) {
      observer(*this, number(0) != 0);
    }
    break;
  }
  return 0;
}

// What the library asks for on its own behalf would mean nothing to the student.
void Machine::set_order(const Builtin& builtin, uint32_t bytes) {
  if (visible_instruction() == next_) {
    order_ = {.function = builtin.name, .count = bytes};
  }
}

Word Machine::copy(const Builtin& builtin, const Word* arguments) {
  const Word to = arguments[0];
  const Word from = arguments[1];
  const auto size = static_cast<uint32_t>(arguments[2]);
  set_order(builtin, size);
  const bool is_inside = check_access(from, size, false) && check_access(to, size, true);
  order_ = {};
  // A copy onto itself changes nothing on any machine.
  if (is_inside && builtin.kind == BuiltinKind::copy && address_of(to) != address_of(from) &&
      overlap(to, size, from, size)) {
    report_overlap(builtin.name);
  }
  if (is_inside) {
    memory_.fill_padding(*objects_.region_of(from), address_of(from), size);
  }
  // newlib copies by words only where both lie on one. Video memory can tell.
  copy_bytes(to, from, size, (to | from) % 4 == 0 ? 4 : 1);
  return to;
}

std::string Machine::read_string(Word pointer, size_t most) {
  std::string text;
  for (; text.size() < most; pointer = moved(pointer, 1), fuel_--) {
    const uint32_t at = address_of(pointer);
    if (check_access(pointer, 1, false) && !memory_.is_set(at, 1)) {
      report_uninitialized(pointer);
    }
    const Word byte = state_ == State::failed ? 0 : read_bus(pointer, 1);
    if (byte == 0 || text.size() > ewram_bytes) {
      break;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

// From a va_list, which has no types to check.
std::optional<Argument> Machine::next_packed(Word& list, Scalar wanted) {
  const uint32_t size = size_of(wanted) == 8 ? 8 : 4;
  const uint32_t at = (address_of(list) + size - 1) / size * size;
  if (!Memory::has(at) || !objects_.allows(with_address(list, at), size, false)) {
    return std::nullopt;
  }
  list = with_address(list, at + size);
  return Argument{wanted, memory_.load(at, wanted)};
}

Machine::Printing Machine::formatted(const Builtin& builtin, const CallSite& site,
                                     const Word* arguments) {
  const size_t format = format_position(builtin.kind);
  const bool is_packed = site.is_packed || takes_list(builtin.kind);
  Word list = arguments[format + 1];
  size_t position = format;
  const auto next = [&](Scalar wanted) -> std::optional<Argument> {
    fuel_ -= fuel_for_printing;
    if (is_packed) {
      return next_packed(list, wanted);
    }
    if (++position >= site.arguments.size()) {
      return std::nullopt;
    }
    return Argument{site.arguments[position], arguments[position]};
  };
  Printing printing;
  const auto read = [this, &printing](Word pointer, size_t most) {
    std::string text = read_string(pointer, most);
    if (address_of(pointer) == 0) {
      // As newlib prints it, for a machine that goes on.
      text = std::string("(null)").substr(0, most);
    }
    printing.sources.push_back({pointer, std::min(text.size() + 1, most)});
    return text;
  };
  const auto complain = [this](const Text& message, MessageArguments details) {
    report(message, std::move(details));
    return state_ != State::failed;
  };
  printing.text = format_text(read(arguments[format], SIZE_MAX), {next, read, complain});
  fuel_ -= fuel_for_printing + static_cast<int>(printing.text.size());
  return printing;
}

Word Machine::print(const std::string& text) {
  if (state_ == State::running) {
    output_.add(text);
  }
  return text.size();
}

Word Machine::print_into(const Builtin& builtin, Word pointer, size_t room,
                         const Printing& printing) {
  const std::string kept = room == 0 ? "" : printing.text.substr(0, room - 1) + '\0';
  if (!kept.empty() && check_access(pointer, static_cast<uint32_t>(kept.size()), true)) {
    for (const Span& source : printing.sources) {
      if (overlap(pointer, kept.size(), source.pointer, source.size)) {
        report_overlap(builtin.name);
      }
    }
  }
  for (size_t i = 0; i < kept.size() && state_ != State::failed; i++) {
    write_bus(moved(pointer, static_cast<int64_t>(i)), 1, static_cast<uint8_t>(kept[i]));
  }
  return printing.text.size();
}

} // namespace subpixel::vm
