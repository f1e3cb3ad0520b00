#include "vm/playback.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::vm {
namespace {

constexpr size_t most_snapshots = 16;
// Half a second, in both channels.
constexpr size_t most_samples = 32'768;
// A loop that was waiting as a frame ended takes a little of the next to notice.
constexpr uint64_t least_wait = 400;
// Of a run's last frames. One that ends for lack of fuel has only part of the picture.
constexpr size_t frames_drawn = 2;

} // namespace

Playback::Playback(std::shared_ptr<const Program> program, Machine machine)
    : program_(std::move(program)), machine_(std::move(machine)) {
  snapshots_.push_back({machine_.snapshot(), now_});
}

void Playback::restart() {
  go_to_start();
  go_back_to(0);
}

bool Playback::is_behind() const {
  return keys_.is_behind() || (is_in_frame() ? !is_held() : lacks_wanted_picture(now_));
}

// A frame that was passed through has become the goal, and so must be run again.
bool Playback::lacks_wanted_picture(const Tally& tally) const {
  return tally.frames == keys_.wanted_frames() && !tally.has_picture();
}

void Playback::catch_up() {
  if (keys_.must_go_back() || lacks_wanted_picture(now_)) {
    go_back_to(keys_.same_frames());
  } else if (keys_.has_frames_left() && is_held()) {
    debugger_.resume(Debugger::Step::none);
  }

  for (int fuel = fuel_a_frame; fuel > 0 && (is_in_frame() || keys_.has_frames_left());) {
    if (!is_in_frame()) {
      begin_frame();
    }
    const int allowed = std::min(fuel, frame_fuel_);
    int used =
        now_.frames < quiet_frames_ ? machine_.run(allowed) : debugger_.run(machine_, allowed);
    used += machine_.finish_frame_idly();
    fuel -= used + 1;
    frame_fuel_ -= used;
    fuel_since_snapshot_ += used;
    if (is_held()) {
      keys_.want_no_more();
      return;
    }
    if (frame_fuel_ <= 0 || machine_.has_frame_ended() ||
        machine_.state() != Machine::State::running) {
      end_frame();
    }
  }
}

void Playback::go_back_to(size_t frames) {
  while (snapshots_.back().tally.frames > frames || lacks_wanted_picture(snapshots_.back().tally)) {
    snapshots_.pop_back();
  }
  if (keys_.begun_frames() > 0) {
    machine_.restore(snapshots_.back().machine);
    now_ = snapshots_.back().tally;
  }
  keys_.go_back_to(now_.frames);
  fuel_since_snapshot_ = 0;
  quiet_frames_ = keys_.wanted_frames() - 1;
  debugger_.forget_position();
  sound_.clear();
}

void Playback::begin_frame() {
  if (fuel_since_snapshot_ >= fuel_between_snapshots_) {
    fuel_since_snapshot_ = 0;
    snapshots_.push_back({machine_.snapshot(), now_});
  }
  // Every second one goes, so that memory has a bound however long the run.
  if (snapshots_.size() > most_snapshots) {
    for (size_t i = 1; i < snapshots_.size(); i++) {
      snapshots_.erase(snapshots_.begin() + static_cast<ptrdiff_t>(i));
    }
    fuel_between_snapshots_ *= 2;
  }
  const uint16_t keys = keys_.begin_frame();
  frame_fuel_ = fuel_a_frame;
  const bool may_stop_here = now_.frames >= quiet_frames_ && debugger_.may_stop();
  const bool is_drawn = may_stop_here || now_.frames + frames_drawn >= keys_.wanted_frames();
  if (!is_drawn) {
    now_.drawn_from = keys_.begun_frames();
  }
  machine_.begin_frame(keys, is_drawn);
}

void Playback::end_frame() {
  collect_sound();
  now_.frames++;
  now_.frames_shown += machine_.has_frame_ended() ? 1 : 0;
  const bool is_running = machine_.state() == Machine::State::running;
  now_.busy_frames = is_running && !machine_.has_frame_ended() ? now_.busy_frames + 1 : 0;
  if (machine_.has_read_keys()) {
    now_.frames_since_keys = 0;
  } else if (now_.frames_since_keys) {
    ++*now_.frames_since_keys;
  }
  const Machine::FrameTime time = machine_.frame_time();
  now_.unfinished_cycles += time.worked;
  if ((!is_running || time.waited >= least_wait) && now_.unfinished_cycles > 0) {
    now_.cycles = std::exchange(now_.unfinished_cycles, 0);
  }
}

// The beam has not yet been over the whole screen in the first frame, and stops with the program.
std::optional<hardware::Picture> Playback::picture() const {
  if (!machine_.has_set_display()) {
    return std::nullopt;
  }
  const bool is_moving =
      machine_.state() == Machine::State::running && !is_held() && now_.frames_shown > 1;
  return is_moving && now_.has_picture() ? machine_.gba()->picture()
                                         : machine_.gba()->still_picture();
}

void Playback::keep_sound(bool is_on) {
  keeps_sound_ = is_on;
  // The hardware still holds what it made when nobody was listening.
  sound_ = machine_.take_sound();
  sound_.clear();
}

void Playback::collect_sound() {
  if (!keeps_sound_) {
    return;
  }
  const std::vector<int16_t> samples = machine_.take_sound();
  if (now_.frames >= quiet_frames_ && sound_.size() < most_samples) {
    sound_.insert(sound_.end(), samples.begin(), samples.end());
  }
}

std::vector<int16_t> Playback::take_sound() {
  return std::exchange(sound_, {});
}

} // namespace subpixel::vm
