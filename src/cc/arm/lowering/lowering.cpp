// The frame of a routine, and the emitting of instructions.
#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

bool uses_second_stack(const Function& function) {
  return std::ranges::any_of(function.uses, [](const Expression* node) {
    return node->function != nullptr && node->function->name == "__stack_allocate";
  });
}

} // namespace

Routine Lowering::run() {
  routine_.new_block();
  receive_arguments();
  if (uses_second_stack(function_)) {
    stack_mark_ = call_library("__stack_save", {});
  }
  for (const Variable* variable : entities_.left_for(function_)) {
    initialize(*variable);
  }
  // The first block is never a loop's.
  begin(routine_.new_block());
  statements(*function_.body);
  location_ = function_.body->end;
  return_statement(nullptr);

  if (computed_goto_) {
    const auto [dispatch, chosen] = *computed_goto_;
    const int nowhere = routine_.new_block();
    std::vector<const Statement*> labels;
    std::ranges::copy_if(function_.labels, std::back_inserter(labels),
                         [this](const Statement* label) { return labels_.contains(label); });
    jump(nowhere);
    block_ = dispatch;
    search(copy_of(chosen, Scalar::u32), Scalar::u32, labels, nowhere);
    begin(nowhere);
    call_library("abort", {});
  }
  // A block that nothing has ended cannot be reached, or has called abort.
  for (Block& block : routine_.blocks) {
    if (block.empty() || block.back().opcode < Opcode::jump) {
      block.push_back(make(Opcode::return_values));
    }
  }
  return std::move(routine_);
}

void Lowering::emit(Instruction instruction) {
  instruction.location = location_;
  routine_.blocks[block_].push_back(std::move(instruction));
}

Operand Lowering::produce(Instruction instruction) {
  const Register result = instruction.result = routine_.new_register();
  emit(std::move(instruction));
  return {result};
}

Operand Lowering::operate(Opcode opcode, Operand a, Operand b) {
  return produce(make(opcode, {a, b}));
}

Operand Lowering::compare(Condition condition, Operand a, Operand b) {
  return produce({.opcode = Opcode::compare, .operands = {a, b}, .condition = condition});
}

Operand Lowering::extend(Operand value, Scalar type) {
  if (size_of(type) >= 4) {
    return value;
  }
  return produce({.opcode = Opcode::extend, .operands = {value}, .type = type});
}

void Lowering::assign(const Value& registers, Value value, Scalar type) {
  emit(make_move(registers.low.reg, value.low));
  if (is_wide(type)) {
    emit(make_move(registers.high.reg, value.high));
  }
}

Lowering::Value Lowering::new_variable(Scalar type) {
  return {{routine_.new_variable()}, {is_wide(type) ? routine_.new_variable() : no_register}};
}

Lowering::Value Lowering::copy_of(const Value& registers, Scalar type) {
  const Operand low = produce(make(Opcode::move, {registers.low}));
  return {low, is_wide(type) ? produce(make(Opcode::move, {registers.high})) : Operand{}};
}

void Lowering::jump(int block) {
  emit(make_jump(block));
  block_ = routine_.new_block();
}

void Lowering::branch(Condition condition, Operand a, Operand b, int yes, int no) {
  if (yes == no) {
    jump(yes);
    return;
  }
  emit({.opcode = Opcode::branch, .operands = {a, b}, .blocks = {yes, no}, .condition = condition});
  block_ = routine_.new_block();
}

void Lowering::begin(int block) {
  emit(make_jump(block));
  block_ = block;
}

} // namespace subpixel::cc::arm
