// The screen, the globals and the stack. It knows which object each pointer came from, and which
// bytes have been given a value.
#pragma once

#include <cstring>
#include <span>

#include "vm/names.hpp"

namespace subpixel::vm {

class Memory {
public:
  struct Region {
    uint32_t address = 0;
    uint32_t size = 0;
    uint32_t start = 0; // in bytes_
    // Tells it from an earlier local that had the same number.
    uint16_t serial = 0;
    bool is_read_only = false;
    const Variable* variable = nullptr;

    [[nodiscard]] bool holds_records() const {
      return variable != nullptr && element_of(*variable->type).record != nullptr;
    }
  };

  // Where a call's objects begin.
  struct Mark {
    uint32_t regions = 0;
    uint32_t top = 0;
  };

  explicit Memory(const Program& program);

  void seal_constants();

  [[nodiscard]] Mark mark() const {
    return {static_cast<uint32_t>(regions_.size()), top_};
  }
  // False if the stack is full.
  [[nodiscard]] bool push(const CompiledFunction& routine);
  void pop(Mark mark) {
    regions_.resize(mark.regions);
    top_ = mark.top;
  }
  [[nodiscard]] Word pointer_to_region(size_t index) const {
    return pointer_to(regions_[index].address, index, regions_[index].serial);
  }

  // The object that the pointer came from, or for one made from a number the object at its
  // address. Null if there is none, or none any more.
  [[nodiscard]] const Region* region_of(Word pointer) const {
    const auto index = static_cast<uint16_t>(pointer >> 32);
    if (index == 0) {
      return region_at(static_cast<uint32_t>(pointer));
    }
    const bool is_alive = index < regions_.size() && regions_[index].serial == pointer >> 48;
    return is_alive ? &regions_[index] : nullptr;
  }

  // Where in the bytes it is, or -1 unless all of it is inside its object.
  [[nodiscard]] int locate(Word pointer, uint32_t size, bool writes) const {
    const Region* region = region_of(pointer);
    if (region == nullptr || (writes && region->is_read_only)) {
      return -1;
    }
    const uint32_t offset = static_cast<uint32_t>(pointer) - region->address;
    return uint64_t{offset} + size <= region->size ? static_cast<int>(region->start + offset) : -1;
  }

  // Stores a pixel, unless the pointer is to anything else.
  [[nodiscard]] bool plot(Word pointer, uint16_t color) {
    const Word offset = (pointer & ~pointer_to(0, screen_object)) - address::screen;
    if (offset >= screen_bytes || offset % 2 != 0) {
      return false;
    }
    std::memcpy(bytes_.data() + offset, &color, sizeof color);
    return true;
  }

  // A struct's padding never gets a value, and yet may be copied.
  void fill_padding(Word pointer, uint32_t size);

  // These take what locate() gave.
  [[nodiscard]] bool is_set(int at, int size) const;
  [[nodiscard]] Word load(int at, Scalar type) const;
  void store(int at, Scalar type, Word value);
  void copy(int to, int from, uint32_t size);
  void fill(int at, uint32_t size, uint8_t byte);
  void forget(int at, uint32_t size);

  [[nodiscard]] std::span<const uint8_t> screen() const {
    return std::span(bytes_).first(screen_bytes);
  }

private:
  [[nodiscard]] const Region* region_at(uint32_t at) const;
  void grow_to(uint32_t top);
  void add(const Object& object, uint32_t base, uint16_t serial);

  // The screen, and then RAM.
  std::vector<uint8_t> bytes_;
  std::vector<uint8_t> is_unset_;
  // For each word, the whole pointer that was last stored there.
  std::vector<Word> pointers_;
  // In order of address, after the first two.
  std::vector<Region> regions_;
  uint32_t stack_start_ = 0;
  uint32_t top_ = 0;
  uint16_t serial_ = 0;
};

} // namespace subpixel::vm
