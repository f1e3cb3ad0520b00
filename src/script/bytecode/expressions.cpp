#include <span>

#include "script/bytecode/generator.hpp"

namespace subpixel::script {
namespace {

// Whether every value of one type is the same Word in the other.
bool is_same_word(Scalar from, Scalar to) {
  if (from == to || (from == Scalar::f32 && to == Scalar::f64)) {
    return true;
  }
  const bool are_integers = from < Scalar::f32 && to < Scalar::f32;
  return are_integers && size_of(to) > size_of(from) && (is_signed(to) || !is_signed(from));
}

} // namespace

int Generator::value(const Node& node) {
  const std::vector<Node*>& operands = node.operands;
  switch (node.form) {
  case Node::Form::constant:
    return constant(node.type->is_pointer() ? pointer_from(node.value) : node.value, node.place);
  case Node::Form::address:
    return address(*operands[0]);
  case Node::Form::conversion:
    if (!node.type->is_scalar()) {
      discard(*operands[0]);
      return new_slot();
    }
    return converted(value(*operands[0]), operands[0]->type->scalar, node.type->scalar, node.place);
  case Node::Form::binary:
  case Node::Form::pointer_step:
  case Node::Form::pointer_difference:
    return binary(node);
  case Node::Form::logical_and:
  case Node::Form::logical_or:
  case Node::Form::conditional:
    return choice(node);
  case Node::Form::comma:
    discard(*operands[0]);
    return value(*operands[1]);
  case Node::Form::checked_index: {
    const int index = value(*operands[0]);
    const Word end = static_cast<Word>(node.amount) + (node.allows_end ? 1 : 0);
    emit({Op::check_index, index, node.amount, 0, end, node.type->scalar}, node.place, &node.name);
    return index;
  }
  case Node::Form::assignment: {
    const Target place = target(*operands[0]);
    return write(place, value(*operands[1]), *node.type, node.place);
  }
  case Node::Form::update:
    return update(node, true);
  case Node::Form::call:
    return call(node, true);
  default:
    return read(target(node), node);
  }
}

int Generator::constant(Word value, Place place) {
  return produce({.op = Op::constant, .value = value}, place);
}

int Generator::converted(int slot, Scalar from, Scalar to, Place place) {
  return is_same_word(from, to)
             ? slot
             : produce({.op = Op::convert, .b = slot, .type = to, .from = from}, place);
}

int Generator::address(const Node& node) {
  switch (node.form) {
  case Node::Form::function: {
    const Function* named =
        node.function->same_as != nullptr ? node.function->same_as : node.function;
    return constant(address::functions + 4 * static_cast<uint32_t>(named->index), node.place);
  }
  case Node::Form::literal:
    initialize(*node.variable);
    return variable_address(*node.variable, node.place);
  case Node::Form::variable:
    return variable_address(*node.variable, node.place);
  case Node::Form::member:
    return offset(value(*node.operands[0]), node.amount, node.place);
  default:
    return value(*node.operands[0]);
  }
}

int Generator::variable_address(const Variable& variable, Place place) {
  return variable.is_static
             ? constant(globals_[&variable], place)
             : produce({.op = Op::local_address, .b = local(variable).object}, place);
}

int Generator::offset(int pointer, int bytes, Place place) {
  return bytes == 0
             ? pointer
             : produce({.op = Op::pointer_offset, .b = pointer, .value = static_cast<Word>(bytes)},
                       place);
}

Generator::Target Generator::target(const Node& node) {
  if (node.is(Node::Form::variable) && !node.variable->is_in_memory()) {
    return {&local(*node.variable)};
  }
  return {.pointer = address(node)};
}

int Generator::read(Target from, const Node& node) {
  if (from.local != nullptr) {
    if (from.local->flag >= 0) {
      emit({Op::check_set, from.local->flag}, node.place, &from.local->variable->name);
    }
    return from.local->slot;
  }
  if (!node.type->is_scalar()) {
    return from.pointer;
  }
  const Access access = node.type->is_volatile ? Access::is_volatile : Access::plain;
  return produce({.op = Op::load, .b = from.pointer, .type = node.type->scalar, .access = access},
                 node.place);
}

// Does `*to = *from` if both are bytes, and otherwise returns false.
bool Generator::copy_byte(const Node& assignment) {
  const auto is_byte = [](const Node& node) {
    return node.is(Node::Form::dereference) && node.type->is_integer() && node.type->size() == 1 &&
           node.type->scalar != Scalar::boolean;
  };
  const Node& to = *assignment.operands[0];
  const Node& conversion = *assignment.operands[1];
  if (!is_byte(to) || !conversion.is(Node::Form::conversion)) {
    return false;
  }
  const Node& from = *conversion.operands[0];
  if (!is_byte(from) || from.type->is_volatile) {
    return false;
  }
  const int pointer = address(to);
  constexpr Access access = Access::copies_byte;
  const int byte = produce(
      {.op = Op::load, .b = address(from), .type = Scalar::u8, .access = access}, from.place);
  emit({.op = Op::store, .a = pointer, .b = byte, .type = Scalar::u8, .access = access},
       assignment.place);
  return true;
}

// Returns the slot that has the value afterward.
int Generator::write(Target to, int slot, const Type& type, Place place) {
  if (to.local != nullptr) {
    move(to.local->slot, slot, place);
    if (to.local->flag >= 0) {
      emit({.op = Op::constant, .a = to.local->flag, .value = 1}, place);
    }
    return to.local->slot;
  }
  if (!type.is_scalar()) {
    emit({Op::copy_bytes, to.pointer, slot, 0, static_cast<Word>(type.size())}, place);
    return to.pointer;
  }
  emit({.op = Op::store, .a = to.pointer, .b = slot, .type = type.scalar}, place);
  return slot;
}

// The slot of the right operand, or -1 where the instruction will hold it as a constant.
int Generator::right_operand(const Node& node) {
  const Node& right = *node.operands[1];
  return right.is(Node::Form::constant) && node.amount == 0 ? -1 : value(right);
}

int Generator::operate(const Node& node, int left, int right) {
  Instruction instruction{.op = right < 0 ? Op::compute_constant : Op::compute,
                          .b = left,
                          .c = right,
                          .value = node.operands[1]->value,
                          .type = node.working_type,
                          .from = node.operands[1]->type->scalar,
                          .operation = node.operation};
  if (node.amount != 0) {
    const bool is_difference = node.is(Node::Form::pointer_difference);
    const bool goes_back = !is_difference && node.operation == Operator::subtract;
    instruction.op = is_difference ? Op::pointer_difference : Op::pointer_step;
    instruction.value = static_cast<Word>(goes_back ? -node.amount : node.amount);
  }
  return produce(instruction, node.place);
}

int Generator::binary(const Node& node) {
  const int free_slot = next_slot_;
  const int left = value(*node.operands[0]);
  const int right = right_operand(node);
  next_slot_ = free_slot;
  return operate(node, left, right);
}

// && and || choose between 1 and 0.
int Generator::choice(const Node& node) {
  const bool is_logical = !node.is(Node::Form::conditional);
  const int result = new_slot();
  Jumps to_second;
  jump_on(is_logical ? node : *node.operands[0], false, to_second);
  move(result, is_logical ? constant(1, node.place) : value(*node.operands[1]), node.place);
  const int to_end = emit({Op::jump}, node.place);
  land(to_second);
  move(result, is_logical ? constant(0, node.place) : value(*node.operands[2]), node.place);
  land({to_end});
  next_slot_ = result + 1;
  return result;
}

// The right side comes before the read, since a call there may change the target.
int Generator::update(const Node& node, bool uses_result) {
  const Scalar own_type = node.type->scalar;
  const Target place = target(*node.operands[0]);
  const int right = right_operand(node);
  int old_value = read(place, *node.operands[0]);
  if (node.gives_old_value && uses_result) {
    old_value = produce({.op = Op::copy, .b = old_value}, node.place);
  }
  const int result =
      operate(node, converted(old_value, own_type, node.working_type, node.place), right);
  const int stored = write(place, converted(result, node.working_type, own_type, node.place),
                           *node.type, node.place);
  return node.gives_old_value ? old_value : stored;
}

// The arguments go into the topmost slots, which become the first of the function's own.
int Generator::call(const Node& node, bool uses_result) {
  const Node& callee = *node.operands[0];
  const Function* named = callee_of(node);
  CallSite site{.type = callee.type->inner,
                .uses_result = uses_result,
                .routine = named != nullptr ? named->index : -1};
  const int result = new_slot();
  move(result, value(callee), node.place);
  next_slot_ = result + 1;
  if (node.type->is(Type::Kind::record)) {
    const Variable& room =
        program_.checked->variables.emplace_back(Variable{.type = node.type, .place = node.place});
    variable_address(room, node.place);
  }
  for (const Node* argument : std::span(node.operands).subspan(1)) {
    const int slot = new_slot();
    move(slot, value(*argument), node.place);
    next_slot_ = slot + 1;
    site.arguments.push_back(argument->type->scalar);
  }
  program_.call_sites.push_back(std::move(site));
  emit({Op::call, result, result, result + 1, program_.call_sites.size() - 1}, node.place);
  next_slot_ = result + 1;
  return result;
}

} // namespace subpixel::script
