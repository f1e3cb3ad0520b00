// Tells whether two expressions certainly name the same piece of memory.
#pragma once

#include <compare>

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

// A part of a variable, or of what a pointer variable points to.
struct AccessPath {
  const Variable* variable = nullptr;
  bool is_pointed_to = false;
  int64_t offset = 0;
  // The shape of the indexes that are not constant. 0 if there are none.
  uint64_t indexes = 0;
  int first_bit = 0;

  auto operator<=>(const AccessPath&) const = default;
};

// Empty where it is not known.
[[nodiscard]] std::optional<AccessPath> path_of(const Expression& lvalue);
[[nodiscard]] std::optional<AccessPath> target_of(const Expression& pointer);

// A hash, which is the same for expressions that are written alike.
[[nodiscard]] uint64_t shape_of(const Expression& node);

} // namespace subpixel::cc
