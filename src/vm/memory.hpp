// The bytes of RAM and ROM. It knows which have been given a value, and which object each stored
// pointer came from. It checks nothing: an address in a mirror is taken as the hardware takes it.
#pragma once

#include <unordered_map>

#include "vm/region.hpp"

namespace subpixel::vm {

// Between a value in a slot and its bytes in memory.
[[nodiscard]] Word bits_of(Word value, Scalar type);
[[nodiscard]] Word value_of(Word bits, Scalar type);

// Beyond what the estimate has for an access, which is to IWRAM.
[[nodiscard]] constexpr uint32_t wait_states(uint32_t at, int size) {
  if (at >> 24 == address::ewram >> 24) {
    return size < 4 ? 2 : 5;
  }
  if (at >= address::rom) {
    return size < 4 ? 4 : 7;
  }
  // The palette and VRAM take 16 bits at a time.
  return size == 4 && at >= address::palette && at < address::sprites ? 1 : 0;
}

class Memory {
public:
  explicit Memory(const Program& program);

  [[nodiscard]] static bool is_ram(uint32_t at) {
    return at >= address::ewram && at < address::registers;
  }
  // The rest is the hardware's.
  [[nodiscard]] static bool has(uint32_t at) {
    return is_ram(at) || (at >= address::rom && at < address::save_memory);
  }

  // The ROM can be written until the globals have their first values.
  void seal_rom() {
    is_sealed_ = true;
  }

  // These take at most 8 bytes.
  [[nodiscard]] bool is_set(uint32_t at, int size) const;
  [[nodiscard]] Word read(uint32_t at, int size) const;
  [[nodiscard]] Word load(uint32_t at, Scalar type) const;
  // These say whether the bytes were any different before.
  bool write(uint32_t at, int size, Word bits);
  bool store(uint32_t at, Scalar type, Word value);

  // These take bytes that are all in one object. What is written must be RAM.
  void copy(uint32_t to, uint32_t from, uint32_t size);
  void fill(uint32_t at, uint32_t size, uint8_t byte);
  void forget(uint32_t at, uint32_t size);
  // A struct's padding never gets a value, and yet may be copied.
  void fill_padding(const Region& region, uint32_t at, uint32_t size);

private:
  struct Rom {
    std::vector<uint8_t> bytes;
    std::unordered_map<uint32_t, uint32_t> tags;
  };

  // Snapshots share it. Each run from the start writes the same values again.
  std::shared_ptr<Rom> rom_ = std::make_shared<Rom>();
  bool is_sealed_ = false;
  // EWRAM, and then IWRAM.
  std::vector<uint8_t> bytes_;
  std::vector<uint8_t> is_unset_;
  // For each word, the high half of the pointer that it holds.
  std::vector<uint32_t> tags_;
};

} // namespace subpixel::vm
