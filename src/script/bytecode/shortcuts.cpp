#include "script/bytecode/shortcuts.hpp"

namespace subpixel::script {
namespace {

constexpr bool is_whole(Scalar type) {
  return type > Scalar::boolean && type < Scalar::f32;
}

Shortcut int_shortcut(Operator operation) {
  switch (operation) {
  case Operator::add:
    return Shortcut::add;
  case Operator::subtract:
    return Shortcut::subtract;
  case Operator::multiply:
    return Shortcut::multiply;
  case Operator::shift_left:
    return Shortcut::shift_left;
  case Operator::shift_right:
    return Shortcut::shift_right;
  case Operator::bit_and:
    return Shortcut::bit_and;
  case Operator::bit_or:
    return Shortcut::bit_or;
  case Operator::bit_xor:
    return Shortcut::bit_xor;
  case Operator::less:
    return Shortcut::less;
  case Operator::less_equal:
    return Shortcut::less_equal;
  case Operator::greater:
    return Shortcut::greater;
  case Operator::greater_equal:
    return Shortcut::greater_equal;
  case Operator::equal:
    return Shortcut::equal;
  case Operator::not_equal:
    return Shortcut::not_equal;
  default:
    return Shortcut::none;
  }
}

// A function of the student's, called by name, that keeps all its variables in slots.
bool is_light_call(const Instruction& call, const Program& program) {
  const int index = program.call_sites[call.value].routine;
  if (index < 0) {
    return false;
  }
  const Routine& routine = program.routines[static_cast<size_t>(index)];
  return routine.end > 0 && routine.objects.empty();
}

Shortcut shortcut_for(const Instruction& instruction, const Program& program) {
  switch (instruction.op) {
  case Op::constant:
    return Shortcut::constant;
  case Op::copy:
    return Shortcut::copy;
  case Op::compute:
  case Op::compute_constant:
    return instruction.type == Scalar::i32 ? int_shortcut(instruction.operation) : Shortcut::none;
  case Op::convert:
    return is_whole(instruction.from) && is_whole(instruction.type) ? Shortcut::wrap
                                                                    : Shortcut::none;
  case Op::pointer_step:
    return size_of(instruction.from) <= 4 ? Shortcut::pointer_step : Shortcut::none;
  case Op::pointer_offset:
    return Shortcut::pointer_offset;
  case Op::store:
    return instruction.type == Scalar::u16 ? Shortcut::plot : Shortcut::none;
  case Op::call:
    return is_light_call(instruction, program) ? Shortcut::call : Shortcut::none;
  case Op::give:
    return Shortcut::give;
  case Op::check_set:
    return Shortcut::check_set;
  case Op::check_index:
    return Shortcut::check_index;
  case Op::jump:
    return Shortcut::jump;
  case Op::jump_if:
    return Shortcut::jump_if;
  case Op::jump_unless:
    return Shortcut::jump_unless;
  default:
    return Shortcut::none;
  }
}

} // namespace

void choose_shortcuts(Program& program) {
  for (Instruction& instruction : program.code) {
    instruction.shortcut = shortcut_for(instruction, program);
  }
}

} // namespace subpixel::script
