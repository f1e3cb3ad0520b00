#include "vm/playback.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::vm {
namespace {

constexpr size_t most_snapshots = 16;

} // namespace

Playback::Playback(std::shared_ptr<const Program> program, std::vector<double> inputs)
    : program_(std::move(program)), now_{Machine(*program_)} {
  now_.machine.inputs = std::move(inputs);
  snapshots_.push_back(now_);
}

void Playback::restart() {
  go_to_start();
  go_back_to(0);
}

bool Playback::is_behind() const {
  return ran_ != wanted_ || (is_in_frame() && held_line() == 0);
}

void Playback::catch_up() {
  const auto same = static_cast<size_t>(std::ranges::mismatch(ran_, wanted_).in1 - ran_.begin());
  if (same < ran_.size() || ran_.empty()) {
    go_back_to(same);
  } else if (wanted_.size() > ran_.size() && held_line() != 0) {
    debugger_.resume(Debugger::Step::none);
  }

  for (int fuel = fuel_a_frame; fuel > 0 && (is_in_frame() || ran_.size() < wanted_.size());) {
    if (!is_in_frame()) {
      begin_frame();
    }
    Machine& machine = now_.machine;
    const int allowed = std::min(fuel, frame_fuel_);
    const int used =
        now_.frames < quiet_frames_ ? machine.run(allowed) : debugger_.run(machine, allowed);
    fuel -= used + 1;
    frame_fuel_ -= used;
    fuel_since_snapshot_ += used;
    if (held_line() != 0) {
      wanted_ = ran_;
      return;
    }
    if (frame_fuel_ <= 0 || machine.hardware().has_frame_ended() ||
        machine.state() != Machine::State::running) {
      end_frame();
    }
  }
}

void Playback::go_back_to(size_t frames) {
  while (snapshots_.back().frames > frames) {
    snapshots_.pop_back();
  }
  if (!ran_.empty()) {
    now_ = snapshots_.back();
  }
  ran_.resize(now_.frames);
  fuel_since_snapshot_ = 0;
  quiet_frames_ = wanted_.size() - 1;
  debugger_.forget_position();
}

void Playback::begin_frame() {
  if (fuel_since_snapshot_ >= fuel_between_snapshots_) {
    fuel_since_snapshot_ = 0;
    snapshots_.push_back(now_);
  }
  // Every second one goes, so that memory has a bound however long the run.
  if (snapshots_.size() > most_snapshots) {
    for (size_t i = 1; i < snapshots_.size(); i++) {
      snapshots_.erase(snapshots_.begin() + static_cast<ptrdiff_t>(i));
    }
    fuel_between_snapshots_ *= 2;
  }
  ran_.push_back(wanted_[ran_.size()]);
  frame_fuel_ = fuel_a_frame;
  now_.machine.begin_frame(ran_.back());
}

void Playback::end_frame() {
  const Machine& machine = now_.machine;
  now_.frames++;
  now_.unfinished_cycles += machine.hardware().cycles_worked(machine.cycles());
  const bool is_busy =
      machine.state() == Machine::State::running && !machine.hardware().has_frame_ended();
  now_.busy_frames = is_busy ? now_.busy_frames + 1 : 0;
  if (!is_busy && now_.unfinished_cycles > 0) {
    now_.cycles = std::exchange(now_.unfinished_cycles, 0);
  }
}

} // namespace subpixel::vm
