// Keeps the hardware in step with the estimated cycles, and takes its interrupts.
#include <algorithm>
#include <bit>
#include <utility>

#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

namespace io = hardware::io;

// The BIOS saves registers on the way to a handler, and restores them afterward.
constexpr int cycles_for_interrupt = 60;
// Of the hardware's work, which takes the host about as long as one instruction.
constexpr int cycles_a_unit_of_fuel = 4;
constexpr size_t most_slots_compared = 1024;

bool takes_interrupts(const hardware::Gba& gba) {
  return gba.peek(io::interrupt_master) != 0 && gba.peek(io::interrupt_enable) != 0;
}

} // namespace

void Machine::begin_frame(uint16_t keys, bool is_drawn) {
  keys_ = keys;
  has_frame_ended_ = has_read_keys_ = false;
  frame_start_ = tenths_of_cycles_;
  tenths_polled_ = cycles_asleep_ = cycles_stalled_ = 0;
  if (gba_) {
    gba_->set_keys(keys);
    gba_->set_drawing(is_drawn);
    wait_detector_.note_change();
    deadline_ = 0;
  }
}

Machine::FrameTime Machine::frame_time() const {
  const uint64_t passed = tenths_of_cycles_ - frame_start_;
  const uint64_t polled = std::min(passed, tenths_polled_);
  return {(passed - polled) / 10 + cycles_stalled_, polled / 10 + cycles_asleep_};
}

void Machine::run_hardware() {
  const uint64_t behind = cycles() - hardware_cycles_;
  const bool is_asleep = sleep_ && behind == 0;
  const bool can_interrupt = !interruption_ && takes_interrupts(*gba_);
  const bool is_halted = sleep_ && sleep_->until == Sleep::Until::any_interrupt;
  constexpr uint64_t longest = hardware::cycles_a_frame;
  const hardware::Gba::Progress progress =
      gba_->run(static_cast<int>(is_asleep ? longest : std::min(behind, longest)), *this,
                can_interrupt || is_halted);
  (is_asleep ? cycles_asleep_ : hardware_cycles_) += static_cast<uint64_t>(progress.cycles);
  cycles_stalled_ += static_cast<uint64_t>(progress.stalled);
  fuel_ -= 1 + (progress.cycles + progress.stalled) / cycles_a_unit_of_fuel;

  if (progress.has_frame_ended) {
    has_frame_ended_ = keeps_time_;
    // It stopped short, so it has the next turn too.
    deadline_ = 0;
    return;
  }
  try_to_wake();
  if (state_ == State::running && can_interrupt && gba_->requested_interrupts() != 0) {
    interrupt();
  }
  set_deadline();
}

void Machine::set_deadline() {
  const auto until_event = static_cast<uint64_t>(gba_->cycles_until_event());
  deadline_ = sleep_ ? 0 : 10 * (hardware_cycles_ + until_event);
}

int Machine::finish_frame_idly() {
  const bool has_ended = state_ == State::resting || state_ == State::finished;
  if (!has_ended || !has_sound() || has_frame_ended_) {
    return 0;
  }
  return gba_->run(2 * hardware::cycles_a_frame, *this, false).cycles / cycles_a_unit_of_fuel;
}

void Machine::notice_waiting(uint32_t at) {
  const Frame& top = frames_.back();
  const size_t slot_count = top.first_slot + static_cast<size_t>(top.routine->slot_count);
  if (!wait_detector_.may_be_waiting() || slot_count + frames_.size() > most_slots_compared) {
    return;
  }
  const hardware::Gba& gba = use_hardware();
  uint64_t quiet_until = deadline_;
  wait_detector_.has_read_timer = wait_detector_.has_read_timer || hardware::is_timer_count(at);
  if (wait_detector_.has_read_timer) {
    const auto until_tick = static_cast<uint64_t>(gba.cycles_until_timer_tick());
    quiet_until = std::min(quiet_until, 10 * (hardware_cycles_ + until_tick));
  }
  loop_state_.assign(slots_.data(), slots_.data() + slot_count);
  for (const Frame& frame : frames_) {
    loop_state_.push_back(static_cast<Word>(frame.call));
  }
  const WaitDetector::Wait wait =
      wait_detector_.read({.instruction = next_,
                           .state = loop_state_,
                           .time = tenths_of_cycles_,
                           .quiet_until = quiet_until,
                           .is_register = !Memory::has(at) && at < address::palette});
  tenths_of_cycles_ += wait.to_skip;
  tenths_polled_ += wait.waited + wait.to_skip;
  if (wait.waited > 0 && takes_interrupts(gba)) {
    last_contact_ = cycles();
  }
  fuel_ -= static_cast<int>(slot_count / 16);
}

