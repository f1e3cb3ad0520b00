#include "cc/arm/linker/layout.hpp"

#include "base/sorting.hpp"
#include "cc/arm/linker/messages.hpp"
#include "cc/arm/linker/regions.hpp"

namespace subpixel::cc::arm {
namespace {

struct MemoryBank {
  std::string_view name;
  uint32_t start = 0;
  uint32_t limit = 0;
};

// By Region.
constexpr std::array<MemoryBank, 3> memory_banks{{{"ROM", address::rom, rom_bytes},
                                                  {"IWRAM", address::iwram, usable_iwram},
                                                  {"EWRAM", address::ewram, ewram_bytes}}};

// An interrupt handler's stack runs on into these bytes, above the program's own.
constexpr uint32_t most_for_interrupts = 1536;

uint64_t rounded_up_to(uint64_t number, uint32_t multiple) {
  return (number + multiple - 1) / multiple * multiple;
}

// The message names the largest thing of the student's that takes up the room.
void check_room(const Pieces& pieces, Region region, uint64_t total, FirstError& errors) {
  const MemoryBank& bank = memory_banks[static_cast<size_t>(region)];
  if (total <= bank.limit) {
    return;
  }
  const Section& largest = std::ranges::max_element(pieces, {}, [region](const Piece& piece) {
                             return std::tuple(piece.section.region == region,
                                               !piece.section.location.is_hidden(), piece.size());
                           })->section;
  errors.report(
      largest.location, link_message::too_large_for,
      {largest.name, std::string(bank.name), std::to_string(total), std::to_string(bank.limit)});
}

bool takes_no_bytes(const Piece& piece) {
  return piece.section.bytes.empty() && piece.section.region != Region::rom;
}

// Code comes first, zone by zone, so that large tables do not put it out of reach.
MemoryUse place_region(Pieces& pieces, Region region, FirstError& errors) {
  std::vector<Piece*> code;
  std::vector<Piece*> data;
  std::vector<Piece*> zeros;
  for (Piece& piece : pieces) {
    if (piece.section.region == region) {
      std::vector<Piece*>& if_not_code = takes_no_bytes(piece) ? zeros : data;
      (piece.is_code() ? code : if_not_code).push_back(&piece);
    }
  }
  sort_by(code, [](const Piece* piece) { return piece->zone; });

  const uint32_t start = memory_banks[static_cast<size_t>(region)].start;
  uint64_t at = start;
  const auto place = [&at](const std::vector<Piece*>& group) {
    for (Piece* piece : group) {
      at = rounded_up_to(at, piece->section.alignment);
      piece->address = static_cast<uint32_t>(at);
      at += piece->size();
    }
    at = rounded_up_to(at, 8);
    return static_cast<uint32_t>(at);
  };
  place(code);
  const MemoryUse use{.start = start, .filled_end = place(data), .end = place(zeros)};
  check_room(pieces, region, at - start, errors);
  return use;
}

void place_stack(Layout& layout, uint32_t stack_bytes, Diagnostics& diagnostics) {
  const uint32_t in_iwram = address::stack_top - layout.of(Region::iwram).end;
  layout.heap_end = address::ewram + ewram_bytes;
  const uint32_t in_ewram = layout.heap_end - layout.of(Region::ewram).end;
  if (stack_bytes <= in_iwram || in_ewram < stack_bytes) {
    const uint32_t spare = in_iwram - std::min(in_iwram, stack_bytes);
    layout.stack_top = address::stack_top - std::min(most_for_interrupts, spare / 16 * 8);
    return;
  }
  layout.stack_top = layout.heap_end;
  layout.heap_end -= (stack_bytes + (in_ewram - stack_bytes) / 4) / 8 * 8;
  diagnostics.warn({1, 1}, link_message::stack_in_ewram,
                   {std::to_string(stack_bytes), std::to_string(in_iwram)});
}

} // namespace

Layout lay_out(Pieces& pieces, uint32_t stack_bytes, Diagnostics& diagnostics) {
  Layout layout;
  for (const Region region : {Region::rom, Region::iwram, Region::ewram}) {
    layout.memories[static_cast<size_t>(region)] = place_region(pieces, region, diagnostics);
  }
  const Region home = pieces.front().section.region;
  layout.file_start = layout.of(home).start;
  layout.file_end = layout.file_start;
  for (const Region region : {Region::rom, Region::ewram, Region::iwram}) {
    MemoryUse& use = layout.memories[static_cast<size_t>(region)];
    use.image = layout.file_end;
    layout.file_end += use.filled_end - use.start;
  }
  check_room(pieces, home, layout.file_end - layout.file_start, diagnostics);
  if (!diagnostics.any()) {
    place_stack(layout, stack_bytes, diagnostics);
  }
  return layout;
}

} // namespace subpixel::cc::arm
