// Runs a ROM a frame at a time, and charges every cycle of the frame to exactly one place.
#pragma once

#include "emulator/code_map.hpp"
#include "emulator/poll_detector.hpp"

namespace subpixel::emulator {

// What a place has spent cycles on.
enum class Use : uint8_t { instructions, library, dma, waiting };

// The cycles of some frames in a row.
class Tally {
public:
  explicit Tally(Place places) : places_(places), cycles_(size_t{places} * uses) {}

  [[nodiscard]] uint64_t& at(Use use, Place place) {
    return cycles_[static_cast<size_t>(use) * places_ + place];
  }
  [[nodiscard]] uint64_t at(Use use, Place place) const {
    return cycles_[static_cast<size_t>(use) * places_ + place];
  }

  int frames = 0;
  uint64_t worked = 0;
  uint64_t waited = 0;

private:
  static constexpr size_t uses = 4;

  Place places_;
  std::vector<uint64_t> cycles_;
};

// A copy holds all that it knows, and is its snapshot.
class Profiler {
public:
  // The map must outlive it.
  Profiler(const CodeMap& map, const hardware::Processor& processor);

  // Up to the next vertical blank, or a crash. Returns a measure of the host's work.
  int run_frame(hardware::Processor& processor);

  // One turn of the program's loop: up to the latest frame in which it both waited and had worked,
  // from the one before. Null until there has been one.
  [[nodiscard]] const Tally* last_turn() const {
    return last_turn_.get();
  }
  // The frames since then.
  [[nodiscard]] const Tally& unfinished_turn() const {
    return tally_;
  }
  // The student's instruction that ran last, or that called the library.
  [[nodiscard]] Place place() const {
    return thread_.place;
  }
  [[nodiscard]] bool has_ended() const {
    return has_ended_;
  }
  // In a loop of one instruction.
  [[nodiscard]] bool is_in_empty_loop() const {
    return thread_.is_in_empty_loop;
  }

private:
  // From the student's code into the library, which may call back.
  struct LibraryCall {
    Place place = elsewhere;
    uint32_t return_address = 0;
  };

  // The program, or a handler that has interrupted it.
  struct Thread {
    Place place = elsewhere;
    // For what runs outside any call of the student's.
    Place base = elsewhere;
    std::vector<LibraryCall> calls;
    // Just after a call within one function, where that returns to. Otherwise 0.
    uint32_t inner_call_end = 0;
    bool is_in_bios_wait = false;
    bool is_in_empty_loop = false;
    PollDetector polls;
  };

  struct Charge {
    Use use = Use::instructions;
    Place place = elsewhere;
    int cycles = 0;
  };

  void run_stretch(hardware::Processor& processor);
  void note_own_stretch(hardware::Stretch& stretch, uint32_t target);
  void follow_jump(const hardware::Stretch& stretch, uint32_t target);
  void note_dma(uint8_t channels, const hardware::Processor& processor);
  void take_pause(const hardware::Pause& pause);
  void charge(Charge charge);
  void count(Charge charge);
  void end_frame(bool has_crashed, uint64_t waited);

  const CodeMap* map_;
  // Null in the library.
  const OwnCode* code_ = nullptr;
  // The run-time's loop for a program that is over.
  uint32_t end_address_ = UINT32_MAX;
  bool has_ended_ = false;
  Thread thread_;
  std::vector<Thread> interrupted_;
  std::array<Place, hardware::dma_channels> dma_places_{};
  int left_in_frame_;
  // What lay past the end of the last frame.
  std::vector<Charge> carried_;
  Tally tally_;
  std::shared_ptr<const Tally> last_turn_;
};

} // namespace subpixel::emulator
