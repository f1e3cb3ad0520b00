#include "cc/bytecode/fast_ops.hpp"

namespace subpixel::cc {
namespace {

constexpr bool is_whole(Scalar type) {
  return type > Scalar::boolean && type < Scalar::f32;
}

FastOp int_fast_op(Operator operation) {
  switch (operation) {
  case Operator::add:
    return FastOp::add;
  case Operator::subtract:
    return FastOp::subtract;
  case Operator::multiply:
    return FastOp::multiply;
  case Operator::shift_left:
    return FastOp::shift_left;
  case Operator::shift_right:
    return FastOp::shift_right;
  case Operator::bit_and:
    return FastOp::bit_and;
  case Operator::bit_or:
    return FastOp::bit_or;
  case Operator::bit_xor:
    return FastOp::bit_xor;
  case Operator::less:
    return FastOp::less;
  case Operator::less_equal:
    return FastOp::less_equal;
  case Operator::greater:
    return FastOp::greater;
  case Operator::greater_equal:
    return FastOp::greater_equal;
  case Operator::equal:
    return FastOp::equal;
  case Operator::not_equal:
    return FastOp::not_equal;
  default:
    return FastOp::none;
  }
}

// A function of the student's, called by name, that keeps all its variables in slots.
bool is_fast_call(const Instruction& call, const Program& program) {
  const int index = program.call_sites[call.value].routine;
  if (index < 0) {
    return false;
  }
  const CompiledFunction& routine = program.routines[static_cast<size_t>(index)];
  return routine.end > 0 && routine.objects.empty();
}

FastOp fast_op_for(const Instruction& instruction, const Program& program) {
  switch (instruction.op) {
  case Op::constant:
    return FastOp::constant;
  case Op::copy:
    return FastOp::copy;
  case Op::compute:
  case Op::compute_constant:
    return instruction.type == Scalar::i32 ? int_fast_op(instruction.operation) : FastOp::none;
  case Op::convert:
    return is_whole(instruction.from) && is_whole(instruction.type) ? FastOp::wrap : FastOp::none;
  case Op::pointer_step:
    return size_of(instruction.from) <= 4 ? FastOp::pointer_step : FastOp::none;
  case Op::pointer_offset:
    return FastOp::pointer_offset;
  case Op::call:
    return is_fast_call(instruction, program) ? FastOp::call : FastOp::none;
  case Op::return_value:
    return FastOp::return_value;
  case Op::check_set:
    return FastOp::check_set;
  case Op::check_index:
    return FastOp::check_index;
  case Op::jump:
    return FastOp::jump;
  case Op::jump_if:
    return FastOp::jump_if;
  case Op::jump_unless:
    return FastOp::jump_unless;
  default:
    return FastOp::none;
  }
}

} // namespace

void choose_fast_ops(Program& program) {
  for (Instruction& instruction : program.code) {
    instruction.fast_op = fast_op_for(instruction, program);
  }
}

} // namespace subpixel::cc
