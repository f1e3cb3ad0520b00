// Where C leaves an order open, this keeps to the checked machine's.
#include <bit>

#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

bool is_just_a_call(const Expression& node) {
  const bool changes_nothing =
      node.is(Expression::Kind::conversion) && node.operands[0]->type->scalar == node.type->scalar;
  return changes_nothing ? is_just_a_call(*node.operands[0]) : node.is(Expression::Kind::call);
}

} // namespace

Lowering::Value Lowering::value(const Expression& node) {
  const SourceLocation outer = location_;
  location_ = node.location.is_hidden() ? outer : node.location;
  const Value result = evaluate(node);
  location_ = outer;
  return result;
}

Lowering::Value Lowering::evaluate(const Expression& node) {
  const std::vector<Expression*>& operands = node.operands;
  switch (node.kind) {
  case Expression::Kind::constant:
    return constant_of(node.value, scalar_of(*node.type));
  case Expression::Kind::address:
    return {address(*operands[0])};
  case Expression::Kind::conversion: {
    const Value given = value(*operands[0]);
    return node.type->is_scalar() ? convert(given, scalar_of(*operands[0]->type), node.type->scalar)
                                  : given;
  }
  case Expression::Kind::binary:
  case Expression::Kind::pointer_step:
  case Expression::Kind::pointer_difference: {
    const Value left = value(*operands[0]);
    return binary(node, left, value(*operands[1]));
  }
  case Expression::Kind::logical_and:
  case Expression::Kind::logical_or:
  case Expression::Kind::conditional:
    return conditional(node);
  case Expression::Kind::comma:
    value(*operands[0]);
    return value(*operands[1]);
  case Expression::Kind::checked_index:
    return value(*operands[0]);
  case Expression::Kind::assignment:
    return assignment(node);
  case Expression::Kind::statements:
    return statement_expression(node);
  case Expression::Kind::update:
    return update(node);
  case Expression::Kind::call:
    return call(node);
  default:
    return read(place(node), *node.type);
  }
}

Lowering::Value Lowering::binary(const Expression& node, Value left, Value right) {
  if (node.working_type != Scalar::pointer || is_comparison(node.operation)) {
    return compute(node.operation, node.working_type, left, right);
  }
  if (node.is(Expression::Kind::pointer_difference)) {
    const Operand bytes = operate(Opcode::subtract, left.low, right.low);
    const auto size = static_cast<unsigned>(std::max(1, node.amount));
    // The division is exact, so it needs no rounding.
    return {std::has_single_bit(size)
                ? operate(Opcode::shift_right_signed, bytes, constant(std::countr_zero(size)))
                : operate(Opcode::divide, bytes, constant(size))};
  }
  const Operand step = operate(Opcode::multiply, right.low, constant(node.amount));
  return {operate(node.operation == Operator::subtract ? Opcode::subtract : Opcode::add, left.low,
                  step)};
}

// && and || choose between 1 and 0.
Lowering::Value Lowering::conditional(const Expression& node) {
  const bool is_logical = !node.is(Expression::Kind::conditional);
  const Scalar type = scalar_of(*node.type);
  const Value result = new_variable(type);
  const int yes = routine_.new_block();
  const int no = routine_.new_block();
  const int end = routine_.new_block();
  test(is_logical ? node : *node.operands[0], yes, no);
  begin(yes);
  assign(result, is_logical ? Value{constant(1)} : value(*node.operands[1]), type);
  jump(end);
  begin(no);
  assign(result, is_logical ? Value{constant(0)} : value(*node.operands[2]), type);
  begin(end);
  return copy_of(result, type);
}

Lowering::Value Lowering::statement_expression(const Expression& node) {
  const size_t outer = cleanups_.size();
  statements(*node.body);
  Value result = node.operands.empty() ? Value{} : value(*node.operands[0]);
  // A cleanup may change a struct of the block's own.
  if (node.type->record != nullptr) {
    result =
        write({.pointer = new_slot(node.type->size(), node.type->alignment())}, result, *node.type);
  }
  clean_up_to(outer);
  cleanups_.resize(outer);
  return result;
}

Lowering::Value Lowering::update(const Expression& node) {
  const Scalar own_type = node.type->scalar;
  const Value right = value(*node.operands[1]);
  const Place target = place(*node.operands[0]);
  const Value old_value = read(target, *node.type);
  const Value result = binary(node, convert(old_value, own_type, node.working_type), right);
  const Value stored = write(target, convert(result, node.working_type, own_type), *node.type);
  return node.gives_old_value ? old_value : stored;
}

Lowering::Value Lowering::assignment(const Expression& node) {
  const Expression& source = *node.operands[1];
  const bool is_late = is_just_a_call(source);
  const Value early = is_late ? Value{} : value(source);
  const Place target = place(*node.operands[0]);
  return write(target, is_late ? value(source) : early, *node.type);
}

} // namespace subpixel::cc::arm
