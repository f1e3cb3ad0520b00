// Legal C that is nearly always a slip.
#pragma once

#include "cc/checker/typed_tree.hpp"
#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

// `source_tokens` is the source before the preprocessor.
[[nodiscard]] std::vector<Diagnostic> syntax_warnings(const syntax::Tree& tree,
                                                      const Tokens& source_tokens);

// Empty loops whose test nothing can change.
void warn_of_idle_loops(const CheckedProgram& program, std::vector<Diagnostic>& warnings);

// Leaves out those in hidden code, and those that another says already.
[[nodiscard]] std::vector<Diagnostic> in_source_order(std::vector<Diagnostic> warnings);

} // namespace subpixel::cc
