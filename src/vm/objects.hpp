// Where every object lies: the parts of the memory map, the globals, the stack and the heap.
#pragma once

#include <span>

#include "vm/heap.hpp"

namespace subpixel::vm {

class Objects {
public:
  // Where a call's objects begin.
  using Mark = uint32_t;

  explicit Objects(const Program& program);

  void seal_constants();

  // The object that the pointer came from, or for one made from a number the object at its
  // address. Null if there is none, or none any more.
  [[nodiscard]] const Region* region_of(Word pointer) const {
    const auto index = static_cast<uint16_t>(pointer >> 32);
    if (index == 0) {
      return region_at(address_of(pointer));
    }
    const bool is_alive = index < regions_.size() && regions_[index].serial == pointer >> 48;
    return is_alive ? &regions_[index] : block_of(pointer);
  }
  [[nodiscard]] const Region* region_at(uint32_t at) const;

  // Whether all of it is inside its object.
  [[nodiscard]] bool allows(Word pointer, uint32_t size, bool writes) const {
    const Region* region = region_of(pointer);
    return region != nullptr && region->contains(address_of(pointer), size) &&
           region->kind != Region::Kind::freed_block && !(writes && region->is_read_only);
  }

  [[nodiscard]] Word pointer_to_region(size_t index) const {
    return pointer_to(regions_[index].address, index, regions_[index].serial);
  }
  // One that keeps to the object that is there now.
  [[nodiscard]] Word pointer_at(uint32_t at) const;
  [[nodiscard]] static bool is_into_heap(Word pointer) {
    return static_cast<uint16_t>(pointer >> 32) >= most_objects;
  }

  [[nodiscard]] Mark mark() const {
    return static_cast<Mark>(regions_.size());
  }
  // False if the stack is full.
  [[nodiscard]] bool push(const CompiledFunction& routine);
  [[nodiscard]] bool push_array(uint32_t size, const Variable* name);
  void pop(Mark mark) {
    regions_.resize(mark);
  }
  // Pointers that were made before no longer reach it.
  void renew(size_t index) {
    regions_[index].serial = ++serial_;
  }
  [[nodiscard]] std::span<const Region> from(Mark mark) const {
    return std::span(regions_).subspan(mark);
  }
  // A stack that has filled IWRAM goes on at the top of EWRAM.
  [[nodiscard]] bool has_stack_left_iwram() const {
    return stack_pointer() < address::iwram;
  }

  // NULL if there is no room.
  [[nodiscard]] Word allocate(uint32_t size, uint32_t alignment, int instruction);
  void free(const Region& block, int instruction);
  [[nodiscard]] const Heap& heap() const {
    return heap_;
  }

private:
  [[nodiscard]] const Region* block_of(Word pointer) const;
  [[nodiscard]] const Region* global_at(uint32_t at) const;
  [[nodiscard]] const Region* local_at(uint32_t at) const;
  [[nodiscard]] uint32_t stack_pointer() const;
  [[nodiscard]] std::optional<uint32_t> room_on_stack(uint32_t size, uint32_t alignment,
                                                      size_t objects) const;

  const Program* program_;
  // By number: the areas, the globals, and then the stack.
  std::vector<Region> regions_;
  Mark first_local_ = 0;
  std::vector<uint16_t> globals_by_address_;
  uint16_t serial_ = 0;
  Heap heap_;
};

} // namespace subpixel::vm
