// Takes source through every stage: lexer, preprocessor, parser, type checker and bytecode.
#pragma once

#include <memory>

#include "cc/bytecode/estimate.hpp"

namespace subpixel::cc {

// Hidden C around a student's code, for trying one function of it. It is not preprocessed.
struct Harness {
  std::string before; // joins the library
  std::string after;  // defines __try, which is run in place of main
  // The student's function that it calls, for saying that it cannot.
  std::string function;
  std::string prototype;
};

// Either the program or the fault is set.
struct Compiled {
  std::shared_ptr<const Program> program;
  std::optional<Diagnostic> error;
  // In the order of the source.
  std::vector<Diagnostic> warnings;
};

[[nodiscard]] Compiled compile(std::string_view source, const CycleCosts& cycle_costs = {},
                               const Harness& harness = {});

} // namespace subpixel::cc
