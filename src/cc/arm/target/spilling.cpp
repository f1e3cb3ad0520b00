#include "cc/arm/target/spilling.hpp"

#include <utility>

namespace subpixel::cc::arm {
namespace {

// A high register has to be saved and restored, so it must be used at least so often.
constexpr float least_weight_for_high = 8;
constexpr size_t most_partners = 8;

bool is_recipe(const Instruction& instruction) {
  return instruction.is(Opcode::address) || instruction.is(Opcode::frame) ||
         (instruction.is(Opcode::move) && instruction.operands[0].is_constant());
}

// It takes one instruction that reads no memory.
bool is_quick(const Instruction& recipe, bool is_arm) {
  if (!recipe.is(Opcode::move)) {
    return recipe.is(Opcode::frame);
  }
  const uint32_t bits = recipe.operands[0].bits();
  return is_arm ? arm_immediate(bits) || arm_immediate(~bits) : bits <= 0xFF;
}

// The few Thumb instructions that do.
bool reaches_high_registers(const Instruction& instruction) {
  const bool has_constant = std::ranges::any_of(instruction.operands, &Operand::is_constant);
  return !has_constant && (instruction.is(Opcode::move) || instruction.is(Opcode::add) ||
                           instruction.is(Opcode::branch));
}

} // namespace

void Spiller::weigh(const Instruction& instruction, float frequency) {
  const Register result = instruction.result;
  // Thumb has two operands in most of its instructions, of which the first is also the result.
  const bool works_in_place =
      !routine_.is_arm && is_commutative(instruction.opcode) &&
      (!instruction.is(Opcode::add) || instruction.operands[1].is_constant());
  for (const Operand operand : instruction.operands) {
    if (operand.is_constant()) {
      continue;
    }
    demands_[operand.reg].weight += frequency;
    if (instruction.is(Opcode::move) || works_in_place) {
      for (const auto& [one, other] : {std::pair{result, operand.reg}, {operand.reg, result}}) {
        if (demands_[one].partners.size() < most_partners) {
          demands_[one].partners.push_back(other);
        }
      }
    }
  }
  if (result != no_register) {
    Demand& demand = demands_[result];
    const bool is_only_setting = demand.settings++ == 0;
    demand.recipe =
        is_only_setting && is_recipe(instruction) ? std::optional(instruction) : std::nullopt;
    demand.weight += demand.recipe ? 0 : frequency;
  }
}

const Table<Demand>& Spiller::demands() {
  demands_.resize(static_cast<size_t>(routine_.register_count));
  for (Demand& demand : demands_) {
    demand = {.is_temporary = demand.is_temporary, .is_high = demand.is_high};
  }
  for (int block = 0; block < routine_.blocks.count(); block++) {
    for (const Instruction& instruction : routine_.blocks[block]) {
      weigh(instruction, frequencies_[block]);
    }
  }
  for (Demand& demand : demands_) {
    if (demand.recipe) {
      demand.weight *= is_quick(*demand.recipe, routine_.is_arm) ? 0.4F : 1.2F;
    }
  }
  return demands_;
}

void Spiller::spill(const std::vector<Register>& spilled) {
  homes_.clear();
  for (const Register reg : spilled) {
    Demand& demand = demands_[reg];
    const bool is_cheap = demand.recipe && is_quick(*demand.recipe, routine_.is_arm);
    Home& home = homes_[reg];
    demand.is_high =
        !routine_.is_arm && !demand.is_high && !is_cheap && demand.weight >= least_weight_for_high;
    if (demand.is_high) {
      continue;
    }
    home.recipe = demand.recipe;
    if (!home.recipe) {
      home.slot = routine_.slots.count();
      routine_.slots.emplace_back();
    }
  }
  for (Block& block : routine_.blocks) {
    for (Instruction& instruction : std::exchange(block, {})) {
      rewrite(std::move(instruction), block);
    }
  }
}

// Null if the instruction can use the register as it is.
const Spiller::Home* Spiller::home_of(Register reg, const Instruction& user) const {
  const auto home = homes_.find(reg);
  const bool stays =
      home == homes_.end() || (demands_[reg].is_high && reaches_high_registers(user));
  return stays ? nullptr : &home->second;
}

void Spiller::fetch(Register to, Register reg, SourceLocation location, Block& code) const {
  const auto& [recipe, slot] = homes_.at(reg);
  Instruction instruction = slot >= 0 ? Instruction{.opcode = Opcode::load, .target = slot}
                                      : recipe.value_or(make_move(to, {reg}));
  instruction.result = to;
  instruction.location = location;
  code.push_back(std::move(instruction));
}

void Spiller::put_away(Register from, Register reg, SourceLocation location, Block& code) const {
  const int slot = homes_.at(reg).slot;
  code.push_back(slot >= 0 ? Instruction{.opcode = Opcode::store,
                                         .operands = {{from}},
                                         .target = slot,
                                         .location = location}
                           : make_move(reg, {from}, location));
}

Register Spiller::new_temporary() {
  demands_.push_back({.is_temporary = true});
  return routine_.new_register();
}

void Spiller::rewrite(Instruction instruction, Block& code) {
  const SourceLocation location = instruction.location;
  const Register result = instruction.result;
  const Home* result_home = home_of(result, instruction);
  if (result_home != nullptr && result_home->recipe) {
    return;
  }
  // A move to or from an ordinary register becomes the load or the store itself.
  if (const Register source =
          instruction.is(Opcode::move) ? instruction.operands[0].reg : no_register;
      source != no_register) {
    const bool is_fetched = home_of(source, instruction) != nullptr;
    if (is_fetched && result_home == nullptr && !demands_[result].is_high) {
      fetch(result, source, location, code);
      return;
    }
    if (!is_fetched && result_home != nullptr && !demands_[source].is_high) {
      put_away(source, result, location, code);
      return;
    }
  }
  std::map<Register, Register> carriers;
  for (Operand& operand : instruction.operands) {
    if (home_of(operand.reg, instruction) == nullptr) {
      continue;
    }
    if (!carriers.contains(operand.reg)) {
      fetch(carriers[operand.reg] = new_temporary(), operand.reg, location, code);
    }
    operand.reg = carriers[operand.reg];
  }
  if (result_home == nullptr) {
    code.push_back(std::move(instruction));
    return;
  }
  const bool is_in_place =
      carriers.contains(result) && !sets_result_early(instruction, routine_.is_arm);
  const Register carrier = instruction.result = is_in_place ? carriers[result] : new_temporary();
  code.push_back(std::move(instruction));
  put_away(carrier, result, location, code);
}

} // namespace subpixel::cc::arm
