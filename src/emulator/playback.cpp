#include "emulator/playback.hpp"

namespace subpixel::emulator {
namespace {

// Each is about 700 KB.
constexpr size_t most_snapshots = 24;
constexpr size_t frames_between_snapshots = 30;
// In stretches of instructions. Drawing a frame is about as much work as the second number of them.
constexpr int work_a_slice = 60'000;
constexpr int work_of_drawing = 6000;
// Half a second, in both channels.
constexpr size_t most_sound_kept = 32'768;

} // namespace

Playback::Playback(std::string_view image, bool is_multiboot, CodeMap map)
    : map_(std::move(map)), processor_(image, is_multiboot),
      now_{.profiler = Profiler(map_, processor_)} {
  processor_.on_message = [this](hardware::DebugMessage message) { print(message); };
  take_snapshot();
}

void Playback::catch_up() {
  if (keys_.must_go_back()) {
    go_back_to(keys_.same_frames());
  }
  for (int work = 0; work < work_a_slice && keys_.has_frames_left();) {
    work += run_frame();
  }
}

void Playback::go_back_to(size_t frames) {
  while (snapshots_.back().progress.frames > frames) {
    snapshots_.pop_back();
  }
  processor_.restore(*snapshots_.back().gba);
  now_ = snapshots_.back().progress;
  keys_.go_back_to(now_.frames);
  quiet_frames_ = keys_.wanted_frames() - 1;
  sound_.clear();
}

int Playback::run_frame() {
  const uint16_t keys = keys_.begin_frame();
  if (processor_.crash() != hardware::Crash::none) {
    return 1;
  }
  processor_.gba().set_keys(keys);
  const int work = now_.profiler.run_frame(processor_);
  const std::vector<int16_t> samples = processor_.gba().take_sound();
  if (keeps_sound_ && now_.frames >= quiet_frames_ && sound_.size() < most_sound_kept) {
    sound_.insert(sound_.end(), samples.begin(), samples.end());
  }
  if (++now_.frames % frames_between_snapshots == 0) {
    take_snapshot();
  }
  return work + work_of_drawing;
}

// Memory has a bound however long the run. The recent past keeps most, so a step back is quick.
void Playback::take_snapshot() {
  snapshots_.push_back({processor_.save(), now_});
  if (snapshots_.size() <= most_snapshots) {
    return;
  }
  const auto gap_for_its_age = [this](size_t index) {
    const size_t before = snapshots_[index - 1].progress.frames;
    const size_t after = snapshots_[index + 1].progress.frames;
    return static_cast<double>(after - before) / static_cast<double>(now_.frames - before);
  };
  size_t least_missed = 1;
  for (size_t index = 2; index + 1 < snapshots_.size(); index++) {
    least_missed = gap_for_its_age(index) < gap_for_its_age(least_missed) ? index : least_missed;
  }
  snapshots_.erase(snapshots_.begin() + static_cast<ptrdiff_t>(least_missed));
}

// Our run-time sends the parts of a long line, and a last unfinished one, at the debug level. Other
// programs send whole lines at that level, and those are short.
void Playback::print(hardware::DebugMessage message) {
  constexpr int debug_level = 4;
  constexpr size_t shortest_part = 250;
  now_.output.add(std::exchange(now_.owes_line_end, false) ? "\n" : "");
  now_.output.add(message.text);
  if (message.text.ends_with('\n')) {
    return;
  }
  if (message.level != debug_level) {
    now_.output.add("\n");
  } else {
    now_.owes_line_end = !message.text.empty() && message.text.size() < shortest_part;
  }
}

vm::Output Playback::output() const {
  vm::Output whole = now_.output;
  const std::string_view unsent = processor_.unsent_text();
  whole.add(now_.owes_line_end && !unsent.empty() ? "\n" : "");
  whole.add(unsent);
  return whole;
}

// The beam has not been over the whole screen in the first frame, and stops at a crash.
std::optional<hardware::Picture> Playback::picture() const {
  constexpr uint16_t forced_blank = 0x80;
  const hardware::Gba& gba = processor_.gba();
  if (gba.peek(hardware::io::dispcnt) == forced_blank) {
    return std::nullopt;
  }
  const bool is_moving = now_.frames > 1 && processor_.crash() == hardware::Crash::none;
  return is_moving ? gba.picture() : gba.still_picture();
}

void Playback::keep_sound(bool is_on) {
  keeps_sound_ = is_on;
  sound_.clear();
}

std::vector<int16_t> Playback::take_sound() {
  return std::exchange(sound_, {});
}

} // namespace subpixel::emulator
