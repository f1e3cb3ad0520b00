#include "vm/wait_detector.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::vm {
namespace {

// A loop that reads a register this often and stores nothing is waiting, even if it counts.
constexpr uint64_t longest_poll = 2000;

} // namespace

bool WaitDetector::may_be_waiting() {
  if (!std::exchange(has_changed_, false)) {
    return true;
  }
  for (Watch& watch : watches_) {
    watch.instruction = -1;
  }
  has_read_timer = false;
  return false;
}

WaitDetector::Wait WaitDetector::read(const Reading& reading) {
  auto* watch = std::ranges::find(watches_.data(), watches_.data() + watches_.size(),
                                  reading.instruction, &Watch::instruction);
  Wait wait;
  if (watch == watches_.data() + watches_.size()) {
    watch = &watches_[next_watch_++ % watches_.size()];
  } else {
    const uint64_t turn = reading.time - watch->time;
    const bool is_repeating = std::ranges::equal(reading.state, watch->state);
    const uint64_t quiet_until = std::min(watch->quiet_until, reading.quiet_until);
    if (is_repeating && turn > 0 && reading.time < quiet_until) {
      wait.to_skip = (quiet_until - 1 - reading.time) / turn * turn;
    }
    if (is_repeating || (reading.is_register && turn < longest_poll)) {
      wait.waited = reading.time - std::max(watch->time, waited_until_);
      waited_until_ = reading.time + wait.to_skip;
    }
  }
  watch->instruction = reading.instruction;
  watch->state.assign(reading.state.begin(), reading.state.end());
  watch->time = reading.time + wait.to_skip;
  watch->quiet_until = reading.quiet_until;
  return wait;
}

} // namespace subpixel::vm
