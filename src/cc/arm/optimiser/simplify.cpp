// One walk through a routine, in which each block knows what those above it have worked out.
#include <utility>

#include "cc/arm/optimiser/folder.hpp"
#include "cc/arm/optimiser/passes.hpp"

namespace subpixel::cc::arm {
namespace {

// What memory is known to hold.
struct Content {
  Reference place;
  Operand value;

  [[nodiscard]] bool is_at(const Reference& other) const {
    return place.base == other.base && place.offset == other.offset && place.size == other.size;
  }
};

using Contents = std::vector<Content>;

class Simplifier {
public:
  Simplifier(Routine& routine, const Module& module, bool folds)
      : routine_(routine), module_(module), folds_(folds), flow_(routine), memory_(routine, module),
        folder_(routine, flow_, memory_, folds), contents_at_end_(routine.blocks.count(), {}) {
    for (Register reg = 0; reg < routine.register_count; reg++) {
      replacements_.push_back({reg});
    }
  }

  void run() {
    for (const int block : flow_.tree_order) {
      contents_ = contents_at_start_of(block);
      Block old_code = std::exchange(routine_.blocks[block], {});
      folder_.begin(block, routine_.blocks[block]);
      for (Instruction& instruction : old_code) {
        const Register result = instruction.result;
        if (const std::optional<Operand> value = take(std::move(instruction))) {
          replacements_[result] = *value;
        }
      }
      contents_at_end_[block] = std::move(contents_);
    }
    // A phi may name a register that is set further down.
    for (Block& block : routine_.blocks) {
      for (Instruction& instruction : block) {
        replace_operands(instruction);
      }
    }
  }

private:
  void replace_operands(Instruction& instruction) const {
    for (Operand& operand : instruction.operands) {
      while (!operand.is_constant() && operand.reg < replacements_.count() &&
             replacements_[operand.reg] != operand) {
        operand = replacements_[operand.reg];
      }
    }
  }

  // What all of its predecessors agree on. One that is yet to be seen knows nothing.
  [[nodiscard]] Contents contents_at_start_of(int block) const {
    const std::vector<int>& predecessors = flow_.predecessors[block];
    Contents agreed = predecessors.empty() ? Contents{} : contents_at_end_[predecessors[0]];
    for (const int from : predecessors) {
      std::erase_if(agreed, [&](const Content& content) {
        return std::ranges::none_of(contents_at_end_[from], [&content](const Content& other) {
          return other.is_at(content.place) && other.value == content.value;
        });
      });
    }
    return agreed;
  }

  // Returns where its result is to be found, if that is elsewhere.
  std::optional<Operand> take(Instruction instruction) {
    replace_operands(instruction);
    folder_.location = instruction.location;
    if (instruction.is_computation()) {
      return folder_.compute(std::move(instruction));
    }
    if (folds_) {
      if (const std::optional<Operand> value = fold(instruction)) {
        return value;
      }
      update_contents(instruction);
    }
    folder_.keep(std::move(instruction));
    return std::nullopt;
  }

  std::optional<Operand> fold(Instruction& instruction) {
    std::vector<Operand>& operands = instruction.operands;
    if (instruction.is(Opcode::phi)) {
      return only_value_of(instruction);
    }
    if (instruction.is_access()) {
      folder_.fold_address(instruction);
      // Whether or not it says so, a register of the hardware changes by itself.
      instruction.is_volatile =
          instruction.is_volatile ||
          memory_.reference_of(instruction).origin.kind == Provenance::Kind::io;
    }
    if (instruction.is(Opcode::load) && !instruction.is_volatile) {
      return known_content(instruction);
    }
    if (instruction.is(Opcode::store)) {
      const Definition value = folder_.definition_of(operands[0]);
      const bool is_cut_anyway =
          value.opcode == Opcode::extend && size_of(value.type) >= size_of(instruction.type);
      operands[0] = is_cut_anyway ? value.a : operands[0];
    } else if (instruction.is(Opcode::branch)) {
      if (const std::optional<bool> truth = folder_.fold_test(instruction)) {
        instruction = make_jump(instruction.blocks[*truth ? 0 : 1], instruction.location);
      }
    } else if (instruction.is(Opcode::call) && instruction.target < 0) {
      const Definition callee = folder_.definition_of(operands.back());
      if (callee.opcode == Opcode::address && module_[callee.target].routine) {
        instruction.target = callee.target;
        operands.pop_back();
      }
    }
    return std::nullopt;
  }

