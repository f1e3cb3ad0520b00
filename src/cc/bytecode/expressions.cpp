#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {
namespace {

// Whether every value of one type is the same Word in the other.
bool is_same_word(Scalar from, Scalar to) {
  if (from == to || (from == Scalar::f32 && to == Scalar::f64)) {
    return true;
  }
  const bool are_integers = from < Scalar::f32 && to < Scalar::f32;
  return are_integers && size_of(to) > size_of(from) && (is_signed(to) || !is_signed(from));
}

bool moves_pointer(const Expression& node) {
  return node.working_type == Scalar::pointer && !is_comparison(node.operation);
}

bool is_plain_call(const Expression& node) {
  const bool changes_nothing =
      node.is(Expression::Kind::conversion) && node.operands[0]->type->scalar == node.type->scalar;
  return changes_nothing ? is_plain_call(*node.operands[0]) : node.is(Expression::Kind::call);
}

} // namespace

int Generator::value(const Expression& node) {
  const std::vector<Expression*>& operands = node.operands;
  switch (node.kind) {
  case Expression::Kind::constant:
    return constant(node.type->is_pointer() ? pointer_from(node.value) : node.value, node.location);
  case Expression::Kind::address:
    return address(*operands[0]);
  case Expression::Kind::conversion:
    if (!node.type->is_scalar()) {
      discard(*operands[0]);
      return new_slot();
    }
    return converted(value(*operands[0]), operands[0]->type->scalar, node.type->scalar,
                     node.location);
  case Expression::Kind::binary:
  case Expression::Kind::pointer_step:
  case Expression::Kind::pointer_difference:
    return binary(node);
  case Expression::Kind::logical_and:
  case Expression::Kind::logical_or:
  case Expression::Kind::conditional:
    return conditional(node);
  case Expression::Kind::comma:
    discard(*operands[0]);
    return value(*operands[1]);
  case Expression::Kind::checked_index: {
    const int index = value(*operands[0]);
    const Word end = static_cast<Word>(node.amount) + (node.allows_end ? 1 : 0);
    emit({Op::check_index, index, node.amount, 0, end, node.type->scalar}, node.location,
         &node.name);
    return index;
  }
  case Expression::Kind::assignment:
    return assignment(node, true);
  case Expression::Kind::statements:
    return statement_expression(node, true);
  case Expression::Kind::update:
    return update(node, true);
  case Expression::Kind::call:
    return call(node, true);
  default:
    return read(target(node), node);
  }
}

int Generator::constant(Word value, SourceLocation location) {
  return produce({.op = Op::constant, .value = value}, location);
}

int Generator::converted(int slot, Scalar from, Scalar to, SourceLocation location) {
  return is_same_word(from, to)
             ? slot
             : produce({.op = Op::convert, .b = slot, .type = to, .from = from}, location);
}

int Generator::address(const Expression& node) {
  switch (node.kind) {
  case Expression::Kind::function:
    return constant(address::functions + 4 * static_cast<uint32_t>(node.function->index),
                    node.location);
  case Expression::Kind::compound_literal:
    initialize(*node.variable);
    return variable_address(*node.variable, node.location);
  case Expression::Kind::variable:
    return variable_address(*node.variable, node.location);
  case Expression::Kind::member:
    return offset(value(*node.operands[0]), node.amount, node.location);
  default:
    return value(*node.operands[0]);
  }
}

int Generator::variable_address(const Variable& variable, SourceLocation location) {
  return variable.is_static
             ? constant(globals_[&variable], location)
             : produce({.op = Op::local_address, .b = local(variable).object}, location);
}

int Generator::offset(int pointer, int bytes, SourceLocation location) {
  return bytes == 0
             ? pointer
             : produce({.op = Op::pointer_offset, .b = pointer, .value = static_cast<Word>(bytes)},
                       location);
}

Generator::Target Generator::target(const Expression& node) {
  if (node.is(Expression::Kind::variable) && !node.variable->is_in_memory()) {
    return {&local(*node.variable)};
  }
  return {nullptr, address(node), node.bit_field, node.type->is_unaligned};
}

int Generator::read(Target from, const Expression& node) {
  if (from.local != nullptr) {
    if (from.local->flag >= 0) {
      emit({Op::check_set, from.local->flag}, node.location, &from.local->variable->name);
    }
    return from.local->slot;
  }
  if (!node.type->is_scalar()) {
    return from.pointer;
  }
  if (from.bit_field.width > 0) {
    return read_bit_field(from, node.type->scalar, node.location);
  }
  const Access whole = node.type->is_volatile ? Access::is_volatile : Access::plain;
  const Access access = from.is_unaligned ? Access::unaligned : whole;
  return produce({.op = Op::load, .b = from.pointer, .type = node.type->scalar, .access = access},
                 node.location);
}

