// Where in a routine each register holds a value that is still wanted.
#pragma once

#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {

// Instruction n reads its operands at 2n, and sets its result at 2n + 1.
struct Span {
  int start = 0;
  // The first point past it.
  int end = 0;
};

// In order, and none overlaps another.
using Lifetime = std::vector<Span>;

[[nodiscard]] Table<Lifetime> lifetimes_in(const Routine& routine);

[[nodiscard]] bool overlap(const Lifetime& one, const Lifetime& other);
[[nodiscard]] Lifetime joined(const Lifetime& one, const Lifetime& other);

} // namespace subpixel::cc::arm
