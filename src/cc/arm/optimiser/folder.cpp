#include "cc/arm/optimiser/folder.hpp"

#include <algorithm>
#include <bit>

namespace subpixel::cc::arm {
namespace {

// It may be wider than 32 bits, if the operation can overflow.
Range range_after(Opcode opcode, Range a, Range b) {
  const bool are_natural = a.least >= 0 && b.least >= 0;
  const bool has_count = b.least == b.most && b.least > 0 && b.least < 32;
  const auto most_unsigned = [](Range range) -> int64_t {
    return range.least >= 0 ? range.most : UINT32_MAX;
  };
  switch (opcode) {
  case Opcode::compare:
    return {0, 1};
  case Opcode::add:
    return {a.least + b.least, a.most + b.most};
  case Opcode::subtract:
    return {a.least - b.most, a.most - b.least};
  case Opcode::multiply:
    return are_natural ? Range{0, a.most * b.most} : Range{};
  case Opcode::bit_and:
    return {0, std::min(most_unsigned(a), most_unsigned(b))};
  case Opcode::bit_or:
  case Opcode::bit_xor: {
    const auto bits = std::bit_width(static_cast<uint32_t>(a.most | b.most));
    return are_natural ? Range{0, (int64_t{1} << bits) - 1} : Range{};
  }
  case Opcode::shift_left:
    return has_count ? Range{a.least << b.least, a.most << b.least} : Range{};
  case Opcode::shift_right:
    return has_count ? Range{0, most_unsigned(a) >> b.least} : Range{};
  case Opcode::shift_right_signed:
    return has_count ? Range{a.least >> b.least, a.most >> b.least} : Range{};
  default:
    return {};
  }
}

uint32_t hash_of(const Instruction& instruction) {
  auto hash = static_cast<uint32_t>(instruction.opcode);
  const auto mix = [&hash](int part) { hash = (hash ^ static_cast<uint32_t>(part)) * 16'777'619U; };
  for (const Operand operand : instruction.operands) {
    mix(operand.reg);
    mix(operand.value);
  }
  mix(instruction.target);
  mix(instruction.offset);
  return hash;
}

bool computes_the_same(const Instruction& one, const Instruction& other) {
  return one.opcode == other.opcode && one.operands == other.operands &&
         one.target == other.target && one.offset == other.offset && one.type == other.type &&
         one.condition == other.condition;
}

bool is_equality(Condition condition) {
  return condition == Condition::equal || condition == Condition::not_equal;
}

} // namespace

Range range_of_type(Scalar type) {
  const int bits = type == Scalar::boolean ? 1 : 8 * size_of(type);
  if (bits >= 32) {
    return {};
  }
  const int64_t count = int64_t{1} << bits;
  return is_signed(type) ? Range{-count / 2, count / 2 - 1} : Range{0, count - 1};
}

void Folder::begin(int block, Block& code) {
  block_ = block;
  code_ = &code;
}

void Folder::keep(Instruction instruction) {
  if (instruction.result != no_register) {
    const std::vector<Operand>& operands = instruction.operands;
    definitions_.resize(static_cast<size_t>(routine_.register_count));
    definitions_[instruction.result] = {instruction.opcode,
                                        operands.empty() ? Operand{} : operands[0],
                                        operands.size() < 2 ? Operand{} : operands[1],
                                        instruction.condition,
                                        instruction.type,
                                        instruction.target,
                                        range_of(instruction)};
    memory_.derive(instruction);
  }
  code_->push_back(std::move(instruction));
}

Operand Folder::compute(Instruction instruction) {
  if (const std::optional<Operand> simpler = folds_ ? fold(instruction) : std::nullopt) {
    return *simpler;
  }
  std::vector<Known>& alike = known_[hash_of(instruction)];
  // Blocks come in the dominator tree's order, so one that has been left is never come back to.
  std::erase_if(alike, [this](const Known& each) { return !flow_.dominates(each.block, block_); });
  for (const Known& each : alike) {
    if (computes_the_same(each.instruction, instruction)) {
      return {each.instruction.result};
    }
  }
  if (instruction.result == no_register) {
    instruction.result = routine_.new_register();
    instruction.location = location;
  }
  alike.push_back({block_, instruction});
  keep(std::move(instruction));
  return {code_->back().result};
}

Operand Folder::compute(Opcode opcode, Operand a, Operand b) {
  return compute(make(opcode, {a, b}));
}

Operand Folder::extend(Operand value, Scalar type) {
  return compute({.opcode = Opcode::extend, .operands = {value}, .type = type});
}

Definition Folder::definition_of(Operand operand) const {
  return operand.is_constant() ? Definition{} : definitions_[operand.reg];
}

Range Folder::range_of(Operand operand) const {
  return operand.is_constant() ? Range{operand.value, operand.value}
                               : definitions_[operand.reg].range;
}

Range Folder::range_of(const Instruction& instruction) const {
  if (instruction.is(Opcode::load) || instruction.is(Opcode::extend)) {
    return range_of_type(instruction.type);
  }
  if (instruction.is(Opcode::phi)) {
    Range all{INT32_MAX, INT32_MIN};
    for (const Operand operand : instruction.operands) {
      all = {std::min(all.least, range_of(operand).least),
             std::max(all.most, range_of(operand).most)};
    }
    return all;
  }
  if (instruction.operands.size() != 2) {
    return {};
  }
  const Range range = range_after(instruction.opcode, range_of(instruction.operands[0]),
                                  range_of(instruction.operands[1]));
  return range.is_within({}) ? range : Range{};
}

std::optional<bool> Folder::fold_test(Instruction& test) {
  Operand& a = test.operands[0];
  Operand& b = test.operands[1];
  if (a.is_constant() && !b.is_constant()) {
    std::swap(a, b);
    test.condition = mirrored(test.condition);
  }
  if (a == b || a.is_constant()) {
    return holds(test.condition, a.value, b.value);
  }
  const Definition source = definition_of(a);
  const bool is_difference = source.opcode == Opcode::subtract || source.opcode == Opcode::bit_xor;
  if (b.is(0) && is_equality(test.condition) &&
      (source.opcode == Opcode::compare || is_difference)) {
    const Condition unless_zero = is_difference ? Condition::not_equal : source.condition;
    test.condition = test.condition == Condition::equal ? opposite(unless_zero) : unless_zero;
    test.operands = {source.a, source.b};
    return fold_test(test);
  }
  const Range range = range_of(a);
  if (!b.is_constant() || (range.least < 0 && test.condition < Condition::greater_or_equal)) {
    return std::nullopt;
  }
  const bool at_least = holds(test.condition, static_cast<int32_t>(range.least), b.value);
  const bool at_most = holds(test.condition, static_cast<int32_t>(range.most), b.value);
  const bool may_equal = is_equality(test.condition) && range_of(b).is_within(range);
  return at_least == at_most && !may_equal ? std::optional(at_least) : std::nullopt;
}

// So that a[i] and a[i + 1] have one address between them.
Operand Folder::without_constant(Operand value, int32_t& sum, int depth) {
  constexpr int furthest = 1024;
  const auto [opcode, a, b, condition, type, target, range] = definition_of(value);
  const bool scales =
      (opcode == Opcode::shift_left || opcode == Opcode::multiply) && b.is_constant();
  if (depth == 0 || (opcode != Opcode::add && !scales)) {
    return value;
  }
  int32_t inner = 0;
  const Operand first = without_constant(a, inner, depth - 1);
  Operand second = b;
  int64_t added = 0;
  if (scales) {
    added =
        opcode == Opcode::multiply ? int64_t{inner} * b.value : int64_t{inner} << (b.value & 31);
  } else if (b.is_constant() && b.value > -furthest && b.value < furthest) {
    added = inner + b.value;
    second = constant(0);
  } else {
    second = without_constant(b, inner, depth - 1);
    added = inner;
  }
  if (std::abs(added) >= furthest || (first == a && second == b)) {
    return value;
  }
  sum += static_cast<int32_t>(added);
  return compute(opcode, first, second);
}

void Folder::fold_address(Instruction& access) {
  constexpr int deepest = 4;
  Operand& base = access.operands[access.base_index()];
  int32_t added = 0;
  const Operand plain = without_constant(base, added, deepest);
  const Definition source = definition_of(plain);
  const Opcode start = definition_of(source.a).opcode;
  base = plain;
  // Any distance into a known object.
  if (source.opcode == Opcode::add && source.b.is_constant() &&
      (start == Opcode::address || start == Opcode::frame)) {
    base = source.a;
    access.offset = constant(int64_t{access.offset} + source.b.value).value;
  }
  access.offset = constant(int64_t{access.offset} + added).value;
}

} // namespace subpixel::cc::arm
