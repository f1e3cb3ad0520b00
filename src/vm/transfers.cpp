// Checks what DMA and the BIOS read and write. Each may not leave the objects that it began in.
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

using hardware::DmaChannel;

// Sound is fetched ahead, and stopped only by the next interrupt.
constexpr uint32_t sound_slack = 2048;
constexpr int last_line = 159;

} // namespace

void Machine::begin_dma(int channel) {
  const DmaChannel dma = gba_->dma(channel);
  transfers_[static_cast<size_t>(channel)] = {
      objects_.pointer_at(dma.source),
      objects_.pointer_at(dma.destination),
      visible_instruction(),
      {.channel = channel,
       .count = static_cast<uint32_t>(dma.count),
       .unit = static_cast<uint32_t>(dma.unit),
       .started_at = dma.timing == DmaChannel::Timing::now ? std::optional(next_) : std::nullopt,
       .call = call_around(visible_instruction())}};
  if (dma.source == 0) {
    report(message::dma_cannot_read, {std::to_string(channel)});
  }
  // It starts after three cycles, before the program can do anything else.
  spend(blamed_ ? 0 : 4);
}

uint32_t Machine::read(int channel, uint32_t at, int size) {
  if (channel == bios && --bios_accesses_left_ == 0) {
    fail(message::bios_never_ends);
  }
  // All ones bring any of the BIOS's unpacking to an end.
  if (state_ == State::failed) {
    return size == 4 ? UINT32_MAX : (1U << 8 * size) - 1;
  }
  const Transfer& transfer = transfers_[static_cast<size_t>(channel)];
  const Word pointer = with_address(transfer.source, at);
  const auto bytes = static_cast<uint32_t>(size);
  blamed_ = transfer.instruction;
  order_ = transfer.order;
  if (!objects_.allows(pointer, bytes, false)) {
    // Unpacking reads what it has written, and BitUnPack has a table as well.
    const bool is_other_argument =
        channel == bios && (objects_.allows(with_address(transfer.destination, at), bytes, false) ||
                            at - bios_registers_[2] < 8);
    if (!is_other_argument) {
      report_bad_transfer(channel, pointer, size, false);
    }
  }
  const auto bits = static_cast<uint32_t>(read_bus(pointer, size));
  blamed_.reset();
  order_ = {};
  return bits;
}

void Machine::write(int channel, uint32_t at, int size, uint32_t value) {
  if (state_ == State::failed) {
    return;
  }
  const Transfer& transfer = transfers_[static_cast<size_t>(channel)];
  const Word pointer = with_address(transfer.destination, at);
  const auto bytes = static_cast<uint32_t>(size);
  blamed_ = transfer.instruction;
  order_ = transfer.order;
  if (!objects_.allows(pointer, bytes, true)) {
    report_bad_transfer(channel, pointer, size, true);
  } else if (!Memory::has(at)) {
    check_screen(pointer, bytes, false);
  }
  if (state_ != State::failed) {
    write_bus(pointer, size, value);
  }
  blamed_.reset();
  order_ = {};
}

void Machine::report_bad_transfer(int channel, Word pointer, int size, bool writes) {
  const Region* region = objects_.region_of(pointer);
  const bool has_overrun = region != nullptr && region->kind != Region::Kind::freed_block &&
                           !(writes && region->is_read_only);
  if (channel == bios || !has_overrun) {
    report_bad_access(pointer, static_cast<uint32_t>(size), writes);
    return;
  }
  const DmaChannel dma = gba_->dma(channel);
  if (!writes && dma.repeats && dma.timing != DmaChannel::Timing::now) {
    const bool is_harmless =
        dma.timing == DmaChannel::Timing::special
            ? address_of(pointer) - region->address < region->size + sound_slack
            : gba_->peek(hardware::io::vcount) == last_line;
    if (!is_harmless && !reported_.contains({visible_instruction(), &message::dma_runs_on})) {
      warn(message::dma_runs_on, {name_of(*region)});
    }
  } else if (!has_reported_here()) {
    report_overrun(writes ? message::dma_writes_outside : message::dma_reads_outside,
                   {name_of(*region), std::to_string(region->size)});
  }
}

} // namespace subpixel::vm
