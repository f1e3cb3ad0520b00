// Works out what GCC takes for a constant, which is more than C's constant expressions: such as
// (int)&REGISTER, &table[3] - table, strlen("abc") and (int)sqrt(16).
#pragma once

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

class ConstantFolder {
public:
  explicit ConstantFolder(Diagnostics& errors) : errors_(errors) {}

  // Nothing unless it is a number that is known before linking.
  [[nodiscard]] std::optional<Word> number(const Expression& node);

private:
  // A number, or an offset from the start of a static variable.
  struct Value {
    Word number = 0;
    const Variable* base = nullptr;
  };

  std::optional<Value> value(const Expression& node);
  std::optional<Value> address(const Expression& place);
  std::optional<Value> conversion(const Expression& node);
  std::optional<Value> binary(const Expression& node);
  std::optional<Value> choice(const Expression& node);
  std::optional<Word> call(const Expression& node);

  Diagnostics& errors_;
};

// Whether it calls a library function whose result depends on its arguments alone.
[[nodiscard]] bool is_pure_call(const Expression& call);

// Of one of GCC's functions on bits, such as clz. `name` is without __builtin_.
[[nodiscard]] std::optional<int> counted_bits(std::string_view name, Word value);

} // namespace subpixel::cc
