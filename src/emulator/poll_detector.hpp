// Finds a loop that only waits, such as `while (REG_VCOUNT < 160);`. A loop is that once it has
// come round with the same registers, having written nothing: only the hardware or a handler can
// end it.
#pragma once

#include <algorithm>
#include <utility>

#include "hardware/processor/processor.hpp"

namespace subpixel::emulator {

struct Loop {
  uint32_t start = 0;
  uint32_t end = 0;

  [[nodiscard]] bool has(uint32_t address) const {
    return address - start < end - start;
  }
  bool operator==(const Loop&) const = default;
};

class PollDetector {
public:
  [[nodiscard]] bool is_polling() const {
    return is_polling_;
  }
  // The one that last came round.
  [[nodiscard]] Loop loop() const {
    return loop_;
  }

  // After each stretch. Returns the cycles of a turn if every turn up to the next event will be
  // just like the last, and otherwise 0.
  int follow(const hardware::Stretch& stretch, const hardware::Processor& processor) {
    using Ending = hardware::Stretch::Ending;
    const uint32_t next = processor.address();
    turn_cycles_ += static_cast<uint32_t>(stretch.cycles);
    const bool was_inside = stretch.first < loop_.end && stretch.last >= loop_.start;
    const bool stays =
        loop_.has(stretch.last) && (loop_.has(next) || stretch.ending == Ending::call);
    const bool leaves = was_inside && !stays;
    if (stretch.has_written || leaves) {
      is_polling_ = has_registers_ = false;
    }
    has_written_ = has_written_ || stretch.has_written;
    if (leaves) {
      loop_ = {};
    }
    const bool comes_round = stretch.ending == Ending::branch && next <= stretch.last;
    return comes_round ? come_round({next, stretch.end}, processor) : 0;
  }

  void note_event() {
    has_met_event_ = true;
  }

private:
  // A few instructions, which do nothing but read and compare.
  static constexpr uint32_t longest_remembered = 32;

  int come_round(Loop loop, const hardware::Processor& processor) {
    const bool has_written = std::exchange(has_written_, false);
    const bool has_met_event = std::exchange(has_met_event_, false);
    const uint32_t cycles = std::exchange(turn_cycles_, 0);
    if (loop != loop_) {
      loop_ = loop;
      has_registers_ = false;
      is_polling_ = is_known(loop);
      return 0;
    }
    if (has_written) {
      return 0;
    }
    const hardware::Processor::Registers registers = processor.registers();
    // By hand, because memcmp goes a byte at a time here.
    uint32_t changed_bits = 0;
    for (size_t index = 0; index < registers.size(); index++) {
      changed_bits |= std::exchange(registers_[index], registers[index]) ^ registers[index];
    }
    const bool is_unchanged = has_registers_ && changed_bits == 0;
    has_registers_ = true;
    if (!is_unchanged) {
      return 0;
    }
    if (!is_polling_ && loop.end - loop.start <= longest_remembered && !is_known(loop)) {
      known_[next_known_++ % known_.size()] = loop.end;
    }
    is_polling_ = true;
    return has_met_event ? 0 : static_cast<int>(cycles);
  }

  [[nodiscard]] bool is_known(Loop loop) const {
    return std::ranges::find(known_, loop.end) != known_.end();
  }

  Loop loop_;
  bool is_polling_ = false;
  // These are since it last came round.
  bool has_written_ = false;
  bool has_met_event_ = false;
  uint32_t turn_cycles_ = 0;
  bool has_registers_ = false;
  hardware::Processor::Registers registers_{};
  // The ends of short loops that have polled before, which need not prove it again.
  std::array<uint32_t, 8> known_{};
  size_t next_known_ = 0;
};

} // namespace subpixel::emulator