  static std::optional<Operand> only_value_of(const Instruction& phi) {
    std::optional<Operand> only;
    for (const Operand operand : phi.operands) {
      if (operand.reg != phi.result && only.value_or(operand) != operand) {
        return std::nullopt;
      }
      only = operand.reg != phi.result ? operand : only;
    }
    return only;
  }

  std::optional<Operand> known_content(const Instruction& load) {
    const Reference place = memory_.reference_of(load);
    for (const Content& content : contents_) {
      if (content.is_at(place)) {
        return folder_.extend(content.value, load.type);
      }
    }
    const Definition base = folder_.definition_of(place.base);
    return base.opcode == Opcode::address ? first_value(module_[base.target], load) : std::nullopt;
  }

  // Of a variable that never changes.
  std::optional<Operand> first_value(const Entity& entity, const Instruction& load) {
    const Section& section = entity.section;
    const auto at = static_cast<uint32_t>(load.offset);
    const auto size = static_cast<uint32_t>(size_of(load.type));
    if (entity.is_written || entity.routine ||
        uint64_t{at} + size > section.bytes.size() + section.zeros) {
      return std::nullopt;
    }
    uint32_t bits = 0;
    for (uint32_t i = 0; i < size && !section.bytes.empty(); i++) {
      bits |= uint32_t{static_cast<uint8_t>(section.bytes[at + i])} << 8 * i;
    }
    const auto relocation = std::ranges::find_if(section.relocations, [&](const Relocation& each) {
      return each.offset < at + size && at < each.offset + 4;
    });
    if (relocation == section.relocations.end()) {
      return folder_.extend(constant(bits), load.type);
    }
    return std::nullopt;
  }

  void update_contents(const Instruction& instruction) {
    constexpr size_t most_contents = 24;
    std::erase_if(contents_, [&](const Content& content) {
      return memory_.may_change(instruction, content.place);
    });
    if (!instruction.is_access() || instruction.is_volatile) {
      return;
    }
    const Reference place = memory_.reference_of(instruction);
    const bool is_load = instruction.is(Opcode::load);
    // Video memory does not keep a byte as it is written.
    const bool is_object = place.origin.kind <= Provenance::Kind::slot;
    if (is_load || is_object || place.size > 1) {
      contents_.push_back({place, is_load ? Operand{instruction.result} : instruction.operands[0]});
    }
    if (contents_.size() > most_contents) {
      contents_.erase(contents_.begin());
    }
  }

  Routine& routine_;
  const Module& module_;
  bool folds_;
  Flow flow_;
  MemoryModel memory_;
  Folder folder_;
  Table<Operand> replacements_;
  Contents contents_;
  Table<Contents> contents_at_end_;
};

} // namespace

void simplify(Routine& routine, const Module& module) {
  Simplifier(routine, module, true).run();
  tidy_blocks(routine);
  remove_dead_code(routine);
}

void share_values(Routine& routine, const Module& module) {
  Simplifier(routine, module, false).run();
}

void remove_dead_code(Routine& routine) {
  Table<const Instruction*> setters(routine.register_count, nullptr);
  std::vector<const Instruction*> waiting;
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      if (instruction.has_effect()) {
        waiting.push_back(&instruction);
      } else {
        setters[instruction.result] = &instruction;
      }
    }
  }
  while (!waiting.empty()) {
    const Instruction* needed = waiting.back();
    waiting.pop_back();
    for (const Operand operand : needed->operands) {
      if (!operand.is_constant() && setters[operand.reg] != nullptr) {
        waiting.push_back(std::exchange(setters[operand.reg], nullptr));
      }
    }
  }
  for (Block& block : routine.blocks) {
    std::erase_if(block, [&setters](const Instruction& instruction) {
      return instruction.result != no_register && setters[instruction.result] != nullptr;
    });
  }
}

} // namespace subpixel::cc::arm
