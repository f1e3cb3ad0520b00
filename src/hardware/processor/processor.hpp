// A whole GBA with a ROM in it. It runs a stretch of instructions at a time, and says what each
// took.
#pragma once

#include <functional>
#include <string_view>

#include "hardware/gba.hpp"

struct ARMCore;

namespace subpixel::hardware {

constexpr uint32_t bios_end = 0x4000;
constexpr uint32_t ewram_start = 0x02000000;
constexpr uint32_t rom_start = 0x08000000;
constexpr size_t largest_rom = size_t{32} << 20;

// Instructions up to the first jump, other than a conditional branch ahead.
struct Stretch {
  enum class Ending : uint8_t {
    // It met an event, or the address at which it was to stop.
    no_jump,
    branch,
    // Also of the BIOS, but for its waits.
    call,
    bios_wait,
    interrupt_return,
    // Mostly a return.
    other_jump,
  };

  // The addresses of its first and last instructions, and of the one after those.
  uint32_t first = 0;
  uint32_t last = 0;
  uint32_t end = 0;
  int cycles = 0;
  Ending ending = Ending::no_jump;
  // Pushing on the stack does not count.
  bool has_written = false;
  // A bit for each channel whose control register it wrote.
  uint8_t dma_started = 0;
};

// The time that passed while the hardware had its turn.
struct Pause {
  std::array<int, dma_channels> dma{};
  int halted = 0;
  int entering_interrupt = 0;
  bool is_interrupted = false;
  bool has_frame_ended = false;
};

// Why it can go no further.
enum class Crash : uint8_t { none, no_code_there, not_an_instruction, bios_never_ends };

struct DebugMessage {
  std::string_view text;
  int level = 0;
};

// As mGBA guesses it, for a file that may be meant for external RAM.
[[nodiscard]] bool looks_multiboot(std::string_view image);

class Processor {
public:
  // r0 to r14, and the status register.
  using Registers = std::array<uint32_t, 16>;

  // About to run the image's first instruction. It must fit: in `largest_rom`, or in external RAM.
  Processor(std::string_view image, bool is_multiboot);

  std::function<void(DebugMessage)> on_message = [](DebugMessage) {};

  [[nodiscard]] Gba& gba() {
    return gba_;
  }
  [[nodiscard]] const Gba& gba() const {
    return gba_;
  }

  // A state is exact, and fits only the Processor that saved it.
  struct State;
  [[nodiscard]] std::shared_ptr<const State> save() const;
  void restore(const State& state);

  // While this holds, `pause` comes before any `run`.
  [[nodiscard]] bool has_event() const;
  Pause pause();
  // Runs one instruction or more, and stops short of `end`. Each adds its cycles to `cycles`, which
  // has an element for each halfword from `address()` to `end`.
  // With `may_repeat`, a stretch that writes and jumps back to its own start is run again, for
  // speed.
  Stretch run(uint64_t* cycles, uint32_t end, bool may_repeat = false);
  // Passes over whole turns of a loop that only an event can change. Returns the cycles that
  // passed.
  int skip_turns(int cycles_a_turn);

  // Of the next instruction.
  [[nodiscard]] uint32_t address() const;
  [[nodiscard]] Registers registers() const;
  // Of the instruction that last wrote the channel's control register.
  [[nodiscard]] uint32_t dma_starter(int channel) const {
    return watch_.dma_starters[static_cast<size_t>(channel)];
  }
  [[nodiscard]] Crash crash() const {
    return watch_.crash;
  }
  // The BIOS hands over partway down the screen, so the first frame is a short one.
  [[nodiscard]] int cycles_of_first_frame() const {
    return cycles_of_first_frame_;
  }
  // What has been put into mGBA's debug string, and not yet sent.
  [[nodiscard]] std::string_view unsent_text() const;
  // As Gba::peek, with RAM and the ROM too.
  [[nodiscard]] uint16_t peek(uint32_t even_address) const;

  // disassembly.cpp
  struct Instruction {
    std::string text;
    uint32_t size = 0;
    // Of a branch or a call.
    std::optional<uint32_t> target;
  };
  // Gives an empty name for an address that has none.
  using Namer = std::function<std::string(uint32_t address)>;
  [[nodiscard]] Instruction disassemble(uint32_t address, bool is_thumb, const Namer& namer) const;

private:
  friend struct Hooks;

  // What hooks.cpp notes while mGBA runs.
  struct Watch {
    Crash crash = Crash::none;
    bool has_written = false;
    uint8_t dma_started = 0;
    std::array<uint32_t, dma_channels> dma_starters{};
    // The channel that has the bus, and since when.
    int dma_channel = 0;
    int32_t dma_since = 0;
    std::array<int, dma_channels> dma_cycles{};
    // The bytes that BIOS calls may still work through in this frame.
    int64_t bios_allowance = 0;
  };

  void insert_cartridge(std::string_view image);
  void install_hooks();
  void count_dma_until_now();
  void renew_bios_allowance();

  // It outlives the Gba that reads it.
  std::vector<uint32_t> rom_;
  Gba gba_;
  Gba::Core& core_;
  Watch watch_;
  int cycles_of_first_frame_ = 0;
};

} // namespace subpixel::hardware
