#include "cc/arm/linker/veneers.hpp"

#include <map>
#include <tuple>

namespace subpixel::cc::arm {
namespace {

// A Thumb call reaches 4 MB. The rest is room for veneers.
constexpr uint32_t zone_bytes = 1024 * 1024;

constexpr uint32_t thumb_to_arm = 0x46C04778;    // bx pc; nop
constexpr uint32_t branch_always = 0xEA000000;   // b
constexpr uint32_t jump_to_word = 0xE51FF004;    // ldr pc, [pc, #-4]
constexpr uint32_t load_word_to_ip = 0xE59FC000; // ldr ip, [pc]
constexpr uint32_t exchange_to_ip = 0xE12FFF1C;  // bx ip

void assign_zones(Pieces& pieces) {
  // Each RAM is one zone, and the cartridge has as many as it needs.
  int rom_zone = static_cast<int>(Region::ewram) + 1;
  uint32_t filled = 0;
  for (Piece& piece : pieces) {
    if (piece.section.region != Region::rom) {
      piece.zone = static_cast<int>(piece.section.region);
    } else if (piece.is_code()) {
      if (filled > 0 && filled + piece.size() > zone_bytes) {
        rom_zone++;
        filled = 0;
      }
      filled += piece.size();
      piece.zone = rom_zone;
    }
  }
}

Piece veneer_for(const Piece& caller, Symbol::Kind from, Target target, const std::string& name) {
  Section section{.name = name + "_veneer", .region = caller.section.region};
  section.symbols.push_back({section.name, 0, from});
  if (from == Symbol::Kind::thumb) {
    add_words(section.bytes, {thumb_to_arm});
    section.symbols.push_back({section.name, 4, Symbol::Kind::arm});
  }
  const bool is_near = target.kind == Symbol::Kind::arm && target.piece->zone == caller.zone;
  if (is_near) {
    add_words(section.bytes, {branch_always});
  } else if (target.kind == Symbol::Kind::arm) {
    add_words(section.bytes, {jump_to_word, 0});
  } else {
    add_words(section.bytes, {load_word_to_ip, exchange_to_ip, 0});
  }
  section.relocations.push_back({is_near ? Relocation::Kind::arm_branch : Relocation::Kind::word,
                                 static_cast<uint32_t>(section.bytes.size() - 4)});
  return {.section = std::move(section), .targets = {target}, .zone = caller.zone};
}

} // namespace

void add_veneers(Pieces& pieces) {
  assign_zones(pieces);
  std::map<std::tuple<int, Symbol::Kind, const Piece*, uint32_t>, Piece*> veneers;
  const size_t count = pieces.size();
  for (size_t index = 0; index < count; index++) {
    Piece& caller = pieces[index];
    for (size_t i = 0; i < caller.targets.size(); i++) {
      const Relocation& relocation = caller.section.relocations[i];
      Target& target = caller.targets[i];
      const Symbol::Kind from =
          relocation.kind == Relocation::Kind::thumb_call ? Symbol::Kind::thumb : Symbol::Kind::arm;
      if (relocation.kind == Relocation::Kind::word ||
          (target.kind == from && target.piece->zone == caller.zone)) {
        continue;
      }
      Piece*& veneer = veneers[{caller.zone, from, target.piece, target.offset}];
      if (veneer == nullptr) {
        const bool is_own = target.piece->origin == Origin::program;
        veneer = &pieces.emplace_back(veneer_for(
            caller, from, target, is_own ? target.piece->section.name : relocation.symbol));
      }
      target = {veneer, 0, from};
    }
  }
}

} // namespace subpixel::cc::arm
