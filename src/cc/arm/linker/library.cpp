#include "cc/arm/linker/library.hpp"

#include <bit>

namespace subpixel::cc::arm {
namespace {

constexpr std::string_view pack_signature = "Subpixel ARM library 1\n";
constexpr uint32_t writable_flag = 1;
constexpr uint32_t usual_flag = 2;
constexpr uint32_t quick_flag = 4;

struct PackedSection {
  Section section;
  uint32_t flags = 0;
  uint32_t size = 0;
};

// After a fault it gives only zeros, so that every loop ends.
class PackReader {
public:
  explicit PackReader(std::string_view bytes) : rest_(bytes) {}

  std::optional<PackedLibrary> read() {
    expect(take(pack_signature.size()) == pack_signature);
    names_.resize(count());
    for (std::string_view& name : names_) {
      name = take(number());
    }
    std::vector<PackedSection> sections(count());
    for (PackedSection& packed : sections) {
      read_tables(packed);
    }
    PackedLibrary library;
    for (PackedSection& packed : sections) {
      packed.section.bytes = take(packed.size);
      if ((packed.flags & usual_flag) != 0) {
        library.usual.push_back(packed.section);
      }
      if ((packed.flags & quick_flag) != 0) {
        library.quick.push_back(std::move(packed.section));
      }
    }
    return is_sound_ && rest_.empty() ? std::optional(std::move(library)) : std::nullopt;
  }

private:
  void expect(bool holds) {
    if (!holds) {
      is_sound_ = false;
      rest_ = {};
    }
  }

  std::string_view take(size_t size) {
    expect(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Seven bits a byte, the lowest first.
  uint32_t number() {
    uint32_t value = 0;
    for (int shift = 0; shift < 28; shift += 7) {
      const std::string_view byte = take(1);
      const uint32_t bits = byte.empty() ? 0 : static_cast<uint8_t>(byte[0]);
      value |= (bits & 0x7F) << shift;
      if (bits < 0x80) {
        break;
      }
    }
    return value;
  }

  uint32_t number_below(size_t limit) {
    const uint32_t value = number();
    expect(value < limit);
    return is_sound_ ? value : 0;
  }

  uint32_t count() {
    return number_below(rest_.size());
  }

  std::string name() {
    const uint32_t index = number_below(names_.size());
    return is_sound_ ? std::string(names_[index]) : "";
  }

  void read_tables(PackedSection& packed) {
    Section& section = packed.section;
    packed.flags = number();
    // IWRAM is left to the student's variables.
    section.region = (packed.flags & writable_flag) != 0 ? Region::ewram : Region::rom;
    section.alignment = number();
    expect(std::has_single_bit(section.alignment));
    packed.size = number();
    section.zeros = number();
    section.symbols.resize(count());
    for (Symbol& symbol : section.symbols) {
      symbol = {name(), number(), static_cast<Symbol::Kind>(number_below(3))};
    }
    section.name = section.symbols.empty() ? "" : section.symbols.front().name;
    section.relocations.resize(count());
    uint32_t offset = 0;
    for (Relocation& relocation : section.relocations) {
      relocation.kind = static_cast<Relocation::Kind>(number_below(3));
      relocation.offset = offset += number();
      relocation.symbol = name();
      expect(offset + 4 <= packed.size);
    }
  }

  std::string_view rest_;
  std::vector<std::string_view> names_;
  bool is_sound_ = true;
};

} // namespace

std::optional<PackedLibrary> unpack_library(std::string_view bytes) {
  return PackReader(bytes).read();
}

} // namespace subpixel::cc::arm
