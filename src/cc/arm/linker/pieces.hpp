// The sections that go into an image, and what each of their relocations refers to.
#pragma once

#include <algorithm>
#include <deque>

#include "cc/arm/section.hpp"

namespace subpixel::cc::arm {

// Where a section came from. Each has names of its own.
enum class Origin : uint8_t { linker, program, run_time, quick_library, library };

struct Piece;

struct Target {
  Piece* piece = nullptr;
  uint32_t offset = 0;
  Symbol::Kind kind = Symbol::Kind::data;
};

struct Piece {
  Section section;
  Origin origin = Origin::linker;
  // One for each relocation.
  std::vector<Target> targets;
  // Any branch can reach the code of its own zone.
  int zone = 0;
  uint32_t address = 0;

  [[nodiscard]] uint32_t size() const {
    return static_cast<uint32_t>(section.bytes.size()) + section.zeros;
  }
  [[nodiscard]] bool is_code() const {
    return std::ranges::any_of(section.symbols,
                               [](const Symbol& one) { return one.kind != Symbol::Kind::data; });
  }
};

// Adding one moves no other.
using Pieces = std::deque<Piece>;

[[nodiscard]] inline uint32_t word_at(const std::string& bytes, size_t offset) {
  uint32_t word = 0;
  for (size_t i = 0; i < 4; i++) {
    word |= uint32_t{static_cast<uint8_t>(bytes[offset + i])} << (8 * i);
  }
  return word;
}

inline void set_word(std::string& bytes, size_t offset, uint32_t word) {
  for (size_t i = 0; i < 4; i++) {
    bytes[offset + i] = static_cast<char>(word >> (8 * i));
  }
}

inline void add_words(std::string& bytes, std::initializer_list<uint32_t> words) {
  for (const uint32_t word : words) {
    bytes.resize(bytes.size() + 4);
    set_word(bytes, bytes.size() - 4, word);
  }
}

} // namespace subpixel::cc::arm
