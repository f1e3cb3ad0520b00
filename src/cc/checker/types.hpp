// C's types, laid out as arm-none-eabi-gcc lays them out.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "cc/arithmetic.hpp"

namespace subpixel::cc {

struct Type;

struct Member {
  std::string name; // empty for a struct or union whose members count as the outer one's
  const Type* type = nullptr;
  int offset = 0;
};

struct Record {
  std::string spelling; // "struct Ball"
  bool is_union = false;
  bool is_being_defined = false;
  bool has_const_member = false;
  std::vector<Member> members;
  int size = 0; // 0 until it is defined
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
  bool is_const = false;
  bool is_volatile = false;
  bool is_variadic = false;
  bool has_prototype = true;
  // What is pointed to, held or returned.
  const Type* inner = nullptr;
  int length = 0; // 0 for an array whose length is not known
  const Record* record = nullptr;
  const Enumeration* enumeration = nullptr;
  std::vector<const Type*> parameters;
  // The typedef that it was named by, for messages and the debugger.
  std::string alias;
  // Bounds the work of walking through it.
  int weight = 1;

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
  // 0 for a type that no variable can have.
  [[nodiscard]] int size() const;
  [[nodiscard]] int most_in_memory() const;
  [[nodiscard]] int alignment() const;
  [[nodiscard]] std::string spelling() const;
};

// Leaves qualifiers and typedefs aside.
[[nodiscard]] bool are_compatible(const Type& one, const Type& other);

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
    return &types_[1 + static_cast<size_t>(scalar)];
  }
  const Type* pointer_to(const Type* inner);
  const Type* array_of(const Type* inner, int length);
  // With these as well as its own.
  const Type* qualified(const Type* type, bool is_const, bool is_volatile);
  const Type* add(Type type);

  std::deque<Record> records;
  std::deque<Enumeration> enumerations;

private:
  std::deque<Type> types_;
};

} // namespace subpixel::cc
