// C's types, laid out as arm-none-eabi-gcc lays them out.
#pragma once

#include <array>
#include <list>
#include <map>
#include <string>
#include <vector>

#include "cc/arithmetic.hpp"

namespace subpixel::cc {

struct Type;
struct Variable;

struct Member {
  std::string name; // empty for a struct or union whose members count as the outer one's
  const Type* type = nullptr;
  int offset = 0;
  // Of a bit-field, whose bits count up from the byte at `offset`. Otherwise 0.
  int bit_width = 0;
  int first_bit = 0;

  // The bytes that it has a part of.
  [[nodiscard]] int size() const;
};

struct Record {
  std::string spelling; // "struct Ball"
  bool is_union = false;
  bool is_being_defined = false;
  bool is_complete = false;
  bool has_const_member = false;
  // Each translation unit has its own copy of a header's struct.
  int unit = 0;
  // If this is a copy with room for the values of a flexible array, the struct as it was declared.
  const Record* declared = nullptr;
  std::vector<Member> members;
  // For each name, the member that has it or, being nameless, holds it.
  std::map<std::string, size_t> index;
  int size = 0;
  int alignment = 1;
  int weight = 0;
};

struct Enumeration {
  std::string spelling;
  std::vector<std::pair<std::string, Word>> values;
};

struct Type {
  enum class Kind : uint8_t { void_type, number, pointer, array, record, function };

  Kind kind = Kind::void_type;
  Scalar scalar = Scalar::i32;
  // Only _Generic tells a long from an int, or a char from an unsigned char.
  bool is_long = false;
  bool is_plain_char = false;
  bool is_const = false;
  bool is_volatile = false;
  // Part of a packed struct, and so perhaps at any address.
  bool is_unaligned = false;
  bool is_variadic = false;
  bool has_prototype = true;
  // Of an array: it has no length, or has a size that is worked out as the program runs.
  bool is_open = false;
  bool is_variable = false;
  // What is pointed to, held or returned.
  const Type* inner = nullptr;
  int length = 0; // 0 for an array that is open or variable
  // Holds the bytes of a variable array. In a prototype it has none.
  Variable* size_variable = nullptr;
  // From a typedef's `aligned` attribute, or 0.
  int given_alignment = 0;
  const Record* record = nullptr;
  const Enumeration* enumeration = nullptr;
  std::vector<const Type*> parameters;
  // The typedef that it was named by, for messages and the debugger.
  std::string alias;
  // Bounds the work of walking through it.
  int weight = 1;
  // Made when it is first asked for.
  mutable const Type* pointer = nullptr;

  [[nodiscard]] bool is(Kind wanted) const {
    return kind == wanted;
  }
  [[nodiscard]] bool is_number() const {
    return kind == Kind::number;
  }
  [[nodiscard]] bool is_integer() const {
    return is_number() && !is_floating_type(scalar);
  }
  [[nodiscard]] bool is_pointer() const {
    return kind == Kind::pointer;
  }
  [[nodiscard]] bool is_scalar() const {
    return is_number() || is_pointer();
  }
  // Whether a variable can have it.
  [[nodiscard]] bool is_complete() const;
  // 0 unless it is complete and constant. An empty struct has that size too.
  [[nodiscard]] int size() const;
  [[nodiscard]] int most_in_memory() const;
  [[nodiscard]] int alignment() const;
  [[nodiscard]] std::string spelling() const;
};

// Leaves qualifiers and typedefs aside.
[[nodiscard]] bool are_compatible(const Type& one, const Type& other);
// As strict as C is, but for the outermost qualifiers.
[[nodiscard]] bool are_same(const Type& one, const Type& other);
// Whether a call passes both in the same way, as it does an int, a char and a pointer.
[[nodiscard]] bool are_passed_alike(const Type& one, const Type& other);
// Whether a function of the first type works on a GBA when it is called as one of the second.
[[nodiscard]] bool is_callable_as(const Type& function, const Type& called);

[[nodiscard]] Scalar promotion_of(Scalar type);
[[nodiscard]] Scalar common_scalar(Scalar one, Scalar other);

// The members to go through to reach `name`: more than one, past those that have no name.
[[nodiscard]] std::vector<const Member*> members_leading_to(const Record& record,
                                                            const std::string& name);

[[nodiscard]] constexpr int aligned(int offset, int alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

// "[3].x": the way from the start of an object to the scalar at `offset`, or only as far as a
// part of the type `wanted`.
[[nodiscard]] std::string path_into(const Type& type, int offset, const Type* wanted = nullptr);

// Whether the byte at `offset` lies between or after the members of a struct.
[[nodiscard]] bool is_padding(const Type& type, int offset);

// The type itself, or for an array of any rank that of its elements.
[[nodiscard]] const Type& element_of(const Type& type);

// Owns the types of one program.
class Types {
public:
  Types();

  [[nodiscard]] const Type* void_type() const {
    return &types_.front();
  }
  [[nodiscard]] const Type* number(Scalar scalar) const {
    return numbers_[static_cast<size_t>(scalar)];
  }
  [[nodiscard]] const Type* plain_char() const {
    return plain_char_;
  }
  // The long type that is laid out as `scalar` is, if `is_long`.
  const Type* number(Scalar scalar, bool is_long);
  // What an argument becomes where no prototype gives it a type.
  [[nodiscard]] const Type* promoted_argument(const Type* type) const;
  const Type* pointer_to(const Type* inner);
  const Type* array_of(const Type* inner, int length);
  // With these as well as its own.
  const Type* qualified(const Type* type, bool is_const, bool is_volatile,
                        bool is_unaligned = false);
  const Type* unqualified(const Type* type);
  const Type* add(Type type);

  std::list<Record> records;
  std::list<Enumeration> enumerations;

private:
  std::list<Type> types_;
  std::array<const Type*, static_cast<size_t>(Scalar::pointer)> numbers_{};
  const Type* plain_char_ = nullptr;
};

} // namespace subpixel::cc
