// Tells whether two expressions certainly name the same piece of memory.
#pragma once

#include <compare>

#include "script/checker/checked.hpp"

namespace subpixel::script {

// A part of a variable, or of what a pointer variable points to.
struct Location {
  const Variable* variable = nullptr;
  bool is_pointed_to = false;
  int64_t offset = 0;
  // The shape of the indexes that are not constant. 0 if there are none.
  uint64_t indexes = 0;

  auto operator<=>(const Location&) const = default;
};

// Empty where it is not known.
[[nodiscard]] std::optional<Location> location_of(const Node& place);
[[nodiscard]] std::optional<Location> target_of(const Node& pointer);

// A hash, which is the same for expressions that are written alike.
[[nodiscard]] uint64_t shape_of(const Node& node);

} // namespace subpixel::script
