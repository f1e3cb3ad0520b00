// What a machine that goes on has written past one variable, where another lies. The other keeps
// its value, and a read past the first finds what was written, as if it had had the room.
#pragma once

#include <map>

#include "vm/names.hpp"

namespace subpixel::vm {

class StrayBytes {
public:
  // Once it is full, it drops those at new addresses.
  void keep(Word pointer, int size, Word bits);
  void forget(Word pointer, int size);

  [[nodiscard]] bool has_any(Word pointer, int size) const;
  // `bits` is what memory has there.
  [[nodiscard]] Word laid_over(Word bits, Word pointer, int size) const;

private:
  // By object and address.
  std::map<Word, uint8_t> bytes_;
};

} // namespace subpixel::vm
