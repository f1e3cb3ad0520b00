#include "vm/heap.hpp"

#include <algorithm>

namespace subpixel::vm {
namespace {

constexpr size_t most_blocks = 0x10000 - most_objects;
constexpr uint32_t least_room = 16;
static_assert(most_blocks * least_room >= ewram_bytes);

constexpr uint64_t rounded_up(uint64_t number, uint32_t multiple) {
  return (number + multiple - 1) / multiple * multiple;
}

// With a word for newlib's own note of the size.
constexpr uint64_t room_for(uint32_t size) {
  return std::max<uint64_t>(least_room, rounded_up(uint64_t{size} + 4, 8));
}

} // namespace

Heap::Heap(uint32_t start) : gaps_{{static_cast<uint32_t>(rounded_up(start, 8)), UINT32_MAX}} {}

std::optional<size_t> Heap::allocate(uint32_t size, uint32_t alignment, uint32_t limit,
                                     int instruction) {
  for (const auto& gap : gaps_) {
    const auto [start, end] = gap;
    const uint64_t first = rounded_up(start, alignment);
    const uint64_t after = first + room_for(size);
    if (after > std::min(end, limit)) {
      continue;
    }
    const auto at = static_cast<uint32_t>(first);
    gaps_.erase(start);
    if (at > start) {
      gaps_[start] = at;
    }
    if (after < end) {
      gaps_[static_cast<uint32_t>(after)] = end;
    }
    return in_use_[at] = add_block({.address = at,
                                    .size = size,
                                    .kind = Region::Kind::block,
                                    .allocated_by = instruction});
  }
  return std::nullopt;
}

size_t Heap::add_block(Region block) {
  if (blocks_.size() < most_blocks) {
    blocks_.push_back(block);
    return blocks_.size() - 1;
  }
  const size_t number = freed_numbers_.front();
  freed_numbers_.pop_front();
  block.serial = static_cast<uint16_t>(blocks_[number].serial + 1);
  blocks_[number] = block;
  return number;
}

void Heap::free(size_t number, int instruction) {
  Region& block = blocks_[number];
  block.kind = Region::Kind::freed_block;
  block.freed_by = instruction;
  freed_numbers_.push_back(number);
  in_use_.erase(block.address);

  uint32_t end = block.address + static_cast<uint32_t>(room_for(block.size));
  if (const auto next = gaps_.extract(end)) {
    end = next.mapped();
  }
  const auto after = gaps_.lower_bound(block.address);
  const bool joins_previous = after != gaps_.begin() && std::prev(after)->second == block.address;
  gaps_[joins_previous ? std::prev(after)->first : block.address] = end;
}

const Region* Heap::block_at(uint32_t at) const {
  const auto after = in_use_.upper_bound(at);
  if (after == in_use_.begin()) {
    return nullptr;
  }
  const Region& block = blocks_[std::prev(after)->second];
  return block.contains(at) || at == block.address ? &block : nullptr;
}

uint32_t Heap::top() const {
  return gaps_.rbegin()->first;
}

} // namespace subpixel::vm
