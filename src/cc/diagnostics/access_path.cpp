#include "cc/diagnostics/access_path.hpp"

namespace subpixel::cc {
namespace {

uint64_t mixed(uint64_t hash, uint64_t part) {
  const uint64_t product = (hash ^ part) * 0x9E3779B97F4A7C15U;
  return (product ^ product >> 32) + 1;
}

std::optional<AccessPath> stepped(const Expression& step) {
  std::optional<AccessPath> found = target_of(*step.operands[0]);
  if (!found) {
    return found;
  }
  const Expression* index = step.operands[1];
  if (index->is(Expression::Kind::checked_index)) {
    index = index->operands[0];
  }
  const int stride = step.operation == Operator::add ? step.amount : -step.amount;
  if (index->is(Expression::Kind::constant)) {
    found->offset += int64_t{static_cast<int32_t>(index->value)} * stride;
  } else {
    found->indexes = mixed(mixed(found->indexes, shape_of(*index)), static_cast<uint64_t>(stride));
  }
  return found;
}

} // namespace

std::optional<AccessPath> path_of(const Expression& lvalue) {
  switch (lvalue.kind) {
  case Expression::Kind::variable:
    return AccessPath{lvalue.variable};
  case Expression::Kind::dereference:
    return target_of(*lvalue.operands[0]);
  case Expression::Kind::member: {
    std::optional<AccessPath> found = path_of(*lvalue.operands[0]);
    if (found) {
      found->offset += lvalue.amount;
      found->first_bit = lvalue.bit_field.first_bit;
    }
    return found;
  }
  default:
    return std::nullopt;
  }
}

std::optional<AccessPath> target_of(const Expression& pointer) {
  if (!pointer.type->is_pointer()) {
    return std::nullopt;
  }
  switch (pointer.kind) {
  case Expression::Kind::variable:
    return AccessPath{pointer.variable, true};
  case Expression::Kind::address:
    return path_of(*pointer.operands[0]);
  case Expression::Kind::conversion:
    return target_of(*pointer.operands[0]);
  case Expression::Kind::pointer_step:
    return stepped(pointer);
  default:
    return std::nullopt;
  }
}

uint64_t shape_of(const Expression& node) {
  uint64_t hash = 0;
  for (const uint64_t part :
       {static_cast<uint64_t>(node.kind), static_cast<uint64_t>(node.operation),
        static_cast<uint64_t>(node.type->scalar), static_cast<uint64_t>(node.amount), node.value,
        uint64_t{reinterpret_cast<uintptr_t>(node.variable)},
        uint64_t{reinterpret_cast<uintptr_t>(node.function)}}) {
    hash = mixed(hash, part);
  }
  for (const Expression* operand : node.operands) {
    hash = mixed(hash, shape_of(*operand));
  }
  return hash;
}

} // namespace subpixel::cc
