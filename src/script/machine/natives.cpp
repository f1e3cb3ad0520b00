#include "script/machine/natives.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace subpixel::script {
namespace {

constexpr Native of_one(std::string_view name, Effort effort, double (*function)(double)) {
  return {name, Service::maths, "# @(#);", effort, function};
}

constexpr Native of_two(std::string_view name, Effort effort, double (*function)(double, double)) {
  return {name, Service::maths, "# @(#, #);", effort, nullptr, function};
}

constexpr auto all = std::to_array<Native>({
    {"printf", Service::print, "int @(const char*, ...);"},
    {"sprintf", Service::print_into, "int @(char*, const char*, ...);"},
    {"snprintf", Service::print_at_most, "int @(char*, unsigned, const char*, ...);"},
    {"puts", Service::print_line, "int @(const char*);"},
    {"putchar", Service::print_character, "int @(int);"},
    {"memcpy", Service::copy, "void* @(void*, const void*, unsigned);"},
    {"memmove", Service::move, "void* @(void*, const void*, unsigned);"},
    {"memset", Service::fill, "void* @(void*, int, unsigned);"},
    {"exit", Service::exit, "void @(int);"},
    {"abort", Service::abort, "void @(void);"},
    {"__assertion_failed", Service::assertion_failed, "void @(const char*);"},
    {"__in", Service::input, "double @(int);"},
    {"__out", Service::result, "void @(double);"},
    of_one("fabs", Effort::bits, std::fabs),
    of_one("floor", Effort::rounding, std::floor),
    of_one("ceil", Effort::rounding, std::ceil),
    of_one("round", Effort::rounding, std::round),
    of_one("trunc", Effort::rounding, std::trunc),
    of_one("rint", Effort::rounding, std::rint),
    of_one("sqrt", Effort::root, std::sqrt),
    of_one("cbrt", Effort::series, std::cbrt),
    of_one("sin", Effort::series, std::sin),
    of_one("cos", Effort::series, std::cos),
    of_one("tan", Effort::series, std::tan),
    of_one("asin", Effort::series, std::asin),
    of_one("acos", Effort::series, std::acos),
    of_one("atan", Effort::series, std::atan),
    of_one("sinh", Effort::series, std::sinh),
    of_one("cosh", Effort::series, std::cosh),
    of_one("tanh", Effort::series, std::tanh),
    of_one("exp", Effort::series, std::exp),
    of_one("log", Effort::series, std::log),
    of_one("log2", Effort::series, std::log2),
    of_one("log10", Effort::series, std::log10),
    of_two("copysign", Effort::bits, std::copysign),
    of_two("fmin", Effort::rounding, std::fmin),
    of_two("fmax", Effort::rounding, std::fmax),
    of_two("fmod", Effort::root, std::fmod),
    of_two("hypot", Effort::root, std::hypot),
    of_two("atan2", Effort::series, std::atan2),
    of_two("pow", Effort::series, std::pow),
});

std::string declared(const Native& native, std::string_view real, std::string_view suffix) {
  std::string text;
  for (const char c : native.prototype) {
    if (c == '@') {
      text.append(native.name).append(suffix);
    } else if (c == '#') {
      text += real;
    } else {
      text += c;
    }
  }
  return text;
}

} // namespace

std::span<const Native> natives() {
  return all;
}

std::string native_prototypes() {
  std::string text;
  for (const Native& native : all) {
    text += declared(native, "double", "");
    if (native.service == Service::maths) {
      text += declared(native, "float", "f");
    }
  }
  return text;
}

int native_named(std::string_view name) {
  const auto* found =
      std::ranges::find_if(all.data(), all.data() + all.size(), [name](const Native& native) {
        const bool may_be_float = native.service == Service::maths && name.ends_with('f');
        return native.name == (may_be_float ? name.substr(0, name.size() - 1) : name);
      });
  return found == all.data() + all.size() ? -1 : static_cast<int>(found - all.data());
}

} // namespace subpixel::script
