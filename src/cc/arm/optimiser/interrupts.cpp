#include "cc/arm/optimiser/interrupts.hpp"

#include <set>

namespace subpixel::cc::arm {
namespace {

// Where the BIOS looks for the handler, and the mirror of that at the end of IWRAM's part of the
// map.
bool is_handler_address(uint32_t address) {
  return address == 0x03007FFC || address == 0x03FFFFFC;
}

struct Findings {
  // The functions that are stored straight to that address.
  std::set<int> handlers;
  // Those whose addresses are taken.
  std::set<int> candidates;
  // It is used in some other way, which cannot be followed.
  bool is_unclear = false;
};

void search(const Routine& routine, Findings& findings) {
  std::map<Register, int> addresses;
  for (const Block& block : routine.blocks) {
    for (const Instruction& each : block) {
      if (each.is(Opcode::address)) {
        findings.candidates.insert(addresses[each.result] = each.target);
      }
      for (size_t i = 0; i < each.operands.size(); i++) {
        const bool is_base = each.is_access() && i == each.base_index();
        const uint32_t at = each.operands[i].bits() + (is_base ? constant(each.offset).bits() : 0);
        if (!each.operands[i].is_constant() || !is_handler_address(at) || each.is(Opcode::load)) {
          continue;
        }
        const auto stored = addresses.find(each.operands[0].reg);
        if (is_base && stored != addresses.end()) {
          findings.handlers.insert(stored->second);
        } else {
          findings.is_unclear = true;
        }
      }
    }
  }
}

} // namespace

void prepare_for_interrupts(Module& module) {
  Findings findings;
  for (int number = 0; number < module.count(); number++) {
    const Entity& entity = module[number];
    findings.candidates.insert(entity.mentions.begin(), entity.mentions.end());
    if (entity.routine) {
      search(*entity.routine, findings);
    } else if (uint32_t word = 0; entity.section.bytes.size() == sizeof word) {
      entity.section.bytes.copy(reinterpret_cast<char*>(&word), sizeof word);
      findings.is_unclear = findings.is_unclear || is_handler_address(word);
    }
  }
  module.has_interrupts =
      module.has_interrupts || findings.is_unclear || !findings.handlers.empty();
  for (const int number : findings.is_unclear ? findings.candidates : findings.handlers) {
    if (std::optional<Routine>& routine = module[number].routine) {
      routine->is_arm = true;
    }
  }
}

} // namespace subpixel::cc::arm
