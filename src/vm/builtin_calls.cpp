// What the built-in functions do.
#include "cc/lexer/characters.hpp"
#include "runtime/builtins.hpp"
#include "vm/format.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

// In instructions' worth of time.
constexpr int fuel_for_maths = 8;
constexpr int fuel_for_printing = 100;

bool overlap(Word one, size_t one_size, Word other, size_t other_size) {
  const uint64_t first = static_cast<uint32_t>(one);
  const uint64_t second = static_cast<uint32_t>(other);
  return first < second + other_size && second < first + one_size;
}

} // namespace

Word Machine::call_builtin(const CompiledFunction& routine, const CallSite& site,
                           const Word* arguments) {
  const Builtin& builtin = builtins()[static_cast<size_t>(routine.builtin)];
  switch (builtin.kind) {
  case BuiltinKind::maths: {
    fuel_ -= fuel_for_maths;
    const double x = double_of(arguments[0]);
    const double y =
        builtin.of_one != nullptr ? builtin.of_one(x) : builtin.of_two(x, double_of(arguments[1]));
    return convert(word_of_double(y), Scalar::f64, site.type->inner->scalar).value;
  }
  case BuiltinKind::print:
    return print(formatted(site, arguments, 0).text);
  case BuiltinKind::print_into:
    return print_into(builtin, arguments[0], SIZE_MAX, formatted(site, arguments, 1));
  case BuiltinKind::print_at_most:
    return print_into(builtin, arguments[0], static_cast<size_t>(arguments[1]),
                      formatted(site, arguments, 2));
  case BuiltinKind::print_line:
    return print(read_string(arguments[0]) + '\n');
  case BuiltinKind::print_character:
    print(std::string(1, static_cast<char>(arguments[0])));
    return wrapped(arguments[0], Scalar::u8);
  case BuiltinKind::copy:
  case BuiltinKind::move:
    return copy(builtin, arguments);
  case BuiltinKind::fill:
    fill_bytes(arguments[0], static_cast<uint8_t>(arguments[1]),
               static_cast<uint32_t>(arguments[2]));
    return arguments[0];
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
    return word_of_double(arguments[0] < inputs.size() ? inputs[static_cast<size_t>(arguments[0])]
                                                       : 0);
  case BuiltinKind::result:
    results.push_back(double_of(arguments[0]));
    break;
  }
  return 0;
}

Word Machine::copy(const Builtin& builtin, const Word* arguments) {
  const Word to = arguments[0];
  const Word from = arguments[1];
  const auto size = static_cast<uint32_t>(arguments[2]);
  if (locate(from, size, false) < 0 || locate(to, size, true) < 0) {
    return to;
  }
  // A copy onto itself changes nothing on any machine.
  const bool is_same = static_cast<uint32_t>(to) == static_cast<uint32_t>(from);
  if (builtin.kind == BuiltinKind::copy && !is_same && overlap(to, size, from, size)) {
    report_overlap(builtin.name);
    return to;
  }
  memory_.fill_padding(from, size);
  copy_bytes(to, from, size);
  return to;
}

std::string Machine::read_string(Word pointer, size_t most) {
  std::string text;
  for (; text.size() < most; pointer++, fuel_--) {
    const int at = locate(pointer, 1, false);
    if (at >= 0 && !memory_.is_set(at, 1)) {
      report_uninitialized(pointer);
    }
    if (state_ == State::failed || memory_.load(at, Scalar::u8) == 0) {
      break;
    }
    text += static_cast<char>(memory_.load(at, Scalar::u8));
  }
  return text;
}

// `format` says which argument that is.
Machine::Printing Machine::formatted(const CallSite& site, const Word* arguments, size_t format) {
  std::vector<Argument> values;
  for (size_t i = format + 1; i < site.arguments.size(); i++) {
    values.push_back({site.arguments[i], arguments[i]});
  }
  Printing printing;
  const auto read = [this, &printing](Word pointer, size_t most) {
    std::string text = read_string(pointer, most);
    printing.sources.push_back({pointer, std::min(text.size() + 1, most)});
    return text;
  };
  FirstError errors;
  printing.text = format_text(read(arguments[format], SIZE_MAX), values, read, errors);
  if (const std::optional<Diagnostic>& fault = errors.get()) {
    fail(*fault->message, fault->details);
  }
  fuel_ -= fuel_for_printing * static_cast<int>(values.size() + 1) +
           static_cast<int>(printing.text.size());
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
  int at = kept.empty() ? -1 : locate(pointer, static_cast<uint32_t>(kept.size()), true);
  for (const Span& source : printing.sources) {
    if (at >= 0 && overlap(pointer, kept.size(), source.pointer, source.size)) {
      report_overlap(builtin.name);
      at = -1;
    }
  }
  for (size_t i = 0; i < kept.size() && at >= 0; i++) {
    memory_.store(at++, Scalar::u8, static_cast<uint8_t>(kept[i]));
  }
  return printing.text.size();
}

} // namespace subpixel::vm
