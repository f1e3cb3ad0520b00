// Which line of the student's each address of a ROM belongs to.
#pragma once

#include <algorithm>
#include <map>

#include "bridge/shapes.hpp"
#include "cc/arm/image.hpp"

namespace subpixel::emulator {

// The profiler counts by place. Each halfword of the student's code is one, and so are these two.
using Place = uint32_t;
// The start-up code, or all of a ROM that has no source.
constexpr Place elsewhere = 0;
// The way into a handler and out of it.
constexpr Place interrupts = 1;

// A function that was compiled from the student's files.
struct OwnCode {
  uint32_t start = 0;
  uint32_t end = 0;
  Place first_place = 0;
  bool is_thumb = true;

  [[nodiscard]] bool has(uint32_t address) const {
    return address - start < end - start;
  }
  [[nodiscard]] Place place_of(uint32_t address) const {
    return first_place + (address - start) / 2;
  }
};

// Instructions of one line that lie together.
struct LinePiece {
  OwnCode code;
  cc::SourceLocation location;
};

struct SourceFunction {
  std::string name;
  int line = 0;
};

class CodeMap {
public:
  // For a ROM that was built elsewhere.
  CodeMap() = default;
  CodeMap(const cc::Program& program, std::vector<cc::arm::PlacedSection> sections);

  [[nodiscard]] Place place_count() const {
    return place_count_;
  }
  // Null in the library, the run-time and the BIOS.
  [[nodiscard]] const OwnCode* own_code_at(uint32_t address) const {
    const auto found = std::ranges::upper_bound(own_code_, address, {}, &OwnCode::end);
    return found != own_code_.end() && found->has(address) ? &*found : nullptr;
  }
  // In the order of their addresses.
  [[nodiscard]] const std::vector<LinePiece>& pieces() const {
    return pieces_;
  }
  // These two are hidden where there is no line.
  [[nodiscard]] cc::SourceLocation location_of_place(Place place) const;
  [[nodiscard]] cc::SourceLocation location_at(uint32_t address) const;
  // The function whose text it is in, even if that has been inlined into another.
  [[nodiscard]] SourceFunction function_around(cc::SourceLocation location) const;
  [[nodiscard]] std::string path_of(cc::SourceLocation location) const;

  [[nodiscard]] const cc::arm::PlacedSection* section_named(std::string_view name) const;
  [[nodiscard]] const cc::arm::PlacedSection* section_at(uint32_t address) const;
  // Such as "ball" or "ball+4". Empty outside every function and variable.
  [[nodiscard]] std::string name_of(uint32_t address) const;
  [[nodiscard]] const bridge::List<bridge::MemoryObject>& variables() const {
    return variables_;
  }

private:
  void add_function(const cc::arm::PlacedSection& placed);
  void add_variables(const cc::Program& program);

  std::vector<cc::arm::PlacedSection> sections_;
  std::vector<OwnCode> own_code_;
  std::vector<LinePiece> pieces_;
  Place place_count_ = interrupts + 1;
  // By where each begins.
  std::map<int64_t, SourceFunction> functions_;
  std::vector<std::string> files_;
  bridge::List<bridge::MemoryObject> variables_;
};

} // namespace subpixel::emulator
