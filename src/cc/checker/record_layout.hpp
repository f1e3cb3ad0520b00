// Where arm-none-eabi-gcc puts the members of a struct or a union.
#pragma once

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

class RecordLayout {
public:
  // What attributes ask of a member, or of the whole.
  struct Request {
    bool is_packed = false;
    int alignment = 0;
  };

  // `packing` is from #pragma pack, or 0.
  RecordLayout(Record& record, Request whole, int packing);

  [[nodiscard]] Member place(const Type* type, Request request);
  [[nodiscard]] Member place_bit_field(const Type* type, int width, Request request);
  // The bytes so far.
  [[nodiscard]] int64_t end() const {
    return (end_bit_ + 7) / 8;
  }

private:
  int align(const Type& type, Request request);
  Member take(const Type* type, int64_t first_bit, int64_t bits);

  Record& record_;
  bool is_packed_;
  int packing_;
  int64_t end_bit_ = 0;
};

// How a member of an object of the type `whole` is reached.
struct MemberAccess {
  int offset = 0;
  BitField bit_field;
  bool is_unaligned = false;
};

[[nodiscard]] MemberAccess access_to(const Member& member, const Type& whole);

} // namespace subpixel::cc