// An empty endless loop is the end, unless handlers or DMA have more to do.
void Machine::rest() {
  bool has_more_to_do = gba_ && !interruption_ && takes_interrupts(*gba_);
  for (int channel = 0; channel < hardware::dma_channels && gba_; channel++) {
    has_more_to_do = has_more_to_do || gba_->dma(channel).is_enabled;
  }
  if (has_more_to_do) {
    fall_asleep({});
  } else {
    state_ = State::resting;
  }
}

void Machine::fall_asleep(Sleep sleep) {
  sleep_ = sleep;
  last_contact_ = cycles();
  keeps_time_ = true;
  deadline_ = 0;
}

void Machine::try_to_wake() {
  if (!sleep_) {
    return;
  }
  const Word flags = memory_.read(io::bios_interrupt_flags, 2);
  const bool wakes = sleep_->until == Sleep::Until::any_interrupt
                         ? gba_->requested_interrupts() != 0
                         : (flags & sleep_->flags) != 0;
  if (wakes) {
    memory_.write(io::bios_interrupt_flags, 2, flags & ~Word{sleep_->flags});
    sleep_.reset();
    next_++;
  }
}

// As the start-up code of older tool chains does: the lowest bit goes first, and is acknowledged.
const CompiledFunction* Machine::take_handler_from_table() {
  const auto bit = static_cast<uint32_t>(std::countr_zero(gba_->requested_interrupts()));
  if (handler_table_ == nullptr || bit >= handler_table_->size / 4) {
    return nullptr;
  }
  gba_->write(io::interrupt_flags, 2, 1U << bit);
  return routine_at(address_of(memory_.read(handler_table_->address + 4 * bit, 4)));
}

void Machine::interrupt() {
  const uint16_t requests = gba_->requested_interrupts();
  const uint32_t chosen = address_of(memory_.read(io::interrupt_handler, 4));
  const CompiledFunction* handler = chosen != 0 ? routine_at(chosen) : take_handler_from_table();
  if (handler == nullptr || handler->builtin >= 0) {
    fail(message::no_handler);
    return;
  }
  const Frame top = frames_.back();
  enter(*handler, next_, top.first_slot + static_cast<uint32_t>(top.routine->slot_count));
  if (state_ == State::failed) {
    return;
  }
  frames_.back().is_interrupt_handler = true;
  interruption_ = {.sleep = std::exchange(sleep_, std::nullopt),
                   .cycles_left = cycles() - hardware_cycles_,
                   .requests = requests,
                   .is_acknowledged = chosen == 0};
  hardware_cycles_ = cycles();
  spend(cycles_for_interrupt);
  wait_detector_.note_change();
}

void Machine::end_interrupt(int interrupted) {
  const Interruption ended = interruption_.value_or(Interruption{});
  if (!ended.is_acknowledged && (gba_->requested_interrupts() & ended.requests) != 0 &&
      takes_interrupts(*gba_)) {
    warn(message::not_acknowledged);
  } else if (ended.sleep && (ended.sleep->flags & ended.requests) != 0 &&
             (memory_.read(io::bios_interrupt_flags, 2) & ended.sleep->flags) == 0) {
    warn(message::bios_not_told);
  }
  interruption_.reset();
  sleep_ = ended.sleep;
  hardware_cycles_ -= ended.cycles_left;
  next_ = interrupted;
  wait_detector_.note_change();
  try_to_wake();
  deadline_ = 0;
}

} // namespace subpixel::vm
