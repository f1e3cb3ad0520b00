// Finds expressions whose result depends on an order that C leaves open, such as a[i] = i++.
// It warns only where the two certainly touch the same memory, so sound code is left alone.
#pragma once

#include "script/checker/checked.hpp"

namespace subpixel::script {

void warn_of_open_order(const CheckedProgram& program, std::vector<Fault>& warnings);

} // namespace subpixel::script
