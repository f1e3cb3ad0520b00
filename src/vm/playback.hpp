// Brings a program to the frame that the lab is at, a slice of work at a time. Going back starts
// from a snapshot, and replays the keys from there.
#pragma once

#include "vm/debugger.hpp"

namespace subpixel::vm {

class Playback {
public:
  // A frame ends after this many instructions, if the program has not waited for the screen.
  static constexpr int fuel_a_frame = 3'000'000;

  // `inputs` are an exercise's arguments.
  explicit Playback(std::shared_ptr<const Program> program, std::vector<double> inputs = {});

  // These only say where to get to.
  void go_to_start() {
    wanted_ = {0};
  }
  void add_frame(uint16_t keys) {
    wanted_.push_back(keys);
  }
  // Runs frame 0 again, even if that is where it is.
  void restart();

  [[nodiscard]] bool is_behind() const;
  // Does a frame's worth of work at most.
  void catch_up();

  [[nodiscard]] const Machine& machine() const {
    return now_.machine;
  }
  [[nodiscard]] Debugger& debugger() {
    return debugger_;
  }
  [[nodiscard]] int held_line() const {
    return debugger_.held_line();
  }
  [[nodiscard]] int frame() const {
    return static_cast<int>(ran_.size()) - 1;
  }
  // Of the latest frame in which the program waited for the screen, or ended.
  [[nodiscard]] std::optional<uint64_t> cycles() const {
    return now_.cycles;
  }
  // How many frames in a row have ended for lack of fuel.
  [[nodiscard]] int busy_frames() const {
    return now_.busy_frames;
  }

private:
  struct Snapshot {
    Machine machine;
    size_t frames = 0; // that have been finished
    std::optional<uint64_t> cycles;
    uint64_t unfinished_cycles = 0;
    int busy_frames = 0;
  };

  void go_back_to(size_t frames);
  void begin_frame();
  void end_frame();
  [[nodiscard]] bool is_in_frame() const {
    return now_.frames < ran_.size();
  }

  std::shared_ptr<const Program> program_;
  Snapshot now_;
  std::vector<Snapshot> snapshots_;
  int64_t fuel_between_snapshots_ = 4 * int64_t{fuel_a_frame};
  int64_t fuel_since_snapshot_ = 0;
  // The keys of each frame, from frame 0.
  std::vector<uint16_t> wanted_{0};
  std::vector<uint16_t> ran_;
  int frame_fuel_ = 0;
  // A replay does not stop at breakpoints before the frame that it is for.
  size_t quiet_frames_ = 0;
  Debugger debugger_;
};

} // namespace subpixel::vm
