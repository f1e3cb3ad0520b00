#include "vm/format.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "cc/lexer/characters.hpp"
#include "cc/lexer/token.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

// What kind of value a type is to printf, named by a conversion that takes it.
std::string_view conversion_for(Scalar type) {
  if (type == Scalar::pointer) {
    return "%p / %s";
  }
  if (is_floating_type(type)) {
    return "%f";
  }
  return size_of(type) == 8 ? "%lld" : "%d";
}

class Formatter {
public:
  explicit Formatter(const FormatContext& context) : context_(context) {}

  [[nodiscard]] bool has_stopped() const {
    return has_stopped_;
  }

  // `format` starts at a %, and is moved past the conversion.
  std::string convert_next(std::string_view& format) {
    const size_t end = format.find_first_not_of("-+ #0123456789.*hlLzjt", 1);
    spelling_ = format.substr(0, end == std::string_view::npos ? end : end + 1);
    format.remove_prefix(spelling_.size());

    rest_ = spelling_.substr(1);
    flags_ = take_any("-+ #0");
    width_ = take_count();
    precision_ = take_any(".").empty() ? -1 : std::max(take_count(), -1);
    length_ = take_any("hlLzjt");
    return rest_.size() == 1 ? converted(rest_[0]) : report_error(message::format_unsupported);
  }

private:
  std::string report_error(const Text& message, std::string second = "", std::string third = "") {
    has_stopped_ = !context_.report(
        message, {valid_utf8(excerpt(spelling_)), std::move(second), std::move(third)});
    return "";
  }

  std::string take_any(std::string_view characters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(taken.size());
    return std::string(taken);
  }

  // Past the limit on output, any count comes to the same.
  int take_count() {
    constexpr int64_t most = limits::output_bytes + 1;
    int64_t count =
        take_any("*").empty() ? 0 : signed_of(wrapped(take_argument(Scalar::i32), Scalar::i32));
    for (const char digit : take_any("0123456789")) {
      count = std::clamp(count * 10 + digit - '0', -most, most);
    }
    return static_cast<int>(std::clamp(count, -most, most));
  }

  Word take_argument(Scalar wanted) {
    const std::optional<Argument> next = context_.next_argument(wanted);
    if (!next) {
      report_error(message::format_needs_argument);
      return 0;
    }
    const Argument argument = *next;
    if (conversion_for(argument.type) != conversion_for(wanted)) {
      report_error(message::format_mismatch,
                   argument.type == Scalar::pointer ? "pointer"
                                                    : std::string(spelling_of(argument.type)),
                   std::string(conversion_for(argument.type)));
    }
    return argument.value;
  }

  template <typename Value> std::string by_host(const std::string& conversion, Value value) {
    const std::string format = "%" + flags_ + "*.*" + conversion;
    const auto print = [&](char* into, size_t room) {
      return std::snprintf(into, room, format.c_str(), width_, precision_, value);
    };
    std::string text(static_cast<size_t>(std::max(0, print(nullptr, 0))), ' ');
    print(text.data(), text.size() + 1);
    return text;
  }

  [[nodiscard]] std::string padded(const std::string& text) const {
    const auto width = static_cast<size_t>(std::abs(width_));
    const std::string spaces(width - std::min(width, text.size()), ' ');
    return width_ < 0 || flags_.find('-') != std::string::npos ? text + spaces : spaces + text;
  }

  std::string integer(char letter) {
    const bool has_sign = letter == 'd' || letter == 'i';
    Scalar type = has_sign ? Scalar::i32 : Scalar::u32;
    if (length_ == "ll" || length_ == "j") {
      type = Scalar::i64;
    } else if (length_ == "h") {
      type = has_sign ? Scalar::i16 : Scalar::u16;
    } else if (length_ == "hh") {
      type = has_sign ? Scalar::i8 : Scalar::u8;
    } else if (!length_.empty() && !is_among(length_, " l z t ")) {
      return report_error(message::format_unsupported);
    }
    return by_host(std::string("ll") + letter,
                   static_cast<long long>(wrapped(take_argument(type), type)));
  }

  std::string converted(char letter) {
    const auto is_one_of = [letter](std::string_view letters) {
      return letters.find(letter) != std::string_view::npos;
    };
    if (is_one_of("diouxX")) {
      return integer(letter);
    }
    if (is_one_of("fFeEgGaA")) {
      // The sign of a NaN differs from one processor to the next.
      const double value = double_of(take_argument(Scalar::f64));
      return by_host({letter}, std::isnan(value) ? std::fabs(value) : value);
    }
    if (!length_.empty() || !is_one_of("%csp")) {
      return report_error(message::format_unsupported);
    }
    if (letter == '%') {
      return "%";
    }
    const Word value = take_argument(letter == 'c' ? Scalar::i32 : Scalar::pointer);
    if (letter == 'p') {
      flags_ += '#';
      const auto at = static_cast<unsigned>(value);
      return at == 0 ? padded("0x0") : by_host("x", at);
    }
    if (has_stopped_) {
      return "";
    }
    return padded(letter == 'c' ? std::string{static_cast<char>(value)}
                                : context_.read_string(value, static_cast<size_t>(precision_)));
  }

  const FormatContext& context_;
  bool has_stopped_ = false;

  // The conversion at hand.
  std::string_view spelling_;
  std::string_view rest_;
  std::string flags_;
  int width_ = 0;
  int precision_ = -1;
  std::string length_;
};

} // namespace

std::string format_text(std::string_view format, const FormatContext& context) {
  Formatter formatter(context);
  std::string text;
  while (!format.empty() && !formatter.has_stopped()) {
    const std::string_view plain = format.substr(0, format.find('%'));
    format.remove_prefix(plain.size());
    text += plain.empty() ? formatter.convert_next(format) : std::string(plain);
    if (text.size() > limits::output_bytes) {
      context.report(message::too_much_output, {std::to_string(limits::output_bytes)});
      break;
    }
  }
  return text;
}

} // namespace subpixel::vm
