#include "cc/checker/record_layout.hpp"

namespace subpixel::cc {
namespace {

int64_t next_boundary(int64_t bit, int bytes) {
  const int64_t bits = int64_t{bytes} * 8;
  return (bit + bits - 1) / bits * bits;
}

} // namespace

RecordLayout::RecordLayout(Record& record, Request whole, int packing)
    : record_(record), is_packed_(whole.is_packed), packing_(packing) {
  record.alignment = std::max(1, whole.alignment);
}

int RecordLayout::align(const Type& type, Request request) {
  int alignment =
      std::max(is_packed_ || request.is_packed ? 1 : type.alignment(), request.alignment);
  alignment = packing_ > 0 ? std::min(alignment, packing_) : alignment;
  record_.alignment = std::max(record_.alignment, alignment);
  return alignment;
}

Member RecordLayout::take(const Type* type, int64_t first_bit, int64_t bits) {
  first_bit = record_.is_union ? 0 : first_bit;
  end_bit_ = std::max(end_bit_, first_bit + bits);
  return {.type = type,
          .offset = static_cast<int>(first_bit / 8),
          .first_bit = static_cast<int>(first_bit % 8)};
}

Member RecordLayout::place(const Type* type, Request request) {
  return take(type, next_boundary(end_bit_, align(*type, request)), int64_t{type->size()} * 8);
}

// A field does not cross a boundary of its type unless it is packed. One of no width moves on to
// the next boundary even then. On ARM a field with no name aligns the whole like any other.
Member RecordLayout::place_bit_field(const Type* type, int width, Request request) {
  const int unit = type->alignment();
  const int asked = packing_ > 0 ? std::min(request.alignment, packing_) : request.alignment;
  int64_t first = asked > 0 ? next_boundary(end_bit_, asked) : end_bit_;
  const bool is_packed = is_packed_ || request.is_packed || packing_ > 0;
  const bool crosses = first % (int64_t{unit} * 8) + width > int64_t{type->size()} * 8;
  if (width == 0 || (crosses && !is_packed)) {
    first = next_boundary(first, unit);
  }
  if (width == 0) {
    record_.alignment = std::max(record_.alignment, unit);
  } else if (packing_ > 0) {
    record_.alignment = std::max({record_.alignment, asked, std::min(unit, packing_)});
  } else {
    align(*type, request);
  }
  Member member = take(type, first, width);
  member.bit_width = width;
  return member;
}

// GCC reaches a volatile bit-field with its declared type, and any other with the narrowest that
// will do. That matters in video memory, which takes no single bytes.
MemberAccess access_to(const Member& member, const Type& whole) {
  const int known = whole.is_unaligned ? 1 : whole.alignment();
  if (member.bit_width == 0) {
    const int needed = std::min(4, element_of(*member.type).alignment());
    return {member.offset, {}, needed > 1 && (known < needed || member.offset % needed != 0)};
  }
  const bool is_volatile = whole.is_volatile || member.type->is_volatile;
  for (int size = is_volatile ? member.type->size() : 1; size <= std::min(known, 8); size *= 2) {
    const int first_bit = member.offset % size * 8 + member.first_bit;
    if (first_bit + member.bit_width <= size * 8) {
      return {member.offset / size * size, {member.bit_width, first_bit, size}};
    }
  }
  return {member.offset, {member.bit_width, member.first_bit, 1}};
}

} // namespace subpixel::cc
