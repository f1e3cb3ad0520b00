#include "script/advice/location.hpp"

namespace subpixel::script {
namespace {

uint64_t mixed(uint64_t hash, uint64_t part) {
  const uint64_t product = (hash ^ part) * 0x9E3779B97F4A7C15U;
  return (product ^ product >> 32) + 1;
}

std::optional<Location> stepped(const Node& step) {
  std::optional<Location> found = target_of(*step.operands[0]);
  if (!found) {
    return found;
  }
  const Node* index = step.operands[1];
  if (index->is(Node::Form::checked_index)) {
    index = index->operands[0];
  }
  const int stride = step.operation == Operator::add ? step.amount : -step.amount;
  if (index->is(Node::Form::constant)) {
    found->offset += int64_t{static_cast<int32_t>(index->value)} * stride;
  } else {
    found->indexes = mixed(mixed(found->indexes, shape_of(*index)), static_cast<uint64_t>(stride));
  }
  return found;
}

} // namespace

std::optional<Location> location_of(const Node& place) {
  switch (place.form) {
  case Node::Form::variable:
    return Location{place.variable};
  case Node::Form::dereference:
    return target_of(*place.operands[0]);
  case Node::Form::member: {
    std::optional<Location> found = location_of(*place.operands[0]);
    if (found) {
      found->offset += place.amount;
    }
    return found;
  }
  default:
    return std::nullopt;
  }
}

std::optional<Location> target_of(const Node& pointer) {
  if (!pointer.type->is_pointer()) {
    return std::nullopt;
  }
  switch (pointer.form) {
  case Node::Form::variable:
    return Location{pointer.variable, true};
  case Node::Form::address:
    return location_of(*pointer.operands[0]);
  case Node::Form::conversion:
    return target_of(*pointer.operands[0]);
  case Node::Form::pointer_step:
    return stepped(pointer);
  default:
    return std::nullopt;
  }
}

uint64_t shape_of(const Node& node) {
  uint64_t hash = 0;
  for (const uint64_t part :
       {static_cast<uint64_t>(node.form), static_cast<uint64_t>(node.operation),
        static_cast<uint64_t>(node.type->scalar), static_cast<uint64_t>(node.amount), node.value,
        uint64_t{reinterpret_cast<uintptr_t>(node.variable)},
        uint64_t{reinterpret_cast<uintptr_t>(node.function)}}) {
    hash = mixed(hash, part);
  }
  for (const Node* operand : node.operands) {
    hash = mixed(hash, shape_of(*operand));
  }
  return hash;
}

} // namespace subpixel::script
