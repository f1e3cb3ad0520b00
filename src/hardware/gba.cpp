#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#include <mgba/core/blip_buf.h>
#include <mgba/internal/gba/bios.h>

#include "hardware/core.hpp"

namespace subpixel::hardware {
namespace {

constexpr int samples_a_second = 32'768;

Gba::Core& core_of(ARMCore* cpu) {
  return *reinterpret_cast<Gba::Core*>(cpu);
}

int channel_of(const GBA& gba) {
  return gba.performingDMA != 0 ? gba.performingDMA >> 1 : Bus::bios;
}

// The processor never runs, so whatever calls these is a DMA channel or the BIOS.
template <int size> uint32_t load_through_bus(ARMCore* cpu, uint32_t address, int* /*cycles*/) {
  Gba::Core& core = core_of(cpu);
  return core.bus->read(channel_of(core.gba), address & -size, size);
}

template <typename Value>
void store_through_bus(ARMCore* cpu, uint32_t address, Value value, int* /*cycles*/) {
  constexpr int size = sizeof value;
  Gba::Core& core = core_of(cpu);
  core.bus->write(channel_of(core.gba), address & -size, size,
                  static_cast<std::make_unsigned_t<Value>>(value));
}

// mGBA lets only the BIOS halt the processor, and takes it to be wherever it last was.
void leave_bios(Gba::Core& core) {
  core.gba.memory.activeRegion = REGION_WORKING_IRAM;
  core.cpu.cpsr.i = 1;
}

// mGBA may take a chip for the larger one of its kind as a game runs, and has left room for that.
size_t room_for_saves(SavedataType type) {
  if (type == SAVEDATA_SRAM) {
    return SIZE_CART_SRAM;
  }
  return type == SAVEDATA_FLASH512 || type == SAVEDATA_FLASH1M ? size_t{SIZE_CART_FLASH1M}
                                                               : size_t{SIZE_CART_EEPROM};
}

// mGBA's own saved states are not exact, so a replay from one would drift. These are all that
// changes, and their pointers stay right as long as they go back where they came from.
std::array<std::span<uint8_t>, 5> changing_parts(Gba::Core& core) {
  const auto part = [](void* start, size_t size) {
    return std::span(static_cast<uint8_t*>(start), size);
  };
  return {part(&core.cpu, sizeof core.cpu), part(&core.gba, sizeof core.gba),
          part(&core.renderer, sizeof core.renderer), part(core.gba.video.vram, SIZE_VRAM),
          part(core.gba.memory.savedata.data, room_for_saves(core.gba.memory.savedata.type))};
}

bool is_counting_cycles(const GBATimer& timer) {
  return GBATimerFlagsIsEnable(timer.flags) != 0 && GBATimerFlagsIsCountUp(timer.flags) == 0;
}

// mGBA brings a count up to date only when it is read.
uint16_t timer_count(const Gba::Core& core, uint32_t offset) {
  const GBATimer& timer = core.gba.timers[(offset - REG_TM0CNT_LO) / 4];
  const uint32_t elapsed = static_cast<uint32_t>(mTimingCurrentTime(&core.gba.timing)) -
                           static_cast<uint32_t>(timer.lastEvent);
  const uint32_t ticks = elapsed >> GBATimerFlagsGetPrescaleBits(timer.flags);
  return static_cast<uint16_t>(core.register_at(offset) + (is_counting_cycles(timer) ? ticks : 0));
}

} // namespace

Gba::Gba() : core_(std::make_unique<Core>()) {
  ARMCore& cpu = core_->cpu;
  GBA& gba = core_->gba;
  GBACreate(&gba);
  ARMSetComponents(&cpu, &gba.d, 0, nullptr);
  ARMInit(&cpu);
  GBAVideoAssociateRenderer(&gba.video, &core_->renderer.software.d);
  ARMReset(&cpu);
  GBASavedataInitSRAM(&gba.memory.savedata);
  blip_set_rates(gba.audio.psg.left, GBA_ARM7TDMI_FREQUENCY, samples_a_second);
  blip_set_rates(gba.audio.psg.right, GBA_ARM7TDMI_FREQUENCY, samples_a_second);
  leave_bios(*core_);
  // The BIOS cannot be read. A console gives the last instruction that it fetched from there.
  gba.memory.biosPrefetch = 0xE129F000;

  cpu.memory.load8 = load_through_bus<1>;
  cpu.memory.load16 = load_through_bus<2>;
  cpu.memory.load32 = load_through_bus<4>;
  cpu.memory.store8 = store_through_bus<int8_t>;
  cpu.memory.store16 = store_through_bus<int16_t>;
  cpu.memory.store32 = store_through_bus<int32_t>;
}

Gba::~Gba() {
  ARMDeinit(&core_->cpu);
  GBADestroy(&core_->gba);
}

Gba::State Gba::save() const {
  State state;
  for (const std::span<uint8_t> part : changing_parts(*core_)) {
    state.insert(state.end(), part.begin(), part.end());
  }
  return state;
}

void Gba::restore(const State& state) {
  const uint8_t* next = state.data();
  for (const std::span<uint8_t> part : changing_parts(*core_)) {
    std::memcpy(part.data(), next, part.size());
    next += part.size();
  }
  blip_clear(core_->gba.audio.psg.left);
  blip_clear(core_->gba.audio.psg.right);
}

uint32_t Gba::read(uint32_t address, int size) {
  ARMCore* const cpu = &core_->cpu;
  if (size == 1) {
    return GBALoad8(cpu, address, nullptr);
  }
  return size == 2 ? GBALoad16(cpu, address, nullptr) : GBALoad32(cpu, address, nullptr);
}

void Gba::write(uint32_t address, int size, uint32_t value) {
  // mGBA would take it for a write to a cartridge's extra hardware.
  if (address >= BASE_CART0 && address < BASE_CART_SRAM) {
    return;
  }
  const GBA& gba = core_->gba;
  if (address == io::dispcnt + REG_DEBUG_FLAGS && size > 1 && gba.debug &&
      GBADebugFlagsIsSend(static_cast<GBADebugFlags>(value)) != 0) {
    core_->debug_text.append(gba.debugString, strnlen(gba.debugString, sizeof gba.debugString));
    core_->debug_text += core_->debug_text.ends_with('\n') ? "" : "\n";
  }
  ARMCore* const cpu = &core_->cpu;
  if (size == 1) {
    GBAStore8(cpu, address, static_cast<int8_t>(value), nullptr);
  } else if (size == 2) {
    GBAStore16(cpu, address, static_cast<int16_t>(value), nullptr);
  } else {
    GBAStore32(cpu, address, static_cast<int32_t>(value), nullptr);
  }
}

uint16_t Gba::peek(uint32_t even_address) const {
  const GBA& gba = core_->gba;
  const uint32_t offset = even_address & OFFSET_MASK;
  switch (even_address >> BASE_OFFSET) {
  case REGION_IO:
    if (is_timer_count(even_address)) {
      return timer_count(*core_, offset);
    }
    if (offset == REG_KEYINPUT) {
      return gba.keysActive ^ 0x3FF;
    }
    return offset < REG_MAX ? core_->register_at(offset) : 0;
  case REGION_PALETTE_RAM:
    return offset < SIZE_PALETTE_RAM ? gba.video.palette[offset / 2] : 0;
  case REGION_VRAM:
    return offset < SIZE_VRAM ? gba.video.vram[offset / 2] : 0;
  case REGION_OAM:
    return offset < SIZE_OAM ? gba.video.oam.raw[offset / 2] : 0;
  case REGION_CART_SRAM: {
    const uint8_t* bytes = gba.memory.savedata.data + offset % SIZE_CART_SRAM;
    return static_cast<uint16_t>(bytes[0] | bytes[1] << 8);
  }
  default:
    return 0;
  }
}

Gba::Progress Gba::run(int cycles, Bus& bus, bool stops_for_interrupts) {
  ARMCore& cpu = core_->cpu;
  const GBA& gba = core_->gba;
  core_->bus = &bus;
  const uint32_t frame = gba.video.frameCounter;
  const auto start = static_cast<uint32_t>(mTimingCurrentTime(&gba.timing));
  Progress progress;
  while (!progress.has_frame_ended) {
    if (cpu.cycles >= cpu.nextEvent) {
      cpu.irqh.processEvents(&cpu);
      progress.has_frame_ended = gba.video.frameCounter != frame;
    } else if (progress.cycles == cycles || (stops_for_interrupts && requested_interrupts() != 0)) {
      break;
    } else {
      const int step = std::min(cycles - progress.cycles, cpu.nextEvent - cpu.cycles);
      cpu.cycles += step;
      progress.cycles += step;
    }
  }
  const uint32_t passed = static_cast<uint32_t>(mTimingCurrentTime(&gba.timing)) - start;
  progress.stalled = static_cast<int>(passed) - progress.cycles;
  core_->bus = nullptr;
  return progress;
}

int Gba::cycles_until_event() const {
  return std::max(0, core_->cpu.nextEvent - core_->cpu.cycles);
}

int Gba::cycles_until_timer_tick() const {
  // A read gives the count of two cycles before.
  const uint32_t now = static_cast<uint32_t>(mTimingCurrentTime(&core_->gba.timing)) - 2;
  uint32_t soonest = cycles_a_frame;
  for (const GBATimer& timer : core_->gba.timers) {
    if (is_counting_cycles(timer)) {
      const uint32_t period = 1U << GBATimerFlagsGetPrescaleBits(timer.flags);
      soonest = std::min(soonest, period - now % period);
    }
  }
  return static_cast<int>(soonest);
}

uint16_t Gba::requested_interrupts() const {
  return core_->register_at(REG_IE) & core_->register_at(REG_IF);
}

DmaChannel Gba::dma(int channel) const {
  const GBADMA& dma = core_->gba.memory.dma[channel];
  return {.is_enabled = GBADMARegisterIsEnable(dma.reg) != 0,
          .repeats = GBADMARegisterIsRepeat(dma.reg) != 0,
          .timing = static_cast<DmaChannel::Timing>(GBADMARegisterGetTiming(dma.reg)),
          .source = dma.source,
          .destination = dma.dest,
          .count = dma.count,
          .unit = 2 << GBADMARegisterGetWidth(dma.reg)};
}

void Gba::set_keys(uint16_t keys) {
  core_->gba.keysActive = keys & 0x3FF;
  GBATestKeypadIRQ(&core_->gba);
}

int Gba::call_bios(int number, BiosRegisters& registers, Bus& bus) {
  ARMCore& cpu = core_->cpu;
  const int32_t start = cpu.cycles;
  core_->bus = &bus;
  core_->gba.biosStall = 0;
  std::memcpy(cpu.gprs, registers.data(), sizeof registers);
  GBASwi16(&cpu, number);
  // It clears video memory without telling the renderer.
  if (number == GBA_SWI_REGISTER_RAM_RESET) {
    core_->renderer.mark_all_lines();
  }
  std::memcpy(registers.data(), cpu.gprs, sizeof registers);
  leave_bios(*core_);
  core_->bus = nullptr;
  return std::exchange(cpu.cycles, start) - start + static_cast<int>(core_->gba.biosStall);
}

int Gba::access_cycles(uint32_t address, int size) const {
  const GBAMemory& memory = core_->gba.memory;
  const uint32_t region = address >> BASE_OFFSET;
  return 1 + (size == 4 ? memory.waitstatesSeq32[region] : memory.waitstatesSeq16[region]);
}

std::string Gba::take_debug_text() {
  return std::exchange(core_->debug_text, {});
}

std::vector<int16_t> Gba::take_sound() {
  const GBAudio& sound = core_->gba.audio.psg;
  const int count = blip_samples_avail(sound.left);
  std::vector<int16_t> samples(2 * static_cast<size_t>(count));
  if (count > 0) {
    blip_read_samples(sound.left, samples.data(), count, 1);
    blip_read_samples(sound.right, samples.data() + 1, count, 1);
  }
  return samples;
}

} // namespace subpixel::hardware
