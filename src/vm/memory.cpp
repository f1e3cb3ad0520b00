#include "vm/memory.hpp"

#include <algorithm>

namespace subpixel::vm {
namespace {

template <typename Value> Value read_as(const uint8_t* bytes) {
  Value value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <typename Value> void write_as(uint8_t* bytes, Value value) {
  std::memcpy(bytes, &value, sizeof value);
}

// Sizes that the compiler can see are a single move.
Word read_bits(const uint8_t* bytes, int size) {
  switch (size) {
  case 1:
    return *bytes;
  case 2:
    return read_as<uint16_t>(bytes);
  case 4:
    return read_as<uint32_t>(bytes);
  default:
    return read_as<uint64_t>(bytes);
  }
}

void write_bits(uint8_t* bytes, int size, Word bits) {
  switch (size) {
  case 1:
    *bytes = static_cast<uint8_t>(bits);
    break;
  case 2:
    write_as(bytes, static_cast<uint16_t>(bits));
    break;
  case 4:
    write_as(bytes, static_cast<uint32_t>(bits));
    break;
  default:
    write_as(bytes, bits);
  }
}

bool is_constant(const Variable& variable) {
  return element_of(*variable.type).is_const || !variable.bytes.empty();
}

} // namespace

Memory::Memory(const Program& program)
    : regions_{{}, {address::screen, screen_bytes}},
      stack_start_(static_cast<uint32_t>(aligned(program.globals_size, 8))), top_(stack_start_) {
  grow_to(top_);
  for (const Object& global : program.globals) {
    add(global, 0, 0);
    std::ranges::copy(global.variable->bytes, bytes_.data() + regions_.back().start);
  }
}

void Memory::seal_constants() {
  for (Region& region : std::span(regions_).subspan(first_global_object)) {
    region.is_read_only = is_constant(*region.variable);
  }
}

bool Memory::push(const CompiledFunction& routine) {
  if (routine.objects.empty()) {
    return true;
  }
  const auto size = static_cast<uint32_t>(aligned(routine.memory_size, 8));
  if (top_ + size - stack_start_ > limits::memory_bytes ||
      regions_.size() + routine.objects.size() > most_objects) {
    return false;
  }
  grow_to(top_ + size);
  serial_++;
  for (const Object& object : routine.objects) {
    add(object, top_, serial_);
  }
  forget(static_cast<int>(screen_bytes + top_), size);
  top_ += size;
  return true;
}

void Memory::add(const Object& object, uint32_t base, uint16_t serial) {
  const uint32_t offset = base + static_cast<uint32_t>(object.offset);
  regions_.push_back({.address = address::ram + offset,
                      .size = static_cast<uint32_t>(object.variable->type->size()),
                      .start = screen_bytes + offset,
                      .serial = serial,
                      .variable = object.variable});
}

void Memory::grow_to(uint32_t top) {
  const size_t size = screen_bytes + top;
  if (size > bytes_.size()) {
    bytes_.resize(size);
    is_unset_.resize(size);
    pointers_.resize(size / 4);
  }
}

// Nobody means the mirrors of the palette and the sprites, so those were meant for the screen.
const Memory::Region* Memory::region_at(uint32_t at) const {
  constexpr uint32_t table_bytes = 1024;
  const bool is_sprite = at - address::sprites < table_bytes;
  if (at >= address::palette + table_bytes && at < address::functions && !is_sprite) {
    return &regions_[screen_object];
  }
  const auto ram = std::span(regions_).subspan(first_global_object);
  const auto after = std::ranges::upper_bound(ram, at, {}, &Region::address);
  return after != ram.begin() && at - after[-1].address < after[-1].size ? &after[-1] : nullptr;
}

void Memory::fill_padding(Word pointer, uint32_t size) {
  const Region& region = *region_of(pointer);
  if (!region.holds_records()) {
    return;
  }
  const uint32_t first = static_cast<uint32_t>(pointer) - region.address;
  for (uint32_t offset = first; offset < first + size; offset++) {
    uint8_t& is_unset = is_unset_[region.start + offset];
    if (is_unset != 0 && is_padding(*region.variable->type, static_cast<int>(offset))) {
      is_unset = 0;
    }
  }
}

bool Memory::is_set(int at, int size) const {
  return read_bits(is_unset_.data() + at, size) == 0;
}

Word Memory::load(int at, Scalar type) const {
  const Word bits = read_bits(bytes_.data() + at, size_of(type));
  switch (type) {
  case Scalar::boolean:
    return bits != 0 ? 1 : 0;
  case Scalar::f32:
    return word_of_double(std::bit_cast<float>(static_cast<uint32_t>(bits)));
  case Scalar::pointer: {
    const Word stored = pointers_[static_cast<size_t>(at) / 4];
    return static_cast<uint32_t>(stored) == bits ? stored : bits;
  }
  default:
    return wrapped(bits, type);
  }
}

void Memory::store(int at, Scalar type, Word value) {
  int size = size_of(type);
  if (type == Scalar::pointer) {
    pointers_[static_cast<size_t>(at) / 4] = value;
  } else if (type == Scalar::f32) {
    value = std::bit_cast<uint32_t>(static_cast<float>(double_of(value)));
  } else if (size == 1 && at < int{screen_bytes}) {
    // VRAM cannot take one byte, and writes it to both halves of the pixel.
    value = (value & 0xFF) * 0x0101;
    at &= ~1;
    size = 2;
  }
  write_bits(bytes_.data() + at, size, value);
  write_bits(is_unset_.data() + at, size, 0);
}

void Memory::copy(int to, int from, uint32_t size) {
  std::memmove(bytes_.data() + to, bytes_.data() + from, size);
  // The screen always shows something.
  if (to >= int{screen_bytes}) {
    std::memmove(is_unset_.data() + to, is_unset_.data() + from, size);
  }
  if (to % 4 == 0 && from % 4 == 0) {
    std::memmove(pointers_.data() + to / 4, pointers_.data() + from / 4, size / 4 * sizeof(Word));
  }
}

void Memory::fill(int at, uint32_t size, uint8_t byte) {
  std::memset(bytes_.data() + at, byte, size);
  std::memset(is_unset_.data() + at, 0, size);
}

void Memory::forget(int at, uint32_t size) {
  if (at >= int{screen_bytes}) {
    std::memset(is_unset_.data() + at, 1, size);
  }
}

} // namespace subpixel::vm
