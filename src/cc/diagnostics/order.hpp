// Finds expressions whose result depends on an order that C leaves open, such as a[i] = i++.
// It warns only where the two certainly touch the same memory, so sound code is left alone.
#pragma once

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

void warn_of_unsequenced(const CheckedProgram& program, std::vector<Diagnostic>& warnings);

} // namespace subpixel::cc
