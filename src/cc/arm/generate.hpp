// The second back end: from a linked program to Thumb and ARM code, with a section for each
// function and each variable.
#pragma once

#include <functional>

#include "cc/arm/section.hpp"
#include "cc/bytecode/bytecode.hpp"

namespace subpixel::cc::arm {

struct CodeOptions {
  // For a function with no `section` attribute. Code in IWRAM is ARM, and any other is Thumb,
  // unless it has a `target` attribute. Constants go to EWRAM with the code, and otherwise stay in
  // the ROM.
  Region code_region = Region::rom;
  // Whether the linker has a routine of that name, to take the place of one in runtime/library.
  std::function<bool(std::string_view name)> is_provided = [](std::string_view) { return false; };
  // For the run-time: what has external linkage keeps its plain name, and may be used from outside.
  bool exports_names = false;
};

// A program's own symbols cannot clash with any other, but for these, where it has them.
inline constexpr std::string_view entry_symbol = "__program_main";
inline constexpr std::string_view exit_handlers_symbol = "__program_exit_handlers";
inline constexpr std::string_view handler_table_symbol = "__program_IntrTable";
inline constexpr std::string_view errno_symbol = "__program_errno";

// It calls these by their plain names: the built-in functions of runtime/builtins.cpp but for __swi
// and __swi_register, libgcc's __aeabi_ routines, and __multiply_high and __multiply_high_unsigned,
// which give the top 32 bits of a product.
//
// Calls follow the AAPCS, with two exceptions. A struct goes by its address, and a variadic
// function has one last argument, which is the va_list of the others.
[[nodiscard]] std::vector<Section> generate(const Program& program, const CodeOptions& options);

} // namespace subpixel::cc::arm
