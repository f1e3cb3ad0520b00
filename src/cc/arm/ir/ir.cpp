#include "cc/arm/ir/ir.hpp"

namespace subpixel::cc::arm {

Condition mirrored(Condition condition) {
  using enum Condition;
  constexpr std::pair<Condition, Condition> pairs[] = {{lower, higher},
                                                       {lower_or_same, higher_or_same},
                                                       {less, greater},
                                                       {less_or_equal, greater_or_equal}};
  for (const auto& [one, other] : pairs) {
    if (condition == one || condition == other) {
      return condition == one ? other : one;
    }
  }
  return condition;
}

bool holds(Condition condition, int32_t a, int32_t b) {
  switch (condition) {
  case Condition::equal:
    return a == b;
  case Condition::lower:
    return static_cast<uint32_t>(a) < static_cast<uint32_t>(b);
  case Condition::higher:
    return static_cast<uint32_t>(a) > static_cast<uint32_t>(b);
  case Condition::less:
    return a < b;
  case Condition::greater:
    return a > b;
  case Condition::always:
    return true;
  default:
    return !holds(opposite(condition), a, b);
  }
}

Instruction make(Opcode opcode, std::vector<Operand> operands) {
  return {.opcode = opcode, .operands = std::move(operands)};
}

Instruction make_move(Register to, Operand from, SourceLocation location) {
  return {.result = to, .operands = {from}, .location = location};
}

Instruction make_jump(int block, SourceLocation location) {
  return {.opcode = Opcode::jump, .blocks = {block}, .location = location};
}

int Routine::size() const {
  size_t count = 0;
  for (const Block& block : blocks) {
    count += block.size();
  }
  return static_cast<int>(count);
}

int Module::named(const std::string& symbol) {
  const auto [entry, is_new] = numbers_.try_emplace(symbol, count());
  if (is_new) {
    entities_.push_back({.symbol = symbol});
  }
  return entry->second;
}

} // namespace subpixel::cc::arm
