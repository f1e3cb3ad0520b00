#include "hardware/processor/processor.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

#include <mgba-util/vfs.h>
#include <mgba/internal/gba/bios.h>

#include "hardware/core.hpp"
#include "hardware/processor/arithmetic.hpp"

namespace subpixel::hardware {
namespace {

constexpr size_t ram_bytes = SIZE_WORKING_RAM + SIZE_WORKING_IRAM;

// Nintendo's libraries leave their names in a ROM, and flash carts go by those too.
SavedataType save_type_of(std::string_view image) {
  const auto names = [image](std::string_view library) {
    return image.find(library) != std::string_view::npos;
  };
  if (names("FLASH1M_V")) {
    return SAVEDATA_FLASH1M;
  }
  if (names("FLASH_V") || names("FLASH512_V")) {
    return SAVEDATA_FLASH512;
  }
  return names("EEPROM_V") ? SAVEDATA_EEPROM512 : SAVEDATA_SRAM;
}

Stretch::Ending ending_of_bios_call(uint32_t number) {
  const bool waits = number >= GBA_SWI_HALT && number <= GBA_SWI_VBLANK_INTR_WAIT;
  return waits ? Stretch::Ending::bios_wait : Stretch::Ending::call;
}

Stretch::Ending ending_of_thumb(uint32_t opcode) {
  if (opcode >> 8 == 0xDF) {
    return ending_of_bios_call(opcode & 0xFF);
  }
  const bool is_branch = opcode >> 12 == 0xD || opcode >> 11 == 0x1C;
  return is_branch ? Stretch::Ending::branch : Stretch::Ending::other_jump;
}

Stretch::Ending ending_of_arm(uint32_t opcode) {
  constexpr uint32_t subs_pc_lr_4 = 0xE25EF004;
  const uint32_t kind = opcode >> 24 & 0xF;
  if (kind == 0xF) {
    return ending_of_bios_call(opcode >> 16 & 0xFF);
  }
  if (opcode == subs_pc_lr_4) {
    return Stretch::Ending::interrupt_return;
  }
  return kind == 0xA ? Stretch::Ending::branch : Stretch::Ending::other_jump;
}

uint32_t instruction_size(const ARMCore& cpu) {
  return cpu.executionMode == MODE_THUMB ? WORD_SIZE_THUMB : WORD_SIZE_ARM;
}

constexpr uint32_t no_jump = UINT32_MAX;

struct Ran {
  uint32_t bytes = 0;
  uint32_t last_opcode = 0;
};

[[clang::always_inline]] inline bool is_conditional_branch(uint16_t opcode) {
  return opcode >> 12 == 0xD && opcode >> 8 < 0xDE;
}

[[clang::always_inline]] inline bool is_conditional_branch(uint32_t opcode) {
  return branch.has(opcode) && opcode >> 28 != always;
}

// Until `target` is set or an event is due, and for at most so many bytes from `first`.
template <typename Opcode>
[[clang::always_inline]] inline Ran run_onward(ARMCore& cpu, uint32_t& target, uint64_t* cycles,
                                               uint32_t first, uint32_t most_bytes) {
  constexpr int halfwords = std::is_same_v<Opcode, uint16_t> ? 1 : 2;
  const uint64_t* const end = cycles + most_bytes / 2;
  uint64_t* place = cycles;
  Opcode opcode = 0;
  do {
    if constexpr (halfwords == 2) {
      place = run_arithmetic(cpu, place, end);
      if (cpu.cycles >= cpu.nextEvent || place >= end) {
        break;
      }
    }
    const int32_t before = cpu.cycles;
    opcode = fetch<Opcode>(cpu);
    execute(cpu, opcode);
    *place += static_cast<uint32_t>(cpu.cycles - before);
    place += halfwords;
    if (target != no_jump) {
      // A branch over the body of an `if` is no loop and no call, so the profiler need not hear.
      const uint32_t offset = target - first;
      const bool is_ahead = offset < most_bytes && cycles + offset / 2 >= place;
      if (!is_ahead || !is_conditional_branch(opcode) || cpu.cycles >= cpu.nextEvent) {
        break;
      }
      place = cycles + offset / 2;
      target = no_jump;
    }
  } while (cpu.cycles < cpu.nextEvent && place < end);
  return {2 * static_cast<uint32_t>(place - cycles), opcode};
}

} // namespace

struct Processor::State {
  Gba::State hardware;
  std::vector<uint8_t> ram;
  Watch watch;
};

bool looks_multiboot(std::string_view image) {
  VFile* const file = VFileFromConstMemory(image.data(), image.size());
  const bool is_multiboot = GBAIsMB(file);
  if (file != nullptr) {
    file->close(file);
  }
  return is_multiboot;
}

Processor::Processor(std::string_view image, bool is_multiboot) : core_(*gba_.core_) {
  GBA& gba = core_.gba;
  if (is_multiboot) {
    image.copy(reinterpret_cast<char*>(gba.memory.wram), SIZE_WORKING_RAM);
  } else {
    insert_cartridge(image);
  }
  gba.idleOptimization = IDLE_LOOP_IGNORE;
  install_hooks();
  ARMReset(&core_.cpu);
  GBASkipBIOS(&gba);
  const int whole_lines = screen_height - 1 - gba.video.vcount;
  cycles_of_first_frame_ = mTimingUntil(&gba.timing, &gba.video.event) + VIDEO_HBLANK_LENGTH +
                           whole_lines * cycles_a_line;
  renew_bios_allowance();
}

// mGBA's own loader would take 32 MB for any file whose size is not a power of two.
void Processor::insert_cartridge(std::string_view image) {
  GBA& gba = core_.gba;
  const size_t room = std::bit_ceil(image.size());
  rom_.resize(room / 4 + 1);
  image.copy(reinterpret_cast<char*>(rom_.data()), image.size());
  gba.memory.rom = rom_.data();
  gba.memory.romSize = (image.size() + 3) / 4 * 4;
  gba.memory.romMask = static_cast<uint32_t>(room - 1);
  // So that mGBA does not free it.
  gba.isPristine = true;
  GBASavedataForceType(&gba.memory.savedata, save_type_of(image));
}

std::shared_ptr<const Processor::State> Processor::save() const {
  const auto* ram = reinterpret_cast<const uint8_t*>(core_.gba.memory.wram);
  return std::make_shared<const State>(State{gba_.save(), {ram, ram + ram_bytes}, watch_});
}

void Processor::restore(const State& state) {
  gba_.restore(state.hardware);
  std::memcpy(core_.gba.memory.wram, state.ram.data(), ram_bytes);
  watch_ = state.watch;
}

// The link inlines nothing unless it is told to, and these few are called for every stretch.
[[clang::always_inline]] bool Processor::has_event() const {
  return core_.cpu.cycles >= core_.cpu.nextEvent;
}

Pause Processor::pause() {
  ARMCore& cpu = core_.cpu;
  const GBA& gba = core_.gba;
  const auto start = static_cast<uint32_t>(mTimingCurrentTime(&gba.timing));
  const uint32_t frame = gba.video.frameCounter;
  const uint32_t before = address();
  const bool was_halted = cpu.halted != 0;

  cpu.irqh.processEvents(&cpu);
  if (gba.cpuBlocked) {
    count_dma_until_now();
  }

  Pause pause{.dma = std::exchange(watch_.dma_cycles, {}),
              .is_interrupted = address() != before,
              .has_frame_ended = gba.video.frameCounter != frame};
  auto rest = static_cast<int>(static_cast<uint32_t>(mTimingCurrentTime(&gba.timing)) - start);
  for (int& cycles : pause.dma) {
    cycles = std::clamp(cycles, 0, std::max(rest, 0));
    rest -= cycles;
  }
  if (was_halted) {
    pause.halted = rest;
  } else if (pause.is_interrupted) {
    pause.entering_interrupt = rest;
  } else {
    pause.dma[static_cast<size_t>(watch_.dma_channel)] += rest;
  }
  if (pause.has_frame_ended) {
    renew_bios_allowance();
  }
  return pause;
}

void Processor::count_dma_until_now() {
  const int32_t now = mTimingCurrentTime(&core_.gba.timing);
  const auto since = static_cast<uint32_t>(std::exchange(watch_.dma_since, now));
  watch_.dma_cycles[static_cast<size_t>(watch_.dma_channel)] +=
      static_cast<int>(static_cast<uint32_t>(now) - since);
}

[[clang::always_inline]] Stretch Processor::run(uint64_t* cycles, uint32_t end, bool may_repeat) {
  ARMCore& cpu = core_.cpu;
  const uint32_t size = instruction_size(cpu);
  const int32_t start = cpu.cycles;
  const uint32_t first = address();
  uint32_t next = 0;
  uint32_t opcode = 0;
  // mGBA notes the target of every jump here, even of one to the very next instruction.
  uint32_t& target = core_.gba.lastJump;
  bool has_written = false;
  bool repeats = true;
  while (repeats) {
    target = no_jump;
    const Ran ran = size == WORD_SIZE_THUMB
                        ? run_onward<uint16_t>(cpu, target, cycles, first, end - first)
                        : run_onward<uint32_t>(cpu, target, cycles, first, end - first);
    next = first + ran.bytes;
    opcode = ran.last_opcode;
    const bool writes = std::exchange(watch_.has_written, false);
    has_written = has_written || writes;
    repeats = may_repeat && writes && target == first && cpu.cycles < cpu.nextEvent &&
              instruction_size(cpu) == size;
  }

  const bool has_jumped = target != no_jump;
  Stretch stretch{.first = first,
                  .last = next - size,
                  .end = next,
                  .cycles = cpu.cycles - start,
                  .has_written = has_written,
                  .dma_started = std::exchange(watch_.dma_started, 0)};
  if (has_jumped) {
    const bool is_linked = (static_cast<uint32_t>(cpu.gprs[ARM_LR]) & ~1U) == next;
    stretch.ending = size == WORD_SIZE_THUMB ? ending_of_thumb(opcode) : ending_of_arm(opcode);
    if (stretch.ending == Stretch::Ending::other_jump && is_linked) {
      stretch.ending = Stretch::Ending::call;
    }
    if (core_.gba.memory.activeRegion < 0) {
      watch_.crash = Crash::no_code_there;
    }
  }
  return stretch;
}

int Processor::skip_turns(int cycles_a_turn) {
  // A timer's count changes between events, and the loop may be reading it.
  for (const GBATimer& timer : core_.gba.timers) {
    if (GBATimerFlagsIsEnable(timer.flags) != 0) {
      return 0;
    }
  }
  const int skipped = std::max(0, gba_.cycles_until_event() - 1) / cycles_a_turn * cycles_a_turn;
  core_.cpu.cycles += skipped;
  return skipped;
}

[[clang::always_inline]] uint32_t Processor::address() const {
  return static_cast<uint32_t>(core_.cpu.gprs[ARM_PC]) - instruction_size(core_.cpu);
}

[[clang::always_inline]] Processor::Registers Processor::registers() const {
  Registers registers;
  std::memcpy(registers.data(), core_.cpu.gprs, sizeof registers);
  registers.back() = static_cast<uint32_t>(core_.cpu.cpsr.packed);
  return registers;
}

std::string_view Processor::unsent_text() const {
  const GBA& gba = core_.gba;
  return {gba.debugString, strnlen(gba.debugString, sizeof gba.debugString)};
}

uint16_t Processor::peek(uint32_t even_address) const {
  const GBAMemory& memory = core_.gba.memory;
  const auto halfword = [](const uint32_t* words, uint32_t offset, size_t size) {
    return static_cast<uint16_t>(offset < size ? words[offset / 4] >> 8 * (offset % 4) : 0);
  };
  switch (even_address >> BASE_OFFSET) {
  case REGION_WORKING_RAM:
    return halfword(memory.wram, even_address - BASE_WORKING_RAM, SIZE_WORKING_RAM);
  case REGION_WORKING_IRAM:
    return halfword(memory.iwram, even_address - BASE_WORKING_IRAM, SIZE_WORKING_IRAM);
  case REGION_CART0:
  case REGION_CART0_EX:
    return halfword(memory.rom, even_address - BASE_CART0, memory.romSize);
  case REGION_CART_SRAM:
    return memory.savedata.type == SAVEDATA_SRAM ? gba_.peek(even_address) : 0;
  default:
    return gba_.peek(even_address);
  }
}

} // namespace subpixel::hardware
