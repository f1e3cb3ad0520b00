// Brings a ROM to the frame that the lab is at, a slice of work at a time. Going back starts from a
// snapshot, and replays the keys from there.
#pragma once

#include "emulator/profiler.hpp"
#include "vm/key_history.hpp"
#include "vm/output.hpp"

namespace subpixel::emulator {

class Playback {
public:
  Playback(std::string_view image, bool is_multiboot, CodeMap map);

  // These only say where to get to.
  void go_to_start() {
    keys_.want_start();
  }
  void add_frame(uint16_t keys) {
    keys_.want_frame(keys);
  }

  [[nodiscard]] bool is_behind() const {
    return keys_.is_behind();
  }
  // Does a few milliseconds' work at most.
  void catch_up();

  [[nodiscard]] const CodeMap& map() const {
    return map_;
  }
  [[nodiscard]] const hardware::Processor& processor() const {
    return processor_;
  }
  [[nodiscard]] const Profiler& profiler() const {
    return now_.profiler;
  }
  // With the line that is not yet finished.
  [[nodiscard]] vm::Output output() const;
  // None while the display is as the BIOS left it.
  [[nodiscard]] std::optional<hardware::Picture> picture() const;
  void keep_sound(bool is_on);
  // All that has been kept since the last call, but for frames that were only replayed.
  [[nodiscard]] std::vector<int16_t> take_sound();

private:
  // All but the GBA itself.
  struct Progress {
    Profiler profiler;
    size_t frames = 0;
    vm::Output output;
    // The last message had no line end, and the next one is not the rest of it.
    bool owes_line_end = false;
  };

  struct Snapshot {
    std::shared_ptr<const hardware::Processor::State> gba;
    Progress progress;
  };

  void go_back_to(size_t frames);
  int run_frame();
  void take_snapshot();
  void print(hardware::DebugMessage message);

  CodeMap map_;
  hardware::Processor processor_;
  Progress now_;
  std::vector<Snapshot> snapshots_;
  vm::KeyHistory keys_;
  // The frames before this one are only being replayed.
  size_t quiet_frames_ = 0;
  bool keeps_sound_ = false;
  std::vector<int16_t> sound_;
};

} // namespace subpixel::emulator
