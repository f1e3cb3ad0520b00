// What the linker joins: machine code or data that has no address yet.
#pragma once

#include "cc/diagnostic.hpp"

namespace subpixel::cc::arm {

enum class Region : uint8_t { rom, iwram, ewram };

struct Symbol {
  enum class Kind : uint8_t { data, thumb, arm };

  std::string name;
  uint32_t offset = 0;
  Kind kind = Kind::data;
};

struct Relocation {
  enum class Kind : uint8_t {
    // The symbol's address is added to the word that is there, with bit 0 set for Thumb code.
    word,
    // A BL pair, and a B or BL. The linker fills in the distance, and may go by way of a veneer.
    thumb_call,
    arm_branch,
  };

  Kind kind = Kind::word;
  uint32_t offset = 0;
  std::string symbol;
};

// From this offset to the next one's.
struct LineRow {
  uint32_t offset = 0;
  // Code that was inlined from the library has the line that called it.
  SourceLocation location;
  // Constants that lie among the instructions.
  bool is_data = false;
};

struct Section {
  // As a person would call it: the function or the variable.
  std::string name;
  Region region = Region::rom;
  uint32_t alignment = 4;
  std::string bytes;
  // After the bytes. A section that has only these takes no room in the cartridge.
  uint32_t zeros = 0;
  std::vector<Symbol> symbols;
  std::vector<Relocation> relocations;
  // Where it was defined. Hidden for the library's.
  SourceLocation location;
  // Of code that our compiler has made.
  std::vector<LineRow> lines;
};

} // namespace subpixel::cc::arm
