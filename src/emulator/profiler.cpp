#include "emulator/profiler.hpp"

namespace subpixel::emulator {
namespace {

using hardware::Processor;
using Ending = hardware::Stretch::Ending;

// A loop that was waiting as a frame ended takes a little of the next to notice.
constexpr uint64_t least_wait = 400;
// Code that never returns must not make these lists grow for ever.
constexpr size_t deepest = 32;
constexpr uint32_t longest_library_stretch = 256;

template <typename Item> void push_within_limit(std::vector<Item>& stack, Item item) {
  if (stack.size() == deepest) {
    stack.erase(stack.begin());
  }
  stack.push_back(std::move(item));
}

} // namespace

Profiler::Profiler(const CodeMap& map, const Processor& processor)
    : map_(&map), left_in_frame_(processor.cycles_of_first_frame()), tally_(map.place_count()) {
  if (const cc::arm::PlacedSection* end = map.section_named("__program_has_ended")) {
    end_address_ = end->address;
  }
}

int Profiler::run_frame(Processor& processor) {
  const uint64_t waited_before = tally_.waited;
  for (const Charge late : std::exchange(carried_, {})) {
    charge(late);
  }
  int stretches = 0;
  while (processor.crash() == hardware::Crash::none) {
    if (!processor.has_event()) {
      run_stretch(processor);
      stretches++;
      continue;
    }
    const hardware::Pause pause = processor.pause();
    take_pause(pause);
    if (pause.has_frame_ended) {
      break;
    }
  }
  end_frame(processor.crash() != hardware::Crash::none, tally_.waited - waited_before);
  return stretches;
}

void Profiler::run_stretch(Processor& processor) {
  const uint32_t start = processor.address();
  const bool is_polling = thread_.polls.is_polling();
  const bool is_waiting =
      is_polling || thread_.is_in_bios_wait || (has_ended_ && interrupted_.empty());
  uint32_t end = code_ != nullptr ? code_->end : start + longest_library_stretch;
  if (is_polling && thread_.polls.loop().has(start)) {
    end = std::min(end, thread_.polls.loop().end);
  }

  const Use work = code_ != nullptr ? Use::instructions : Use::library;
  const Use use = is_waiting ? Use::waiting : work;
  static std::array<uint64_t, longest_library_stretch / 2> unwanted;
  uint64_t* const cycles =
      code_ != nullptr ? &tally_.at(use, code_->place_of(start)) : unwanted.data();
  hardware::Stretch stretch = processor.run(cycles, end, !is_polling);
  if (code_ != nullptr) {
    count({use, code_->place_of(stretch.last), stretch.cycles});
    note_own_stretch(stretch, processor.address());
  } else {
    charge({use, thread_.place, stretch.cycles});
  }

  if (stretch.dma_started != 0) {
    note_dma(stretch.dma_started, processor);
  }
  if (const int turn = thread_.polls.follow(stretch, processor); turn > 0) {
    thread_.is_in_empty_loop = processor.address() == stretch.last;
    charge({Use::waiting, thread_.place, processor.skip_turns(turn)});
  }
  const uint32_t next = processor.address();
  if (code_ == nullptr || !code_->has(next)) {
    follow_jump(stretch, next);
  }
}

// Thumb code calls through a pointer by calling a lone `bx`, which is then a part of that call.
void Profiler::note_own_stretch(hardware::Stretch& stretch, uint32_t target) {
  const uint32_t return_address = std::exchange(thread_.inner_call_end, 0);
  if (return_address != 0 && return_address != target && stretch.first == stretch.last &&
      stretch.ending == Ending::other_jump) {
    stretch.ending = Ending::call;
    stretch.end = return_address;
    return;
  }
  thread_.place = code_->place_of(stretch.last);
  if (stretch.ending == Ending::call && code_->has(target)) {
    thread_.inner_call_end = stretch.end;
  }
}

void Profiler::follow_jump(const hardware::Stretch& stretch, uint32_t target) {
  const bool was_own = code_ != nullptr;
  code_ = map_->own_code_at(target);
  has_ended_ = has_ended_ || target == end_address_;
  if (stretch.ending == Ending::interrupt_return && !interrupted_.empty()) {
    thread_ = std::move(interrupted_.back());
    interrupted_.pop_back();
    return;
  }
  thread_.is_in_bios_wait = (thread_.is_in_bios_wait || stretch.ending == Ending::bios_wait) &&
                            target < hardware::bios_end;

  std::vector<LibraryCall>& calls = thread_.calls;
  if (!was_own && !calls.empty() && calls.back().return_address == target) {
    calls.pop_back();
  } else if (was_own && code_ == nullptr) {
    if (stretch.ending == Ending::call || stretch.ending == Ending::bios_wait) {
      push_within_limit(calls, {thread_.place, stretch.end});
    } else if (stretch.ending == Ending::other_jump) {
      // A return: to qsort, say, or to the code that calls main or a handler.
      thread_.place = calls.empty() ? thread_.base : calls.back().place;
    }
  }
}

// A transfer is charged to the line that set it up, however much later it runs.
void Profiler::note_dma(uint8_t channels, const Processor& processor) {
  for (int channel = 0; channel < hardware::dma_channels; channel++) {
    if ((channels >> channel & 1) != 0) {
      const uint32_t starter = processor.dma_starter(channel);
      dma_places_[static_cast<size_t>(channel)] =
          code_ != nullptr && code_->has(starter) ? code_->place_of(starter) : thread_.place;
    }
  }
}

void Profiler::take_pause(const hardware::Pause& pause) {
  thread_.polls.note_event();
  for (size_t channel = 0; channel < pause.dma.size(); channel++) {
    charge({Use::dma, dma_places_[channel], pause.dma[channel]});
  }
  charge({Use::waiting, thread_.place, pause.halted});
  charge({Use::library, interrupts, pause.entering_interrupt});
  if (pause.is_interrupted) {
    push_within_limit(interrupted_,
                      std::exchange(thread_, {.place = interrupts, .base = interrupts}));
    code_ = nullptr;
  }
}

void Profiler::charge(Charge charge) {
  tally_.at(charge.use, charge.place) += static_cast<uint64_t>(charge.cycles);
  count(charge);
}

// For cycles that are in the tally already. Those past the end of the frame move to the next.
void Profiler::count(Charge charge) {
  const int late = charge.cycles - left_in_frame_;
  if (late > 0) {
    tally_.at(charge.use, charge.place) -= static_cast<uint64_t>(late);
    carried_.push_back({charge.use, charge.place, late});
    charge.cycles -= late;
  }
  left_in_frame_ -= charge.cycles;
  (charge.use == Use::waiting ? tally_.waited : tally_.worked) +=
      static_cast<uint64_t>(charge.cycles);
}

void Profiler::end_frame(bool has_crashed, uint64_t waited) {
  left_in_frame_ = hardware::cycles_a_frame;
  tally_.frames++;
  if (waited < least_wait && !has_crashed) {
    return;
  }
  Tally turn = std::exchange(tally_, Tally(map_->place_count()));
  if (turn.worked > 0) {
    last_turn_ = std::make_shared<const Tally>(std::move(turn));
  }
}

} // namespace subpixel::emulator
