#include "vm/stray_bytes.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_stray_bytes = 4096;

// With no serial number, so that each call of a function takes no more room.
Word key_of(Word pointer, int offset) {
  return pointer_to(address_of(moved(pointer, offset)), static_cast<uint16_t>(pointer >> 32));
}

} // namespace

void StrayBytes::keep(Word pointer, int size, Word bits) {
  for (int i = 0; i < size; i++) {
    const Word key = key_of(pointer, i);
    if (bytes_.size() < most_stray_bytes || bytes_.contains(key)) {
      bytes_[key] = static_cast<uint8_t>(bits >> 8 * i);
    }
  }
}

void StrayBytes::forget(Word pointer, int size) {
  for (int i = 0; i < size && !bytes_.empty(); i++) {
    bytes_.erase(key_of(pointer, i));
  }
}

bool StrayBytes::has_any(Word pointer, int size) const {
  const auto first = bytes_.lower_bound(key_of(pointer, 0));
  return first != bytes_.end() && first->first < key_of(pointer, size);
}

Word StrayBytes::laid_over(Word bits, Word pointer, int size) const {
  for (int i = 0; i < size && !bytes_.empty(); i++) {
    if (const auto found = bytes_.find(key_of(pointer, i)); found != bytes_.end()) {
      bits = (bits & ~(Word{0xFF} << 8 * i)) | Word{found->second} << 8 * i;
    }
  }
  return bits;
}

} // namespace subpixel::vm
