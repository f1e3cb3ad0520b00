#include "vm/objects.hpp"
#include "base/sorting.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace subpixel::vm {
namespace {

constexpr uint32_t ewram_end = address::ewram + ewram_bytes;

// What a number can be a pointer into, where no variable is.
constexpr std::array<Region, first_global_object> areas{{
    {},
    {address::palette, palette_bytes},
    {address::vram, vram_bytes},
    {address::sprites, sprite_bytes},
    {address::ewram, ewram_bytes},
    {address::iwram, iwram_bytes},
    // The one mirror that programs use on purpose: the BIOS's variables, just below the registers.
    {address::registers - 0x100, 0x100},
    {address::registers, 0x804},
    // Emulators' registers for debug messages.
    {0x04FFF600, 0x500},
    {.address = address::rom, .size = rom_bytes, .is_read_only = true},
    {address::save_memory, 0x10000},
}};

} // namespace

Objects::Objects(const Program& program)
    : program_(&program), regions_(areas.begin(), areas.end()),
      globals_by_address_(program.globals.size()), heap_(program.ewram_end) {
  for (const Global& global : program.globals) {
    regions_.push_back({.address = global.address,
                        .size = global.size,
                        .kind = Region::Kind::variable,
                        .variable = global.variable});
  }
  first_local_ = mark();
  std::iota(globals_by_address_.begin(), globals_by_address_.end(), first_global_object);
  sort_by(globals_by_address_, [this](uint16_t index) { return regions_[index].address; });
}

void Objects::seal_constants() {
  size_t index = first_global_object;
  for (const Global& global : program_->globals) {
    regions_[index++].is_read_only = global.is_constant;
  }
}

const Region* Objects::block_of(Word pointer) const {
  const size_t number = static_cast<uint16_t>(pointer >> 32) - most_objects;
  const std::vector<Region>& blocks = heap_.blocks();
  return number < blocks.size() && blocks[number].serial == pointer >> 48 ? &blocks[number]
                                                                          : nullptr;
}

const Region* Objects::region_at(uint32_t at) const {
  if (at < address::registers || at >= address::rom) {
    for (const Region* region : {global_at(at), local_at(at), heap_.block_at(at)}) {
      if (region != nullptr) {
        return region;
      }
    }
  }
  for (const Region& area : std::span(regions_).first(first_global_object)) {
    if (area.contains(at)) {
      return &area;
    }
  }
  // Nobody means the mirrors of video memory, so those were meant for the screen.
  return at > address::palette && at < address::rom ? &regions_[vram_object] : nullptr;
}

const Region* Objects::global_at(uint32_t at) const {
  const auto after = std::ranges::upper_bound(
      globals_by_address_, at, {}, [this](uint16_t index) { return regions_[index].address; });
  const bool is_inside = after != globals_by_address_.begin() && regions_[after[-1]].contains(at);
  return is_inside ? &regions_[after[-1]] : nullptr;
}

// Each call lies below the one before.
const Region* Objects::local_at(uint32_t at) const {
  const std::span<const Region> stack = from(first_local_);
  const auto first = std::ranges::lower_bound(stack, at, std::greater{}, &Region::stack_pointer);
  for (auto local = first; local != stack.end() && local->stack_pointer == first->stack_pointer;
       ++local) {
    if (local->contains(at)) {
      return &*local;
    }
  }
  return nullptr;
}

Word Objects::pointer_at(uint32_t at) const {
  const Region* region = region_at(at);
  if (region == nullptr) {
    return at;
  }
  const size_t index = region->kind == Region::Kind::block
                           ? most_objects + static_cast<size_t>(region - heap_.blocks().data())
                           : static_cast<size_t>(region - regions_.data());
  return pointer_to(at, index, region->serial);
}

uint32_t Objects::stack_pointer() const {
  return mark() > first_local_ ? regions_.back().stack_pointer : address::stack_top;
}

std::optional<uint32_t> Objects::room_on_stack(uint32_t size, uint32_t alignment,
                                               size_t objects) const {
  const auto below = [=](uint32_t top, uint32_t floor) -> std::optional<uint32_t> {
    const uint32_t at = (top - size) / alignment * alignment;
    return size <= top && at >= floor ? std::optional(at) : std::nullopt;
  };
  if (regions_.size() + objects > most_objects) {
    return std::nullopt;
  }
  if (has_stack_left_iwram()) {
    return below(stack_pointer(), heap_.top());
  }
  const std::optional<uint32_t> in_iwram = below(stack_pointer(), program_->iwram_end);
  return in_iwram ? in_iwram : below(ewram_end, heap_.top());
}

bool Objects::push(const CompiledFunction& routine) {
  if (routine.objects.empty()) {
    return true;
  }
  int alignment = 8;
  for (const Object& object : routine.objects) {
    alignment =
        std::max({alignment, object.variable->least_alignment, object.variable->type->alignment()});
  }
  const std::optional<uint32_t> base =
      room_on_stack(static_cast<uint32_t>(routine.memory_size), static_cast<uint32_t>(alignment),
                    routine.objects.size());
  if (!base) {
    return false;
  }
  serial_++;
  for (const Object& object : routine.objects) {
    regions_.push_back({.address = *base + static_cast<uint32_t>(object.offset),
                        .size = static_cast<uint32_t>(object.variable->type->size()),
                        .kind = Region::Kind::variable,
                        .serial = serial_,
                        .variable = object.variable,
                        .stack_pointer = *base});
  }
  return true;
}

bool Objects::push_array(uint32_t size, const Variable* name) {
  const std::optional<uint32_t> base = room_on_stack(size, 8, 1);
  if (base) {
    regions_.push_back({.address = *base,
                        .size = size,
                        .kind = Region::Kind::stack_array,
                        .serial = ++serial_,
                        .variable = name,
                        .stack_pointer = *base});
  }
  return base.has_value();
}

Word Objects::allocate(uint32_t size, uint32_t alignment, int instruction) {
  const uint32_t limit = has_stack_left_iwram() ? stack_pointer() : ewram_end;
  const std::optional<size_t> number = heap_.allocate(size, alignment, limit, instruction);
  if (!number) {
    return 0;
  }
  const Region& block = heap_.blocks()[*number];
  return pointer_to(block.address, most_objects + *number, block.serial);
}

void Objects::free(const Region& block, int instruction) {
  heap_.free(static_cast<size_t>(&block - heap_.blocks().data()), instruction);
}

} // namespace subpixel::vm
