// Legal C that is nearly always a slip.
#pragma once

#include "cc/checker/typed_tree.hpp"
#include "cc/lexer/lexer.hpp"
#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

using LexedFiles = std::map<int, std::shared_ptr<const LexedFile>>;

// `files` is the source before the preprocessor.
void warn_of_syntax(const syntax::Tree& tree, const LexedFiles& files, Diagnostics& diagnostics);

// Empty loops whose test nothing can change.
void warn_of_idle_loops(const CheckedProgram& program, std::vector<Diagnostic>& warnings);

// Leaves out those in hidden code, and those that another says already.
[[nodiscard]] std::vector<Diagnostic> in_source_order(std::vector<Diagnostic> warnings);

// For sorting.
[[nodiscard]] inline std::array<int, 3> position_of(SourceLocation location) {
  return {location.file, location.line, location.column};
}

} // namespace subpixel::cc
