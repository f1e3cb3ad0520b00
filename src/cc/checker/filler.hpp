// Flattens one initialiser, with its braces or without them, into bytes and values at offsets.
#pragma once

#include "cc/checker/checker.hpp"

namespace subpixel::cc {

class Checker::Filler {
public:
  Filler(Checker& checker, Variable& variable) : checker_(checker), variable_(variable) {}

  // Returns how many elements it gave to an array that has no length.
  int run(const syntax::Initializer& parsed);

private:
  // A part of the variable, and where the initialiser has got to within it.
  struct Cursor {
    const Type* type = nullptr;
    int offset = 0;
    BitField bit_field;
    bool is_unaligned = false;
    int index = 0;

    // The start of the element or member at `index`.
    [[nodiscard]] Cursor current() const;
  };
  // The last is the innermost array or struct that has been entered without braces.
  using Path = std::vector<Cursor>;
  // From [first ... last]: the item goes to the last element, and to each before it.
  struct Repeat {
    int count = 1;
    int stride = 0;
  };

  // initializers.cpp
  void fill(Cursor whole, const syntax::Initializer& parsed);
  void fill_from_list(Cursor whole, const syntax::Initializer& list);
  void fill_item(Path& path, const syntax::Initializer& item);
  void fill_run(Path& path, const syntax::Initializer& item);
  // Goes down to the part that takes the value. Returns false if there is no room for it.
  bool enter(Path& path, const Expression* value, SourceLocation location);
  void advance(Path& path, int count = 1);
  [[nodiscard]] int room_in(const Type& type) const;
  void designate(Path& path, const syntax::Initializer& item);
  void choose_member(Cursor& whole, const Member& member);
  bool designate_element(Path& path, const syntax::Initializer::Designator& designator);

  // initial_values.cpp
  void fill_with_value(Cursor target, Expression* value);
  void fill_with_string(Cursor target, Expression* text);
  void clear(Cursor target);
  void put_repeated(InitialValue initial, size_t repeat = 0);
  void put(InitialValue initial);
  bool fold(const InitialValue& initial);
  bool put_numbers(int offset, Scalar type, std::span<const int64_t> numbers);
  char* bytes_at(int offset, int size);
  void spend(int64_t bytes);

  Checker& checker_;
  Variable& variable_;
  std::vector<Repeat> repeats_;
  // For the union at each offset, the member that a designator last chose.
  std::map<std::pair<int, const Record*>, int> union_members_;
  int open_length_ = 0;
  // Past all that has been filled, and past all of the initial_values.
  int filled_end_ = 0;
  int values_end_ = 0;
};

// Whether the value is a string that fills an array of this type.
[[nodiscard]] bool is_string_for(const Type& type, const Expression* value);

} // namespace subpixel::cc
