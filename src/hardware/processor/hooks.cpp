// Stands between mGBA's processor and the rest of it: to see what a ROM does, and to keep any ROM
// from hanging or breaking the emulator.
#include <bit>

#include <mgba/internal/gba/bios.h>

#include "hardware/core.hpp"
#include "hardware/processor/processor.hpp"

namespace subpixel::hardware {

struct Hooks {
  static Processor& processor_of(ARMCore* cpu) {
    return *reinterpret_cast<Gba::Core*>(cpu)->processor;
  }

  static void crash(ARMCore* cpu, Crash reason) {
    processor_of(cpu).watch_.crash = reason;
    cpu->nextEvent = cpu->cycles;
  }

  static void note_register(Processor& processor, uint32_t address, uint32_t size, uint32_t value) {
    const GBA& gba = processor.core_.gba;
    const auto flags = static_cast<GBADebugFlags>(value);
    if (address == io::dispcnt + REG_DEBUG_FLAGS && gba.debug && GBADebugFlagsIsSend(flags) != 0) {
      processor.on_message({processor.unsent_text(), GBADebugFlagsGetLevel(flags)});
    }
    for (uint32_t channel = 0; channel < dma_channels && gba.performingDMA == 0; channel++) {
      const uint32_t enabling_byte = io::first_dma + (channel + 1) * bytes_a_dma_channel - 1;
      if (enabling_byte - address < size) {
        // The program counter is one instruction further on than it is between two.
        const uint32_t step = gba.cpu->executionMode == MODE_THUMB ? 2 : 4;
        processor.watch_.dma_starters[channel] = processor.address() - step;
        processor.watch_.dma_started |= static_cast<uint8_t>(1 << channel);
      }
    }
  }

  template <typename Value, void (*plain)(ARMCore*, uint32_t, Value, int*)>
  static void store(ARMCore* cpu, uint32_t address, Value value, int* cycles) {
    Processor& processor = processor_of(cpu);
    processor.watch_.has_written = true;
    const uint32_t region = address >> BASE_OFFSET;
    if (region == REGION_IO) {
      note_register(processor, address, sizeof value,
                    static_cast<std::make_unsigned_t<Value>>(value));
    } else if (region >= REGION_CART0 && region <= REGION_CART2) {
      // mGBA would take some addresses for a cartridge's extra hardware, which no state holds.
      address = region << BASE_OFFSET;
    }
    plain(cpu, address, value, cycles);
  }

  static uint32_t store_many(ARMCore* cpu, uint32_t address, int mask, LSMDirection direction,
                             int* cycles) {
    Processor& processor = processor_of(cpu);
    const auto stack = static_cast<uint32_t>(cpu->gprs[ARM_SP]);
    if (direction != LSM_DB || address != stack) {
      processor.watch_.has_written = true;
    }
    if (address >> BASE_OFFSET == REGION_IO && direction == LSM_IA) {
      const auto count = static_cast<uint32_t>(std::popcount(static_cast<uint32_t>(mask)));
      note_register(processor, address, 4 * count, 0);
    }
    return GBAStoreMultiple(cpu, address, mask, direction, cycles);
  }

  // mGBA does these calls at once and in no time, whatever their size.
  static int64_t bytes_of_bios_call(ARMCore* cpu, int number) {
    const auto r0 = static_cast<uint32_t>(cpu->gprs[0]);
    const auto r2 = static_cast<uint32_t>(cpu->gprs[2]);
    if (number >= GBA_SWI_LZ77_UNCOMP_WRAM && number <= GBA_SWI_DIFF_16BIT_UNFILTER) {
      return GBALoad32(cpu, r0 & ~3U, nullptr) >> 8;
    }
    switch (number) {
    case GBA_SWI_BG_AFFINE_SET:
    case GBA_SWI_OBJ_AFFINE_SET:
      return 16 * int64_t{r2};
    case GBA_SWI_BIT_UNPACK:
      return 8 * int64_t{GBALoad16(cpu, r2, nullptr)};
    case GBA_SWI_REGISTER_RAM_RESET:
      return SIZE_WORKING_IRAM;
    default:
      return 0;
    }
  }

  // A Huffman tree may have no leaves. Once the allowance is spent, every node is one.
  static uint32_t load_node(ARMCore* cpu, uint32_t address, int* cycles) {
    return processor_of(cpu).watch_.bios_allowance-- > 0 ? GBALoad8(cpu, address, cycles) : 0xFF;
  }

  static void call_bios(ARMCore* cpu, int number) {
    int64_t& allowance = processor_of(cpu).watch_.bios_allowance;
    const int64_t bytes = bytes_of_bios_call(cpu, number);
    allowance -= bytes;
    if (allowance >= 0) {
      cpu->memory.load8 = number == GBA_SWI_HUFFMAN_UNCOMP ? load_node : GBALoad8;
      GBASwi16(cpu, number);
      cpu->memory.load8 = GBALoad8;
    }
    if (allowance < 0) {
      crash(cpu, Crash::bios_never_ends);
    }
    // It clears video memory without telling the renderer.
    if (number == GBA_SWI_REGISTER_RAM_RESET) {
      processor_of(cpu).core_.renderer.mark_all_lines();
    }
  }

  static inline decltype(mTimingEvent::callback) plain_dma_event = nullptr;

  // It moves one unit, or ends a transfer.
  static void dma_event(mTiming* timing, void* context, uint32_t cycles_late) {
    GBA& gba = *static_cast<GBA*>(context);
    Processor& processor = processor_of(gba.cpu);
    if (gba.cpuBlocked) {
      processor.count_dma_until_now();
    }
    processor.watch_.dma_since = mTimingCurrentTime(timing);
    processor.watch_.dma_channel = gba.memory.activeDMA & (dma_channels - 1);
    plain_dma_event(timing, context, cycles_late);
  }
};

void Processor::install_hooks() {
  ARMCore& cpu = core_.cpu;
  core_.processor = this;
  cpu.memory.load8 = GBALoad8;
  cpu.memory.load16 = GBALoad16;
  cpu.memory.load32 = GBALoad32;
  cpu.memory.store8 = Hooks::store<int8_t, GBAStore8>;
  cpu.memory.store16 = Hooks::store<int16_t, GBAStore16>;
  cpu.memory.store32 = Hooks::store<int32_t, GBAStore32>;
  cpu.memory.storeMultiple = Hooks::store_many;

  cpu.irqh.swi16 = Hooks::call_bios;
  cpu.irqh.swi32 = [](ARMCore* core, int comment) { Hooks::call_bios(core, comment >> 16); };
  cpu.irqh.hitIllegal = cpu.irqh.hitStub = [](ARMCore* core, uint32_t /*opcode*/) {
    Hooks::crash(core, Crash::not_an_instruction);
  };
  cpu.irqh.bkpt16 = cpu.irqh.bkpt32 = [](ARMCore* core, int /*comment*/) {
    Hooks::crash(core, Crash::not_an_instruction);
  };

  Hooks::plain_dma_event = core_.gba.memory.dmaEvent.callback;
  core_.gba.memory.dmaEvent.callback = Hooks::dma_event;
}

void Processor::renew_bios_allowance() {
  // Many times all the memory that there is. A console would need seconds for it.
  watch_.bios_allowance = int64_t{8} << 20;
}

} // namespace subpixel::hardware
