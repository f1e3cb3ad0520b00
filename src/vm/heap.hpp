// Hands out the EWRAM that the globals leave. A block takes as much room as one of newlib's.
#pragma once

#include <deque>
#include <map>

#include "vm/region.hpp"

namespace subpixel::vm {

class Heap {
public:
  explicit Heap(uint32_t start);

  // The block's number, or none if there is no room below `limit`. `alignment` is a power of two.
  [[nodiscard]] std::optional<size_t> allocate(uint32_t size, uint32_t alignment, uint32_t limit,
                                               int instruction);
  // The block must be in use.
  void free(size_t number, int instruction);

  // Freed ones too. Those are kept as long as can be, to explain a use after free.
  [[nodiscard]] const std::vector<Region>& blocks() const {
    return blocks_;
  }
  // Of those in use.
  [[nodiscard]] const Region* block_at(uint32_t at) const;
  // Where the highest block ends.
  [[nodiscard]] uint32_t top() const;
  [[nodiscard]] size_t gap_count() const {
    return gaps_.size();
  }

private:
  size_t add_block(Region block);

  std::vector<Region> blocks_;
  std::deque<size_t> freed_numbers_;
  // From a block's address to its number.
  std::map<uint32_t, size_t> in_use_;
  // From start to end. The last has no end to speak of.
  std::map<uint32_t, uint32_t> gaps_;
};

} // namespace subpixel::vm
