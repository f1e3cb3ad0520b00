// Finds the loops that only wait. One that comes back to the same volatile read, with the same
// values in hand and nothing in memory changed, will do so until the hardware changes something.
#pragma once

#include <span>

#include "vm/names.hpp"

namespace subpixel::vm {

class WaitDetector {
public:
  // Times are in tenths of a cycle.
  struct Reading {
    int instruction = 0;
    // The slots of every call in progress, and where each was called from.
    std::span<const Word> state;
    uint64_t time = 0;
    // Nothing that the loop reads can change before then.
    uint64_t quiet_until = 0;
    bool is_register = false;
  };

  struct Wait {
    // Of the time since the last such reading.
    uint64_t waited = 0;
    // Whole turns of the loop, so that passing over them changes nothing.
    uint64_t to_skip = 0;
  };

  void note_change() {
    has_changed_ = true;
  }
  // False for the first reading after a change, which is not worth the work of `read`.
  [[nodiscard]] bool may_be_waiting();
  [[nodiscard]] Wait read(const Reading& reading);

  // A timer's count changes more often than anything else. It counts until the next change.
  bool has_read_timer = false;

private:
  struct Watch {
    int instruction = -1;
    std::vector<Word> state;
    uint64_t time = 0;
    uint64_t quiet_until = 0;
  };

  std::array<Watch, 8> watches_;
  size_t next_watch_ = 0;
  bool has_changed_ = true;
  uint64_t waited_until_ = 0;
};

} // namespace subpixel::vm
