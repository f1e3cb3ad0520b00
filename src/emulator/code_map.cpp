#include "emulator/code_map.hpp"

#include <algorithm>

#include "cc/lexer/characters.hpp"

namespace subpixel::emulator {
namespace {

using cc::SourceLocation;
using cc::arm::PlacedSection;

constexpr size_t most_variables_listed = 2000;

// In the order of the text.
int64_t position_of(SourceLocation location) {
  return int64_t{location.file} << 48 | int64_t{location.line} << 24 | location.column;
}

} // namespace

CodeMap::CodeMap(const cc::Program& program, std::vector<PlacedSection> sections)
    : sections_(std::move(sections)), files_(program.files) {
  for (const PlacedSection& placed : sections_) {
    if (!placed.section.lines.empty() && !placed.section.location.is_hidden()) {
      add_function(placed);
    }
  }
  for (const cc::Function& function : program.checked->functions) {
    if (function.body != nullptr && !function.location.is_hidden()) {
      functions_[position_of(function.location)] = {cc::valid_utf8(function.name),
                                                    function.location.line};
    }
  }
  add_variables(program);
}

void CodeMap::add_function(const PlacedSection& placed) {
  const cc::arm::Section& section = placed.section;
  const OwnCode whole{.start = placed.address,
                      .end = placed.address + placed.size,
                      .first_place = place_count_,
                      .is_thumb = section.symbols.empty() ||
                                  section.symbols[0].kind != cc::arm::Symbol::Kind::arm};
  own_code_.push_back(whole);
  place_count_ += placed.size / 2 + 1;

  // What has no line, such as saving registers, counts as the function's first.
  cc::arm::LineRow row;
  const auto add_piece_up_to = [&](uint32_t offset) {
    if (offset > row.offset && !row.is_data) {
      const uint32_t start = whole.start + row.offset;
      pieces_.push_back({{start, whole.start + offset, whole.place_of(start), whole.is_thumb},
                         row.location.is_hidden() ? section.location : row.location});
    }
  };
  for (const cc::arm::LineRow& next : section.lines) {
    add_piece_up_to(next.offset);
    row = next;
  }
  add_piece_up_to(placed.size);
}

void CodeMap::add_variables(const cc::Program& program) {
  std::map<int64_t, const cc::Variable*> by_position;
  for (const cc::Global& global : program.globals) {
    if (!global.variable->name.empty() && !global.variable->location.is_hidden()) {
      by_position[position_of(global.variable->location)] = global.variable;
    }
  }
  size_t count = 0;
  for (const PlacedSection& placed : sections_) {
    const auto found = by_position.find(position_of(placed.section.location));
    if (found != by_position.end() && placed.section.lines.empty() &&
        count++ < most_variables_listed) {
      variables_.add(bridge::MemoryObject{.name = cc::valid_utf8(found->second->name),
                                          .type = cc::valid_utf8(found->second->type->spelling()),
                                          .address = static_cast<int>(placed.address),
                                          .size = static_cast<int>(placed.size)});
    }
  }
}

SourceLocation CodeMap::location_of_place(Place place) const {
  const auto after = std::ranges::upper_bound(
      pieces_, place, {}, [](const LinePiece& piece) { return piece.code.first_place; });
  return after == pieces_.begin() ? SourceLocation{} : std::prev(after)->location;
}

SourceLocation CodeMap::location_at(uint32_t address) const {
  const OwnCode* code = own_code_at(address);
  return code != nullptr ? location_of_place(code->place_of(address)) : SourceLocation{};
}

SourceFunction CodeMap::function_around(SourceLocation location) const {
  const auto after = functions_.upper_bound(position_of(location));
  if (after == functions_.begin() || std::prev(after)->first >> 48 != location.file) {
    // A part of a function's body that another file includes.
    return {path_of(location), 1};
  }
  return std::prev(after)->second;
}

std::string CodeMap::path_of(SourceLocation location) const {
  const auto file = static_cast<size_t>(location.file);
  return !location.is_hidden() && file < files_.size() ? files_[file] : "";
}

const PlacedSection* CodeMap::section_named(std::string_view name) const {
  const auto found = std::ranges::find_if(
      sections_, [name](const PlacedSection& placed) { return placed.section.name == name; });
  return found != sections_.end() ? &*found : nullptr;
}

const PlacedSection* CodeMap::section_at(uint32_t address) const {
  const auto after = std::ranges::upper_bound(sections_, address, {}, &PlacedSection::address);
  if (after == sections_.begin()) {
    return nullptr;
  }
  const PlacedSection& placed = *std::prev(after);
  return address - placed.address < placed.size ? &placed : nullptr;
}

std::string CodeMap::name_of(uint32_t address) const {
  const PlacedSection* placed = section_at(address);
  if (placed == nullptr) {
    return "";
  }
  const cc::arm::Section& section = placed->section;
  const uint32_t offset = address - placed->address;
  // One section of libgcc holds several routines, and each has more names than one.
  std::string name;
  for (const cc::arm::Symbol& symbol : section.symbols) {
    const bool is_routine = symbol.kind != cc::arm::Symbol::Kind::data;
    if (is_routine && symbol.offset == (offset & ~1U) && !name.starts_with("__aeabi_")) {
      name = section.lines.empty() && !symbol.name.starts_with('.') ? symbol.name : section.name;
    }
  }
  if (!name.empty() || section.name.empty()) {
    return name;
  }
  return offset == 0 ? section.name : section.name + "+" + std::to_string(offset);
}

} // namespace subpixel::emulator
