// malloc and its family, and arrays whose length is known only when they are made.
#include <algorithm>

#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {

Word Machine::allocate(Word size, uint32_t alignment) {
  fuel_ -= static_cast<int>(objects_.heap().gap_count());
  if (size > ewram_bytes || !std::has_single_bit(alignment)) {
    return 0;
  }
  const auto bytes = static_cast<uint32_t>(size);
  const Word pointer = objects_.allocate(bytes, std::max(8U, alignment), visible_instruction());
  if (pointer != 0) {
    memory_.forget(address_of(pointer), bytes);
    fuel_ -= static_cast<int>(bytes / 32);
  }
  return pointer;
}

Word Machine::allocate_cleared(Word size) {
  const Word pointer = allocate(size, 8);
  if (pointer != 0) {
    fill_bytes(pointer, 0, static_cast<uint32_t>(size));
  }
  return pointer;
}

// It always moves the block, so that keeping the old pointer always shows.
Word Machine::reallocate(Word pointer, uint32_t size) {
  if (address_of(pointer) == 0) {
    return allocate(size, 8);
  }
  const Region* block = block_to_free(pointer);
  if (block == nullptr) {
    return 0;
  }
  const uint32_t old_size = block->size;
  const Word moved_block = allocate(size, 8);
  if (moved_block == 0) {
    return size <= old_size ? pointer : 0;
  }
  copy_bytes(moved_block, pointer, std::min(size, old_size), 4);
  free(pointer);
  return moved_block;
}

// Null, once it has been reported, unless the pointer is to the start of a block in use.
const Region* Machine::block_to_free(Word pointer) {
  const Region* region = objects_.region_of(pointer);
  if (region != nullptr && region->kind == Region::Kind::freed_block) {
    report(message::freed_twice, {place_of(region->freed_by)});
  } else if (region == nullptr && Objects::is_into_heap(pointer)) {
    report(message::freed_long_ago);
  } else if (region == nullptr || region->kind != Region::Kind::block) {
    report(message::not_from_malloc, {text_of(pointer, Scalar::pointer)});
  } else if (address_of(pointer) != region->address) {
    const auto offset = static_cast<int32_t>(address_of(pointer) - region->address);
    report(message::not_start_of_block, {name_of(*region), std::to_string(offset)});
  } else {
    return region;
  }
  return nullptr;
}

void Machine::free(Word pointer) {
  if (const Region* block = address_of(pointer) != 0 ? block_to_free(pointer) : nullptr) {
    objects_.free(*block, visible_instruction());
  }
}

Word Machine::allocate_on_stack(uint32_t size, Word name) {
  const Region* string = objects_.region_of(name);
  const bool is_named = string != nullptr && string->kind == Region::Kind::variable;
  const Objects::Mark mark = objects_.mark();
  if (!objects_.push_array(size, is_named ? string->variable : nullptr)) {
    fail(message::array_too_long, {std::to_string(static_cast<int32_t>(size))});
    return 0;
  }
  begin_locals(mark, *frames_.back().routine);
  return objects_.pointer_to_region(mark);
}

void Machine::restore_stack(Objects::Mark mark) {
  const Frame& frame = frames_.back();
  if (mark >= frame.mark + frame.routine->objects.size() && mark < objects_.mark()) {
    objects_.pop(mark);
  }
}

} // namespace subpixel::vm