// Does `*to = *from` if both are bytes, and otherwise returns false.
bool Generator::copy_byte(const Expression& assignment) {
  const auto is_byte = [](const Expression& node) {
    return node.is(Expression::Kind::dereference) && node.type->is_integer() &&
           node.type->size() == 1 && node.type->scalar != Scalar::boolean;
  };
  const Expression& to = *assignment.operands[0];
  const Expression& conversion = *assignment.operands[1];
  if (!is_byte(to) || !conversion.is(Expression::Kind::conversion)) {
    return false;
  }
  const Expression& from = *conversion.operands[0];
  if (!is_byte(from) || from.type->is_volatile) {
    return false;
  }
  const int pointer = address(to);
  constexpr Access access = Access::copies_byte;
  const int byte = produce(
      {.op = Op::load, .b = address(from), .type = Scalar::u8, .access = access}, from.location);
  emit({.op = Op::store, .a = pointer, .b = byte, .type = Scalar::u8, .access = access},
       assignment.location);
  return true;
}

// Returns the slot that has the value afterward.
int Generator::write(Target to, int slot, const Type& type, SourceLocation location) {
  if (to.local != nullptr) {
    move(to.local->slot, slot, location);
    if (to.local->flag >= 0) {
      emit({.op = Op::constant, .a = to.local->flag, .value = 1}, location);
    }
    return to.local->slot;
  }
  if (!type.is_scalar()) {
    emit({Op::copy_bytes, to.pointer, slot, 0, static_cast<Word>(type.size())}, location);
    return to.pointer;
  }
  if (to.bit_field.width > 0) {
    return write_bit_field(to, slot, type.scalar, location);
  }
  const Access access = to.is_unaligned ? Access::unaligned : Access::plain;
  emit({.op = Op::store, .a = to.pointer, .b = slot, .type = type.scalar, .access = access},
       location);
  return slot;
}

// The slot of the right operand, or -1 where the instruction will hold it as a constant.
int Generator::right_operand(const Expression& node) {
  const Expression& right = *node.operands[1];
  return right.is(Expression::Kind::constant) && !moves_pointer(node) ? -1 : value(right);
}

int Generator::operate(const Expression& node, int left, int right) {
  Instruction instruction{.op = right < 0 ? Op::compute_constant : Op::compute,
                          .b = left,
                          .c = right,
                          .value = node.operands[1]->value,
                          .type = node.working_type,
                          .from = node.operands[1]->type->scalar,
                          .operation = node.operation};
  if (moves_pointer(node)) {
    const bool is_difference = node.is(Expression::Kind::pointer_difference);
    const bool goes_back = !is_difference && node.operation == Operator::subtract;
    instruction.op = is_difference ? Op::pointer_difference : Op::pointer_step;
    instruction.value = static_cast<Word>(goes_back ? -node.amount : node.amount);
  }
  return produce(instruction, node.location);
}

int Generator::binary(const Expression& node) {
  const int free_slot = next_slot_;
  const int left = value(*node.operands[0]);
  const int right = right_operand(node);
  next_slot_ = free_slot;
  return operate(node, left, right);
}

// && and || choose between 1 and 0.
int Generator::conditional(const Expression& node) {
  const bool is_logical = !node.is(Expression::Kind::conditional);
  const int result = new_slot();
  Jumps to_second;
  jump_on(is_logical ? node : *node.operands[0], false, to_second);
  move(result, is_logical ? constant(1, node.location) : value(*node.operands[1]), node.location);
  const int to_end = emit({Op::jump}, node.location);
  patch_jumps(to_second);
  move(result, is_logical ? constant(0, node.location) : value(*node.operands[2]), node.location);
  patch_jumps({to_end});
  next_slot_ = result + 1;
  return result;
}

// The right side comes first, as in GCC. A call there may change the target.
int Generator::update(const Expression& node, bool uses_result) {
  const Scalar own_type = node.type->scalar;
  const int right = right_operand(node);
  Target location = target(*node.operands[0]);
  location.is_result_used = uses_result;
  int old_value = read(location, *node.operands[0]);
  if (node.gives_old_value && uses_result) {
    old_value = produce({.op = Op::copy, .b = old_value}, node.location);
  }
  const int result =
      operate(node, converted(old_value, own_type, node.working_type, node.location), right);
  const int stored = write(location, converted(result, node.working_type, own_type, node.location),
                           *node.type, node.location);
  return node.gives_old_value ? old_value : stored;
}

// C leaves the order open. As in GCC, the right side comes first unless it is just a call.
int Generator::assignment(const Expression& node, bool uses_result) {
  const Expression& source = *node.operands[1];
  const int early = is_plain_call(source) ? -1 : value(source);
  Target location = target(*node.operands[0]);
  location.is_result_used = uses_result;
  return write(location, early < 0 ? value(source) : early, *node.type, node.location);
}

} // namespace subpixel::cc
