// Legal C that is nearly always a slip.
#pragma once

#include "script/checker/checked.hpp"
#include "script/parser/syntax.hpp"

namespace subpixel::script {

// `written` is the source before the preprocessor.
[[nodiscard]] std::vector<Fault> likely_slips(const syntax::Tree& tree, const Tokens& written);

// Empty loops whose test nothing can change.
void warn_of_idle_loops(const CheckedProgram& program, std::vector<Fault>& warnings);

// Leaves out those in hidden code, and those that another says already.
[[nodiscard]] std::vector<Fault> in_source_order(std::vector<Fault> warnings);

} // namespace subpixel::script
