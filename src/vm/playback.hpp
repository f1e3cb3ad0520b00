// Brings a program to the frame that the lab is at, a slice of work at a time. Going back starts
// from a snapshot, and replays the keys from there.
#pragma once

#include "vm/debugger.hpp"
#include "vm/key_history.hpp"

namespace subpixel::vm {

class Playback {
public:
  // In a program that has not turned the display on, a frame ends after this many instructions.
  static constexpr int fuel_a_frame = 3'000'000;

  // The machine is one of that program, about to start.
  Playback(std::shared_ptr<const Program> program, Machine machine);

  // These only say where to get to.
  void go_to_start() {
    keys_.want_start();
  }
  void add_frame(uint16_t keys) {
    keys_.want_frame(keys);
  }
  // Runs frame 0 again, even if that is where it is.
  void restart();

  [[nodiscard]] bool is_behind() const;
  // Does a frame's worth of work at most.
  void catch_up();

  [[nodiscard]] const Machine& machine() const {
    return machine_;
  }
  [[nodiscard]] Debugger& debugger() {
    return debugger_;
  }
  [[nodiscard]] bool is_held() const {
    return debugger_.is_holding();
  }
  [[nodiscard]] SourceLocation location() const {
    return is_held() ? debugger_.location() : machine_.location();
  }
  // None until the program has set the display.
  [[nodiscard]] std::optional<hardware::Picture> picture() const;
  void keep_sound(bool is_on);
  // All that has been kept since the last call, but for frames that were only replayed.
  [[nodiscard]] std::vector<int16_t> take_sound();
  [[nodiscard]] int frame() const {
    return static_cast<int>(keys_.begun_frames()) - 1;
  }
  // The work up to the latest frame in which the program waited or ended, since the one before.
  [[nodiscard]] std::optional<uint64_t> cycles() const {
    return now_.cycles;
  }
  // The work since then.
  [[nodiscard]] uint64_t unfinished_cycles() const {
    return now_.unfinished_cycles;
  }
  // How many frames in a row have ended for lack of fuel.
  [[nodiscard]] int busy_frames() const {
    return now_.busy_frames;
  }
  // None until the program has read them.
  [[nodiscard]] std::optional<int> frames_since_keys() const {
    return now_.frames_since_keys;
  }

private:
  struct Tally {
    size_t frames = 0; // that have been finished
    int frames_shown = 0;
    std::optional<uint64_t> cycles;
    uint64_t unfinished_cycles = 0;
    int busy_frames = 0;
    std::optional<int> frames_since_keys;
    // The frame before this one was only passed through.
    size_t drawn_from = 0;

    [[nodiscard]] bool has_picture() const {
      return frames > drawn_from;
    }
  };

  struct Snapshot {
    Machine::Snapshot machine;
    Tally tally;
  };

  [[nodiscard]] bool lacks_wanted_picture(const Tally& tally) const;
  void go_back_to(size_t frames);
  void begin_frame();
  void end_frame();
  void collect_sound();
  [[nodiscard]] bool is_in_frame() const {
    return now_.frames < keys_.begun_frames();
  }

  std::shared_ptr<const Program> program_;
  Machine machine_;
  Tally now_;
  std::vector<Snapshot> snapshots_;
  int64_t fuel_between_snapshots_ = 4 * int64_t{fuel_a_frame};
  int64_t fuel_since_snapshot_ = 0;
  KeyHistory keys_;
  int frame_fuel_ = 0;
  // A replay does not stop at breakpoints before the frame that it is for.
  size_t quiet_frames_ = 0;
  Debugger debugger_;
  bool keeps_sound_ = false;
  std::vector<int16_t> sound_;
};

} // namespace subpixel::vm
