// One value of a running program, as text.
#pragma once

#include "vm/machine.hpp"

namespace subpixel::vm {

// An object at a pointer, or else a number that is only in a slot. With neither it is not set.
struct StoredValue {
  const Type* type = nullptr;
  std::optional<Word> pointer;
  std::optional<Word> bits;
};

struct ValueText {
  std::string text;
  bool shows_fix = false;
  bool is_cut_short = false;
};

// None if any of its bits has not been set.
[[nodiscard]] std::optional<Word> bit_field_at(const Memory& memory, Word start,
                                               const Member& member);

[[nodiscard]] ValueText short_text_of(const Machine& machine, const StoredValue& value);

// A line for each element or member, such as "[1][3]  {x: 8, y: 0}".
[[nodiscard]] std::string lines_of(const Machine& machine, const StoredValue& value);

} // namespace subpixel::vm
