#include "vm/memory.hpp"

#include <algorithm>
#include <cstring>

namespace subpixel::vm {
namespace {

// So that a value at the very end can be read whole.
constexpr size_t spare = sizeof(Word);
constexpr size_t ram_bytes = ewram_bytes + iwram_bytes + spare;

size_t index_of(uint32_t at) {
  return at < address::iwram ? at % ewram_bytes : ewram_bytes + at % iwram_bytes;
}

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

} // namespace

Word bits_of(Word value, Scalar type) {
  return type == Scalar::f32 ? std::bit_cast<uint32_t>(static_cast<float>(double_of(value)))
                             : value;
}

Word value_of(Word bits, Scalar type) {
  switch (type) {
  case Scalar::boolean:
    return bits != 0 ? 1 : 0;
  case Scalar::f32:
    return word_of_double(std::bit_cast<float>(static_cast<uint32_t>(bits)));
  case Scalar::pointer:
    return pointer_from(bits);
  default:
    return wrapped(bits, type);
  }
}

Memory::Memory(const Program& program)
    : bytes_(ram_bytes), is_unset_(ram_bytes), tags_(ram_bytes / 4) {
  rom_->bytes.resize(program.rom_end - address::rom + spare);
  for (const Global& global : program.globals) {
    uint8_t* const start = is_ram(global.address) ? &bytes_[index_of(global.address)]
                                                  : &rom_->bytes[global.address % rom_bytes];
    std::ranges::copy(global.variable->bytes, start);
  }
}

bool Memory::is_set(uint32_t at, int size) const {
  return !is_ram(at) || read_bits(is_unset_.data() + index_of(at), size) == 0;
}

Word Memory::read(uint32_t at, int size) const {
  if (is_ram(at)) {
    return read_bits(bytes_.data() + index_of(at), size);
  }
  const size_t offset = at % rom_bytes;
  return offset + spare <= rom_->bytes.size() ? read_bits(&rom_->bytes[offset], size) : 0;
}

Word Memory::load(uint32_t at, Scalar type) const {
  const Word bits = read(at, size_of(type));
  uint32_t tag = 0;
  if (type == Scalar::pointer && at % 4 == 0) {
    if (is_ram(at)) {
      tag = tags_[index_of(at) / 4];
    } else if (const auto found = rom_->tags.find(at); found != rom_->tags.end()) {
      tag = found->second;
    }
  }
  return tag != 0 ? bits | Word{tag} << 32 : value_of(bits, type);
}

bool Memory::write(uint32_t at, int size, Word bits) {
  if (!is_ram(at)) {
    if (!is_sealed_ && at % rom_bytes + spare <= rom_->bytes.size()) {
      write_bits(&rom_->bytes[at % rom_bytes], size, bits);
    }
    return false;
  }
  const size_t index = index_of(at);
  const Word before = read_bits(bytes_.data() + index, size);
  write_bits(bytes_.data() + index, size, bits);
  write_bits(is_unset_.data() + index, size, 0);
  for (size_t word = index / 4; word * 4 < index + static_cast<size_t>(size); word++) {
    tags_[word] = 0;
  }
  return read_bits(bytes_.data() + index, size) != before;
}

bool Memory::store(uint32_t at, Scalar type, Word value) {
  const bool has_changed = write(at, size_of(type), bits_of(value, type));
  if (type == Scalar::pointer && at % 4 == 0) {
    const auto tag = static_cast<uint32_t>(value >> 32);
    if (is_ram(at)) {
      tags_[index_of(at) / 4] = tag;
    } else if (!is_sealed_) {
      rom_->tags[at] = tag;
    }
  }
  return has_changed;
}

void Memory::copy(uint32_t to, uint32_t from, uint32_t size) {
  const size_t target = index_of(to);
  const bool keeps_words = to % 4 == 0 && from % 4 == 0;
  if (!is_ram(from)) {
    for (uint32_t i = 0; i < size;) {
      const Scalar unit = keeps_words && i + 4 <= size ? Scalar::pointer : Scalar::u8;
      store(to + i, unit, load(from + i, unit));
      i += static_cast<uint32_t>(size_of(unit));
    }
    return;
  }
  const size_t source = index_of(from);
  std::memmove(&bytes_[target], &bytes_[source], size);
  std::memmove(&is_unset_[target], &is_unset_[source], size);
  const size_t whole_words = keeps_words ? size / 4 : 0;
  std::memmove(&tags_[target / 4], &tags_[source / 4], whole_words * sizeof tags_[0]);
  std::fill(tags_.data() + target / 4 + whole_words, tags_.data() + (target + size + 3) / 4, 0);
}

void Memory::fill(uint32_t at, uint32_t size, uint8_t byte) {
  const size_t index = index_of(at);
  std::memset(&bytes_[index], byte, size);
  std::memset(&is_unset_[index], 0, size);
  std::fill(tags_.data() + index / 4, tags_.data() + (index + size + 3) / 4, 0);
}

void Memory::forget(uint32_t at, uint32_t size) {
  if (is_ram(at)) {
    std::memset(&is_unset_[index_of(at)], 1, size);
  }
}

void Memory::fill_padding(const Region& region, uint32_t at, uint32_t size) {
  if (!region.holds_records() || !is_ram(at)) {
    return;
  }
  for (uint32_t byte = at; byte < at + size; byte++) {
    uint8_t& is_unset = is_unset_[index_of(byte)];
    const auto offset = static_cast<int>(byte - region.address);
    if (is_unset != 0 && is_padding(*region.variable->type, offset)) {
      is_unset = 0;
    }
  }
}

} // namespace subpixel::vm
