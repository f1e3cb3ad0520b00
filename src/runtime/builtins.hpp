// The library functions that are not written in C.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace subpixel::cc {

enum class BuiltinKind : uint8_t {
  maths,
  print,
  print_into,
  print_at_most,
  print_list,
  print_list_into,
  print_list_at_most,
  print_line,
  print_character,
  copy,
  move,
  fill,
  allocate,
  allocate_cleared,
  allocate_aligned,
  reallocate,
  free,
  stack_allocate,
  stack_save,
  stack_restore,
  bios_call,
  bios_register,
  exit,
  abort,
  assertion_failed,
  input,
  result,
  observe,
};

// How much work a maths function is for a GBA.
enum class CostClass : uint8_t { none, bits, rounding, root, series };

struct Builtin {
  std::string_view name;
  BuiltinKind kind = BuiltinKind::maths;
  // With @ for the name. A maths function has # for double, and comes in float too.
  std::string_view prototype;
  CostClass cost_class = CostClass::none;
  double (*of_one)(double) = nullptr;
  double (*of_two)(double, double) = nullptr;
};

[[nodiscard]] std::span<const Builtin> builtins();

// As C source.
[[nodiscard]] std::string builtin_prototypes();

// -1 if there is none.
[[nodiscard]] int builtin_named(std::string_view name);

} // namespace subpixel::cc
