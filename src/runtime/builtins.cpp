#include "runtime/builtins.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace subpixel::cc {
namespace {

constexpr Builtin of_one(std::string_view name, CostClass cost_class, double (*function)(double)) {
  return {name, BuiltinKind::maths, "# @(#);", cost_class, function};
}

constexpr Builtin of_two(std::string_view name, CostClass cost_class,
                         double (*function)(double, double)) {
  return {name, BuiltinKind::maths, "# @(#, #);", cost_class, nullptr, function};
}

constexpr auto all = std::to_array<Builtin>({
    {"printf", BuiltinKind::print, "int @(const char*, ...);"},
    {"sprintf", BuiltinKind::print_into, "int @(char*, const char*, ...);"},
    {"snprintf", BuiltinKind::print_at_most, "int @(char*, unsigned, const char*, ...);"},
    {"vprintf", BuiltinKind::print_list, "int @(const char*, char*);"},
    {"vsprintf", BuiltinKind::print_list_into, "int @(char*, const char*, char*);"},
    {"vsnprintf", BuiltinKind::print_list_at_most, "int @(char*, unsigned, const char*, char*);"},
    {"puts", BuiltinKind::print_line, "int @(const char*);"},
    {"putchar", BuiltinKind::print_character, "int @(int);"},
    {"memcpy", BuiltinKind::copy, "void* @(void*, const void*, unsigned);"},
    {"memmove", BuiltinKind::move, "void* @(void*, const void*, unsigned);"},
    {"memset", BuiltinKind::fill, "void* @(void*, int, unsigned);"},
    {"malloc", BuiltinKind::allocate, "void* @(unsigned);"},
    {"calloc", BuiltinKind::allocate_cleared, "void* @(unsigned, unsigned);"},
    {"aligned_alloc", BuiltinKind::allocate_aligned, "void* @(unsigned, unsigned);"},
    {"realloc", BuiltinKind::reallocate, "void* @(void*, unsigned);"},
    {"free", BuiltinKind::free, "void @(void*);"},
    {"__stack_allocate", BuiltinKind::stack_allocate, "void* @(unsigned, const char*);"},
    {"__stack_save", BuiltinKind::stack_save, "unsigned @(void);"},
    {"__stack_restore", BuiltinKind::stack_restore, "void @(unsigned);"},
    {"__swi", BuiltinKind::bios_call, "void @(int, unsigned, unsigned, unsigned, unsigned);"},
    {"__swi_register", BuiltinKind::bios_register, "unsigned @(int);"},
    {"_Exit", BuiltinKind::exit, "void @(int);"},
    {"abort", BuiltinKind::abort, "void @(void);"},
    {"__assertion_failed", BuiltinKind::assertion_failed, "void @(const char*);"},
    {"__in", BuiltinKind::input, "double @(int);"},
    {"__out", BuiltinKind::result, "void @(double);"},
    {"__observe", BuiltinKind::observe, "void @(int);"},
    of_one("fabs", CostClass::bits, std::fabs),
    of_one("floor", CostClass::rounding, std::floor),
    of_one("ceil", CostClass::rounding, std::ceil),
    of_one("round", CostClass::rounding, std::round),
    of_one("trunc", CostClass::rounding, std::trunc),
    of_one("rint", CostClass::rounding, std::rint),
    of_one("sqrt", CostClass::root, std::sqrt),
    of_one("cbrt", CostClass::series, std::cbrt),
    of_one("sin", CostClass::series, std::sin),
    of_one("cos", CostClass::series, std::cos),
    of_one("tan", CostClass::series, std::tan),
    of_one("asin", CostClass::series, std::asin),
    of_one("acos", CostClass::series, std::acos),
    of_one("atan", CostClass::series, std::atan),
    of_one("sinh", CostClass::series, std::sinh),
    of_one("cosh", CostClass::series, std::cosh),
    of_one("tanh", CostClass::series, std::tanh),
    of_one("exp", CostClass::series, std::exp),
    of_one("log", CostClass::series, std::log),
    of_one("log2", CostClass::series, std::log2),
    of_one("log10", CostClass::series, std::log10),
    of_two("copysign", CostClass::bits, std::copysign),
    of_two("fmin", CostClass::rounding, std::fmin),
    of_two("fmax", CostClass::rounding, std::fmax),
    of_two("fmod", CostClass::root, std::fmod),
    of_two("hypot", CostClass::root, std::hypot),
    of_two("atan2", CostClass::series, std::atan2),
    of_two("pow", CostClass::series, std::pow),
});

std::string declared(const Builtin& builtin, std::string_view real, std::string_view suffix) {
  std::string text;
  for (const char c : builtin.prototype) {
    if (c == '@') {
      text.append(builtin.name).append(suffix);
    } else if (c == '#') {
      text += real;
    } else {
      text += c;
    }
  }
  return text;
}

} // namespace

std::span<const Builtin> builtins() {
  return all;
}

std::string builtin_prototypes() {
  std::string text;
  for (const Builtin& builtin : all) {
    text += declared(builtin, "double", "");
    if (builtin.kind == BuiltinKind::maths) {
      text += declared(builtin, "float", "f");
    }
  }
  return text;
}

int builtin_named(std::string_view name) {
  const auto* found =
      std::ranges::find_if(all.data(), all.data() + all.size(), [name](const Builtin& builtin) {
        const bool may_be_float = builtin.kind == BuiltinKind::maths && name.ends_with('f');
        return builtin.name == (may_be_float ? name.substr(0, name.size() - 1) : name);
      });
  return found == all.data() + all.size() ? -1 : static_cast<int>(found - all.data());
}

} // namespace subpixel::cc
